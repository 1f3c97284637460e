/* The journal, oldest first, in pages of events. */
#include "common/text.h"
#include "daemon/commands/journal/follow.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/item.h"
#include "daemon/present/list.h"

enum { DEFAULT_ENTRIES = 20, BRIEF_EVENTS = 12 };

/* Where a page of the log ended, which is all that a cursor holds. */
typedef struct {
    int64_t after; /* the events that are left */
    int64_t before;
    int64_t last_entry;
    int64_t entries_left;
    int64_t entry; /* the one that was listed last */
} Place;

typedef struct {
    Call *call;
    EventFilter filter;
    Id also_mentions;
    bool brief; /* a long entry is cut short */
    Place place;
    List list;
    json_t *entry_json; /* of the entry being listed */
} Listing;

static const Column event_columns[] = {
    {"", NULL, .type = COLUMN_JSON},
    {NULL, "Entry", .ditto = true},
    {NULL, "At", .view = FOR_CSV},
    {NULL, "Author", .view = FOR_CSV},
    {NULL, "Date", .type = COLUMN_DAY},
    {NULL, "What happened", .view = FOR_TEXT},
    {NULL, "Time", .view = FOR_CSV},
    {NULL, "Kind", .view = FOR_CSV},
    {NULL, "Text", .view = FOR_CSV},
    {NULL, "Reason", .view = FOR_CSV},
    {NULL, "Dice", .view = FOR_CSV},
    {NULL, "Amount", COLUMN_NUMBER, .view = FOR_CSV},
    {NULL, "Session", COLUMN_NUMBER, .view = FOR_CSV},
    {NULL, "Undone", COLUMN_FLAG, .view = FOR_CSV},
    {0},
};

static Story whole_story(Call *call, EventFilter filter)
{
    Story story = story_begin(call, filter, INT64_MAX);

    story.whole = true;
    return story;
}

static bool next_wanted(const Listing *listing, Story *story)
{
    while (story_next(story))
        if (!listing->also_mentions ||
            ids_contain((const Id *)story->event->mentions->data, listing->also_mentions))
            return true;
    return false;
}

/* The event after which the last `count` entries with something to show begin. */
static int64_t start_of_last(const Listing *listing, int64_t count)
{
    EventFilter filter = listing->filter;

    filter.before = listing->place.before;
    filter.newest_first = true;

    g_auto(Story) story = whole_story(listing->call, filter);

    while (count < listing->place.last_entry && next_wanted(listing, &story)) {
        if (--count == 0)
            return story.entry->first_event - 1;
        story_skip_entry(&story);
    }
    return 0;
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
    Id who = arg_number(call, "character");

    *filter = arg_event_filter(call);
    filter->mentions = who ? who : arg_number(call, "arc");
    listing->also_mentions = who ? arg_number(call, "arc") : 0;
    filter->kind = arg_text(call, "kind");
}

/* Adds the events that mention a stack, and the stacks of its name that they mention. */
static void follow_stack(Call *call, Id stack, GArray *stacks, GArray *events)
{
    g_auto(Story) story = whole_story(call, (EventFilter){.mentions = stack});
    const char *name = value_stored(call, stack, KEY_NAME).text;

    while (story_next(&story)) {
        g_array_append_val(events, story.event->id);
        if (!g_str_equal(story.event->kind, "item.give"))
            continue;
        EACH_ID (other, (const Id *)story.event->mentions->data)
            if (!*record_kind(call, other) && !ids_contain((const Id *)stacks->data, other) &&
                g_strcmp0(value_stored(call, other, KEY_NAME).text, name) == 0)
                g_array_append_val(stacks, other);
    }
}

/* The events that concern a record without mentioning it: those that link to it. An item is a new
 * stack with each holder, so it also has the events of the others. */
static GArray *events_about(Call *call, Id subject)
{
    if (!record_is(call, subject, KIND_ITEM))
        return links_events_to(call, subject, G_MAXUINT);
    const Id *held = items_named(call, record_name(call, subject));
    g_autoptr(GArray) stacks = g_array_new(true, false, sizeof(Id));
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(int64_t));
    GArray *events = g_array_new(false, false, sizeof(int64_t));

    g_array_append_vals(stacks, held, (guint)ids_count(held));
    for (guint i = 0; i < stacks->len; i++) {
        g_autoptr(GArray) linking = links_events_to(call, g_array_index(stacks, Id, i), G_MAXUINT);

        g_array_append_vals(found, linking->data, linking->len);
        follow_stack(call, g_array_index(stacks, Id, i), stacks, found);
    }
    g_array_sort(found, compare_int64);
    for (guint i = 0; i < found->len; i++)
        if (i == 0 || g_array_index(found, int64_t, i) != g_array_index(found, int64_t, i - 1))
            g_array_append_val(events, g_array_index(found, int64_t, i));
    return events;
}

static bool is_narrowed(const EventFilter *filter)
{
    return filter->mentions || filter->session || filter->kind || filter->dated;
}

static void choose_range(Listing *listing)
{
    Call *call = listing->call;
    Place *place = &listing->place;
    bool whole = listing->filter.session || listing->filter.dated || arg_given(call, "after");
    int64_t only = arg_at_least(call, "entry", 1, 0);
    int64_t after = only ? only - 1 : arg_at_least(call, "after", 0, 0);

    place->last_entry = store_last_entry(call_store(call));
    if (only > place->last_entry)
        call_fail(call, ERROR_NOT_FOUND, "there is no entry %s; the last is %s",
                  text_number(only).text, text_number(place->last_entry).text);
    place->entries_left = arg_at_least(call, "n", 1, whole ? INT64_MAX : DEFAULT_ENTRIES);
    place->before = last_event_of(call, only ? only : place->last_entry) + 1;
    if (only || arg_given(call, "after"))
        place->after = last_event_of(call, MIN(after, place->last_entry));
    else
        place->after = start_of_last(listing, place->entries_left);
}

static const char *remarks(Call *call, const Entry *entry, const Event *event)
{
    bool by_other = !g_str_equal(entry->author, GM_AUTHOR);

    return call_format(call, "%s%s%s%s%s%s", by_other ? " (by " : "", by_other ? entry->author : "",
                       by_other ? ")" : "", event->backdated ? " (booked later)" : "",
                       entry->forced ? " (forced)" : "", entry->undone_by ? " (undone)" : "");
}

static Value unless_zero(int64_t number)
{
    return number ? value_of_number(number) : NO_VALUE;
}

static void add_event(Listing *listing, const Entry *entry, Event *event, bool first)
{
    Call *call = listing->call;
    const char *reason = event->reason || json_get_text(listing->entry_json, "reason")
                             ? reason_visible(call, entry, event)
                             : NULL;
    const char *line = event_retold(call, entry, event, event_line(call, event, false),
                                    first || event->reason ? reason : NULL);

    store_read_changes(call_store(call), event);

    json_t *json = event_to_json(call, event);

    if (event->reason)
        json_put_text(json, "reason", reason_source(call, entry, event));
    if (first || event->reason)
        line = call_format(call, "%s%s", line, remarks(call, entry, event));
    list_add(&listing->list, 0,
             CELLS(JSON_CELL(json), TEXT_CELL(call_format(call, "%" G_GINT64_FORMAT, entry->id)),
                   TEXT_CELL(json_get_text(listing->entry_json, "at")), TEXT_CELL(entry->author),
                   NUMBER_CELL(event->time), TEXT_CELL(line),
                   TEXT_CELL(time_of_day(call, event->time)), TEXT_CELL(event->kind),
                   TEXT_CELL(event->text), TEXT_CELL(reason),
                   TEXT_CELL(dice_text(call, event->dice)), {.value = unless_zero(event->amount)},
                   {.value = unless_zero(event->session)}, NUMBER_CELL(entry->undone_by != 0)));
}

/* In JSON each entry holds its events. */
static void begin_entry(Listing *listing, const Entry *entry, bool continued)
{
    listing->entry_json = entry_to_json(listing->call, entry);
    pager_count(listing->call, listing->entry_json, NULL);
    listing->list.rows = json_put_array(listing->entry_json, "events");
    if (continued)
        json_put_flag(listing->entry_json, "continued", true);
    json_array_append_new(json_object_get(listing->call->output->result, "entries"),
                          listing->entry_json);
}

static void cut_entry_short(Listing *listing, Story *story)
{
    Call *call = listing->call;
    const char *number = call_format(call, "%" G_GINT64_FORMAT, story->entry->id);
    Cell cells[G_N_ELEMENTS(event_columns)] = {
        TEXT_CELL(number), NO_CELL, NO_CELL, NO_CELL,
        TEXT_CELL(call_format(call, "… and more: campaign log --entry %s", number))};

    json_put_flag(listing->entry_json, "cut_short", true);
    list_add_line(&listing->list, cells);
    story_skip_entry(story);
}

/* Lists a page of events, and gives whether any may follow. A brief log is one page. */
static bool list_events(Listing *listing)
{
    Place *place = &listing->place;

    listing->filter.after = place->after;
    listing->filter.before = place->before;

    g_auto(Story) story = whole_story(listing->call, listing->filter);

    while (listing->brief || !page_is_full(listing->call)) {
        if (!next_wanted(listing, &story))
            return false;
        bool first = story.entry->id != place->entry;

        if (first && place->entries_left <= 0) {
            place->last_entry = story.entry->id - 1;
            return false;
        }
        if (first || !listing->entry_json)
            begin_entry(listing, story.entry, !first);
        place->entries_left -= first;
        place->entry = story.entry->id;
        place->after = story.event->id;
        if (listing->brief && json_array_size(listing->list.rows) == BRIEF_EVENTS)
            cut_entry_short(listing, &story);
        else
            add_event(listing, story.entry, story.event, first);
    }
    return true;
}

/* Only the game master, asking for that one entry, is told what an amended reason was. */
static void show_first_reason(const Listing *listing)
{
    Call *call = listing->call;

    if (!arg_given(call, "entry") || !json_get_flag(listing->entry_json, "amended"))
        return;
    g_autoptr(Entry) entry = store_entry(call_store(call), arg_number(call, "entry"));

    if (!entry)
        return;
    json_put_text(listing->entry_json, "first_reason", entry->first_reason);
    if (entry->first_reason)
        view_styled(call, "dim", 0, "Its reason was amended, from: %s", entry->first_reason);
    else
        view_styled(call, "dim", 0, "It had no reason before it was amended");
}

static void show_log(Call *call)
{
    Listing listing = {.call = call};
    bool follow = arg_number(call, "follow");
    ListForm form = {.columns = event_columns,
                     .if_empty = "Nothing like that has happened",
                     .paging = PAGED_BY_WALK};

    if (follow && !follow_keep_in_step(call))
        return;
    read_filters(&listing);

    Id subject = listing.filter.mentions;
    g_autoptr(GArray) linking = subject ? events_about(call, subject) : NULL;

    listing.filter.as_if_mentioned = linking;
    listing.brief = !view_is_csv(call) && !is_narrowed(&listing.filter) && !arg_given(call, "n") &&
                    !arg_given(call, "after") && !arg_given(call, "entry");
    if (!pager_resume(call, &listing.place, sizeof listing.place))
        choose_range(&listing);
    if (call_failed(call))
        return;
    json_put_array(call->output->result, "entries");
    listing.list = list_begin(call, form);

    bool more = list_events(&listing);

    pager_stop(call, &listing.place, sizeof listing.place, more);
    json_put_number(call->output->result, "last_entry", listing.place.last_entry);
    request_of(call)->wait = follow && page_is_first(call) && listing.list.count == 0;
    list_end(&listing.list);
    show_first_reason(&listing);
    if (listing.list.table && follow && arg_given(call, "after"))
        json_put_flag(listing.list.table, "continued", true);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "log", show_log, PLAYERS_READ,
        PARAMS(CAMPAIGN_PARAM(
                   "character", CAMPAIGN_HOLDER, CAMPAIGN_POSITIONAL | PARAM_LINKED,
                   "only what concerns this character, group, page, arc or item, or links to it"),
               OPTION("n", CAMPAIGN_NUMBER, "how many entries; the last 20 by default"),
               OPTION("arc", CAMPAIGN_ARC, "only what concerns this arc"),
               OPTION("kind", CAMPAIGN_NAME, "only events of this kind, such as xp.award or coins"),
               FROM_AND_TO, OPTION("entry", CAMPAIGN_NUMBER, "only this entry, whole"),
               OPTION("after", CAMPAIGN_NUMBER, "all that came after this entry"),
               CAMPAIGN_PARAM("follow", CAMPAIGN_FLAG, PARAM_FOR_TERMINAL, "wait for more"),
               CURSOR),
        "Show the journal; --session N narrows it to a game session", "log Cormac -n 10"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(log_commands, "The journal", commands);
