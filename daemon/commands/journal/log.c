/* The journal, oldest first, in pages of events. */
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/follow.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"

enum {
    DEFAULT_ENTRIES = 20,
    BRIEF_EVENTS = 12,
    BATCH = 32,
    PAGE_EVENTS = 256,
    PAGE_BYTES = 256 << 10
};

typedef struct {
    Call *call;
    EventFilter filter;
    Id also_mentions;
    bool brief; /* a long entry is cut short */
    int64_t last_entry;
    int64_t entries_left;
    int64_t carried; /* the entry that the page before ended in */

    Entry *entry; /* being listed */
    json_t *entry_json;
    json_t *table;
    size_t events;
    size_t bytes;
} Listing;

static bool is_wanted(const Listing *listing, const Event *event)
{
    return event_visible(listing->call, event) &&
           (!listing->also_mentions ||
            ids_contain((const Id *)event->mentions->data, listing->also_mentions));
}

/* The event after which the last `count` entries with something to show begin. */
static int64_t start_of_last(const Listing *listing, int64_t count)
{
    Store *store = call_store(listing->call);
    EventFilter filter = listing->filter;

    filter.newest_first = true;
    while (count > 0 && count < listing->last_entry) {
        g_autoptr(GPtrArray) events = store_events(store, &filter, 1);

        if (events->len == 0)
            break;
        const Event *event = events->pdata[0];
        g_autoptr(Entry) entry =
            is_wanted(listing, event) ? store_entry(store, event->entry) : NULL;

        filter.before = entry ? entry->first_event : filter.before;
        if (entry && --count == 0)
            return entry->first_event - 1;
    }
    return filter.after;
}

static int64_t last_event_of(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);

    return entry ? entry->last_event : 0;
}

static void read_filters(Listing *listing)
{
    Call *call = listing->call;
    EventFilter *filter = &listing->filter;
    const Calendar *calendar = call_calendar(call);
    Id who = arg_number(call, "character");

    filter->mentions = who ? who : arg_number(call, "arc");
    listing->also_mentions = who ? arg_number(call, "arc") : 0;
    filter->session = call->transaction.entry.session;
    filter->kind = arg_text(call, "kind");
    filter->dated = arg_given(call, "from") || arg_given(call, "to");
    filter->from = arg_given(call, "from") ? arg_number(call, "from") : INT64_MIN;
    filter->until = arg_given(call, "to") ? calendar_day_start(calendar, arg_number(call, "to")) +
                                                calendar_day_seconds(calendar)
                                          : INT64_MAX;
}

static bool is_narrowed(const EventFilter *filter)
{
    return filter->mentions || filter->session || filter->kind || filter->dated;
}

static void choose_range(Listing *listing)
{
    Call *call = listing->call;
    EventFilter *filter = &listing->filter;
    bool whole = filter->session || filter->dated || arg_given(call, "after");
    int64_t count = arg_at_least(call, "n", 1, whole ? INT64_MAX : DEFAULT_ENTRIES);
    int64_t only = arg_at_least(call, "entry", 1, 0);
    int64_t after = only ? only - 1 : arg_at_least(call, "after", 0, 0);

    listing->last_entry = store_last_entry(call_store(call));
    if (only > listing->last_entry)
        call_fail(call, ERROR_NOT_FOUND, "there is no entry %s; the last is %s",
                  text_number(only).text, text_number(listing->last_entry).text);
    listing->entries_left = count;
    filter->before = last_event_of(call, only ? only : listing->last_entry) + 1;
    filter->after = last_event_of(call, MIN(after, listing->last_entry));
    if (!only && !arg_given(call, "after"))
        filter->after = start_of_last(listing, count);
}

static void read_cursor(Listing *listing, const char *cursor)
{
    int64_t *parts[] = {&listing->filter.after, &listing->filter.before, &listing->last_entry,
                        &listing->entries_left, &listing->carried};

    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        char *end;

        *parts[i] = g_ascii_strtoll(cursor, &end, 10);
        if (end == cursor || *parts[i] < 0)
            call_fail(listing->call, ERROR_USAGE, "that cursor is not one of log's");
        cursor = end;
    }
}

static const char *cursor_of(const Listing *listing)
{
    return call_format(listing->call,
                       "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT
                       " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                       listing->filter.after, listing->filter.before, listing->last_entry,
                       listing->entries_left,
                       listing->entry ? listing->entry->id : listing->carried);
}

static const char *remarks(Call *call, const Entry *entry, const char *reason)
{
    g_autofree char *excerpt = reason ? text_excerpt(reason, 200) : NULL;
    bool by_other = !g_str_equal(entry->author, GM_AUTHOR);

    return call_format(call, "%s%s%s%s%s%s%s", excerpt ? " — " : "", excerpt ? excerpt : "",
                       by_other ? " (by " : "", by_other ? entry->author : "", by_other ? ")" : "",
                       entry->forced ? " (forced)" : "", entry->undone_by ? " (undone)" : "");
}

static void add_csv_row(Listing *listing, const Event *event, const json_t *json,
                        const char *reason)
{
    const Entry *entry = listing->entry;
    json_t *row =
        view_row(listing->table, "itttttttt", entry->id, json_get_text(listing->entry_json, "at"),
                 entry->author, json_get_text(json, "date"), json_get_text(json, "time"),
                 event->kind, event->text, reason, dice_text(listing->call, event->dice));

    json_array_append_new(row, event->amount ? json_integer(event->amount) : json_null());
    json_array_append_new(row, event->session ? json_integer(event->session) : json_null());
    json_array_append_new(row, json_string(entry->undone_by ? "yes" : "no"));
}

static void add_event(Listing *listing, Event *event)
{
    Call *call = listing->call;
    const Entry *entry = listing->entry;
    json_t *events = json_object_get(listing->entry_json, "events");
    bool first = json_array_size(events) == 0 && entry->id != listing->carried;
    const char *reason = event->reason ? reason_visible(call, entry, event)
                                       : json_get_text(listing->entry_json, "reason");

    if (!call->output->view)
        store_read_changes(call_store(call), event);

    json_t *json = event_to_json(call, event);
    const char *line = event_line(call, event, false);

    if (event->reason)
        json_put_text(json, "reason", reason);
    json_array_append_new(events, json);
    listing->events++;
    listing->bytes += strlen(line) + (reason ? strlen(reason) : 0);
    if (call->output->csv)
        add_csv_row(listing, event, json, reason);
    else
        view_row(
            listing->table, "ttt", first ? call_format(call, "%" G_GINT64_FORMAT, entry->id) : NULL,
            day_text(call, event->time),
            first || event->reason ? call_format(call, "%s%s", line, remarks(call, entry, reason))
                                   : line);
}

static bool begin_entry(Listing *listing, int64_t id)
{
    Call *call = listing->call;
    bool continued = id == listing->carried;

    if (!continued && listing->entries_left == 0)
        return false;
    listing->entries_left -= !continued;
    g_clear_pointer(&listing->entry, entry_free);
    listing->entry = store_entry(call_store(call), id);
    if (!listing->entry)
        return false;
    listing->entry_json = entry_to_json(call, listing->entry);
    json_put_array(listing->entry_json, "events");
    if (continued)
        json_put_flag(listing->entry_json, "continued", true);
    json_array_append_new(json_object_get(call->output->result, "entries"), listing->entry_json);
    return true;
}

static void cut_entry_short(Listing *listing)
{
    json_put_flag(listing->entry_json, "cut_short", true);
    view_row(listing->table, "ttt", NULL, NULL,
             call_format(listing->call, "… and more: campaign log --entry %" G_GINT64_FORMAT,
                         listing->entry->id));
    listing->filter.after = MAX(listing->filter.after, listing->entry->last_event);
}

/* Lists one batch of events, and gives whether any may follow. */
static bool list_batch(Listing *listing)
{
    g_autoptr(GPtrArray) events = store_events(call_store(listing->call), &listing->filter, BATCH);

    for (guint i = 0; i < events->len; i++) {
        Event *event = events->pdata[i];
        bool same = listing->entry && listing->entry->id == event->entry;

        if (!is_wanted(listing, event) || (same && json_get_flag(listing->entry_json, "cut_short")))
            continue;
        if (!same && !begin_entry(listing, event->entry)) {
            listing->last_entry = event->entry - 1;
            return false;
        }
        if (listing->brief &&
            json_array_size(json_object_get(listing->entry_json, "events")) == BRIEF_EVENTS)
            cut_entry_short(listing);
        else
            add_event(listing, event);
        if (listing->bytes >= PAGE_BYTES && !listing->brief) {
            listing->filter.after = event->id;
            return true;
        }
    }
    return events->len == BATCH;
}

static void show_log(Call *call)
{
    Listing listing = {.call = call};
    const char *cursor = arg_text(call, "cursor");
    bool follow = arg_number(call, "follow");
    bool more = true;

    if (follow && !follow_keep_in_step(call))
        return;
    read_filters(&listing);
    listing.brief = !call->output->csv && !is_narrowed(&listing.filter) && !arg_given(call, "n") &&
                    !arg_given(call, "after") && !arg_given(call, "entry");
    if (cursor)
        read_cursor(&listing, cursor);
    else
        choose_range(&listing);
    json_put_array(call->output->result, "entries");
    listing.table =
        view_table(call, call->output->csv ? "entry\tat\tauthor\tdate\ttime\tkind\ttext\treason\t"
                                             "dice\tamount\tsession\tundone"
                                           : "Entry\tDate\tWhat happened");
    while (more && !call_failed(call) &&
           (listing.brief || (listing.events < PAGE_EVENTS && listing.bytes < PAGE_BYTES)))
        more = list_batch(&listing);
    json_put_text(call->output->result, "cursor", more ? cursor_of(&listing) : NULL);
    json_put_number(call->output->result, "last_entry", listing.last_entry);
    request_of(call)->wait = follow && !cursor && listing.events == 0;
    if (listing.table && (cursor || (follow && arg_given(call, "after"))))
        json_put_flag(listing.table, "continued", true);
    else
        view_if_empty(call, listing.table, "Nothing like that has happened");
    g_clear_pointer(&listing.entry, entry_free);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "log", show_log, PLAYERS_READ,
        PARAMS(OPTIONAL("character", CAMPAIGN_HOLDER, "only what concerns this character or group"),
               OPTION("n", CAMPAIGN_NUMBER, "how many entries; the last 20 by default"),
               OPTION("arc", CAMPAIGN_ARC, "only what concerns this arc"),
               OPTION("kind", CAMPAIGN_NAME, "only events of this kind, such as xp.award or coins"),
               OPTION("from", CAMPAIGN_DATE, "only from this day on"),
               OPTION("to", CAMPAIGN_DATE, "only up to and including this day"),
               OPTION("entry", CAMPAIGN_NUMBER, "only this entry, whole"),
               OPTION("after", CAMPAIGN_NUMBER, "all that came after this entry"),
               OPTION("follow", CAMPAIGN_FLAG, "wait for more"), CURSOR),
        "Show the journal; --session N narrows it to a game session", "log Cormac -n 10"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(log_commands, "The journal", commands);
