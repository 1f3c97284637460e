/* One screen for the evening before a game. Each part is cut short, and says where the rest is. */
#include "daemon/commands/campaigns/status.h"
#include "daemon/commands/journal/recap.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/session.h"
#include "daemon/present/agenda.h"

enum { MOST_LINES = 8, MOST_EVENTS_READ = 2000 };

/* The date and the party are on the screen already, and so is the sum of a session's awards. */
static bool goes_without_saying(const Event *event, bool in_session)
{
    static const char *const kinds[] = {
        "tick", "advance", "session.start", "session.end", "advance.back", "counter.refill", NULL};

    return (event->past && !in_session) || g_strv_contains(kinds, event->kind) ||
           (in_session && g_str_equal(event->kind, "xp.award"));
}

/* Lists the last few events of a filter, oldest first. `more` is the command that has them all. */
static json_t *list_last(Call *call, EventFilter filter, const char *more)
{
    filter.newest_first = true;

    g_auto(Story) story = story_begin(call, filter, MOST_EVENTS_READ);
    json_t *events = json_array();
    json_t *table = view_list(call, 2);
    json_t *rows = json_object_get(table, "rows");
    bool cut = false;

    while (!cut && story_next(&story)) {
        if (goes_without_saying(story.event, filter.session != 0))
            continue;
        cut = json_array_size(events) == MOST_LINES;
        if (!cut)
            json_array_insert_new(events, 0, story_event_to_json(&story));
        json_array_insert_new(
            rows, 0,
            cut ? json_pack("[ss]", "…", more)
                : json_pack("[ss]", day_text(call, story.event->time), recap_sentence(&story)));
    }
    view_if_empty(call, table, "Nothing to tell");
    return events;
}

static json_t *show_session(Call *call, Id session, const char *more)
{
    EventFilter filter = {.session = value_number(call, session, KEY_NUMBER)};
    json_t *json = session_to_json(call, session);
    json_t *totals = recap_totals(call, filter);
    const char *played = json_get_text(json, "played");

    json_object_set_new(json, "totals", totals);
    view_heading(call, "%s%s%.10s", session_title(call, session), played ? ", played " : "",
                 played ? played : "");
    json_object_set_new(json, "events", list_last(call, filter, more));
    if (json_array_size(totals) > 0)
        view_styled(call, NULL, 2, "%s", recap_totals_text(call, totals));
    return json;
}

/* The entry that ended a game session: past them all if it is open, and 0 if it was imported. */
static int64_t session_end(Call *call, Id session)
{
    return value_has(call, session, KEY_OPEN) ? INT64_MAX
                                              : value_number(call, session, KEY_LAST_ENTRY);
}

/* Shows the newest game session, after any that were still open as it began. Gives the one of them
 * that ends last. */
static Id show_sessions(Call *call, Id newest)
{
    json_t *concurrent = json_put_array(call->output->result, "concurrent_sessions");
    int64_t began = value_number(call, newest, KEY_FIRST_ENTRY);
    int64_t oldest = value_number(call, newest, KEY_OLDEST_OPEN);
    Id last = newest;

    for (Id session = record_by_handle(call, session_handle(call, oldest));
         session && session < newest; session = record_next(call, KIND_SESSION, session)) {
        if (session_end(call, session) < began)
            continue;
        const char *more =
            call_format(call, "more in `campaign recap --session %" G_GINT64_FORMAT "`",
                        value_number(call, session, KEY_NUMBER));

        json_array_append_new(concurrent, show_session(call, session, more));
        if (session_end(call, session) > session_end(call, last))
            last = session;
    }
    json_object_set_new(call->output->result, "last_session",
                        newest ? show_session(call, newest, "more in `campaign recap`")
                               : json_null());
    return last;
}

static void show_since(Call *call, Id session)
{
    g_autoptr(Entry) end =
        store_entry(call_store(call), value_number(call, session, KEY_LAST_ENTRY));
    const char *more =
        end ? call_format(call, "more in `campaign recap --since session:%" G_GINT64_FORMAT "`",
                          value_number(call, session, KEY_NUMBER))
            : "more in `campaign log`";

    if (session && value_has(call, session, KEY_OPEN)) {
        json_put_array(call->output->result, "since");
        return;
    }
    view_heading(call, end ? "Since then" : "Lately");
    json_object_set_new(call->output->result, "since",
                        list_last(call, (EventFilter){.after = end ? end->last_event : 0}, more));
}

typedef struct {
    Id arc;
    int64_t touched;
} OpenArc;

static int by_neglect(const void *a, const void *b)
{
    int64_t order = ((const OpenArc *)a)->touched - ((const OpenArc *)b)->touched;

    return (order > 0) - (order < 0);
}

static void show_arcs(Call *call)
{
    g_autoptr(GArray) arcs = g_array_new(false, false, sizeof(OpenArc));
    json_t *listed = json_put_array(call->output->result, "arcs");

    EACH_ID (arc, records_open(call, KIND_ARC)) {
        OpenArc open = {arc, arc_last_touched(call, arc)};

        g_array_append_val(arcs, open);
    }
    g_array_sort(arcs, by_neglect);
    view_heading(call, "Open arcs, longest neglected first");

    json_t *table = view_list(call, 3);

    for (guint i = 0; i < arcs->len; i++) {
        OpenArc open = g_array_index(arcs, OpenArc, i);
        int64_t days = (call->now - open.touched) / calendar_day_seconds(call_calendar(call));
        json_t *json = arc_to_json(call, open.arc);

        json_object_set_new(json, "touched", time_to_json(call, open.touched));
        json_array_append_new(listed, json);
        view_row(i < MOST_LINES ? table : NULL, "ttt",
                 call_format(call, "%s%s", record_name(call, open.arc),
                             json_get_flag(json, "secret") ? " (secret)" : ""),
                 days > 0 ? call_format(call, "%" G_GINT64_FORMAT " day%s ago", days,
                                        days == 1 ? "" : "s")
                          : "today",
                 names_list(call, record_links(call, open.arc, KEY_MEMBER)));
    }
    if (arcs->len > MOST_LINES)
        view_styled(call, "dim", 2, "… and %u more: campaign arc tree --open",
                    arcs->len - MOST_LINES);
    view_if_empty(call, table, "None");
}

static void show_due(Call *call)
{
    const char *within = arg_given(call, "within") ? arg_text(call, "within") : "1mo";
    g_autoptr(GArray) due = agenda(call, call->now, time_after(call, call->now, within, 1));
    guint count = due->len;

    view_heading(call, "Falls due within %s", within);
    g_array_set_size(due, call->output->view ? MIN(count, MOST_LINES) : count);
    agenda_show(call, due, "due");
    if (count > due->len)
        view_styled(call, "dim", 2, "… and %u more: campaign todo --within %s", count - due->len,
                    within);
}

static void prep(Call *call)
{
    status_head(call);
    show_since(call, show_sessions(call, session_latest(call)));
    status_party(call);
    show_arcs(call);
    view_heading(call, "To decide");
    status_todos(call);
    show_due(call);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "prep", prep, PLAYERS_READ,
        PARAMS(OPTION("within", CAMPAIGN_DURATION, "how far to look ahead; a month by default")),
        "Show all that the next game session needs, on one screen", "prep"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(prep_commands, "Campaigns", commands);
