/* One screen for the evening before a game. Each part is cut short, and says where the rest is. */
#include "daemon/commands/campaigns/status.h"
#include "daemon/commands/journal/recap.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/track.h"
#include "daemon/present/agenda.h"
#include "daemon/present/lore_sheet.h"

enum { MOST_LINES = 8, MOST_EVENTS_READ = 2000 };

/* The date and the party are on the screen already, and so are the sum of a session's awards,
 * amended reasons, and requests. */
static bool goes_without_saying(const Event *event, bool in_session)
{
    static const char *const kinds[] = {"tick",        "advance",      "session.start",
                                        "session.end", "advance.back", "counter.refill",
                                        "amend",       "request.ask",  NULL};

    return (event->past && !in_session) || g_strv_contains(kinds, event->kind) ||
           (in_session && g_str_equal(event->kind, "xp.award"));
}

typedef struct {
    json_t *json;
    int64_t time;
    const char *sentence;
} Told;

/* Lists the last few events of a filter, oldest first. `more` is the command that has them all. */
static void list_last(Call *call, json_t *object, const char *field, EventFilter filter,
                      const char *more)
{
    filter.newest_first = true;

    g_auto(Story) story = story_begin(call, filter, MOST_EVENTS_READ);
    List list = list_begin_in(
        call, object,
        (ListForm){field, recap_columns, .if_empty = "Nothing to tell", .set_in = true});
    Told last[MOST_LINES];
    size_t count = 0;

    while (story_next(&story)) {
        if (goes_without_saying(story.event, filter.session != 0))
            continue;
        if (count == MOST_LINES) {
            list_add_line(&list, CELLS(TEXT_CELL("…"), TEXT_CELL(more)));
            break;
        }
        last[count++] =
            (Told){story_event_to_json(&story), story.event->time, recap_sentence(&story)};
    }
    while (count-- > 0)
        list_add(&list, 0,
                 CELLS(JSON_CELL(last[count].json), NUMBER_CELL(last[count].time),
                       TEXT_CELL(last[count].sentence)));
    list_end(&list);
}

static json_t *show_session(Call *call, Id session, const char *more)
{
    EventFilter filter = {.session = value_number(call, session, KEY_NUMBER)};
    json_t *json = record_to_json(call, session);
    json_t *totals = recap_totals(call, filter);
    const char *played = session_played_on(call, session);

    json_object_set_new(json, "totals", totals);
    view_heading(call, "%s%s%s", session_title(call, session), played ? ", played " : "",
                 played ? played : "");
    list_last(call, json, "events", filter, more);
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
    list_last(call, call->output->result, "since",
              (EventFilter){.after = end ? end->last_event : 0}, more);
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

static const char *marked_title(Call *call, Id arc)
{
    return marked_if_secret(call, arc, record_name(call, arc));
}

static const Column arc_columns[] = {
    {"", NULL, COLUMN_JSON, .json = record_to_json}, {NULL, "Arc", .text = marked_title},
    {"touched", NULL, .type = COLUMN_TIME},          {NULL, "Touched", .type = COLUMN_TEXT},
    {NULL, "Who", COLUMN_NAMES, .key = KEY_MEMBER},  {0},
};

static void show_arcs(Call *call)
{
    g_autoptr(GArray) arcs = g_array_new(false, false, sizeof(OpenArc));
    List list =
        list_begin(call, (ListForm){"arcs", arc_columns, "Open arcs, longest neglected first",
                                    "None", .set_in = true, .most_shown = MOST_LINES});

    EACH_ID (arc, records_open(call, KIND_ARC)) {
        OpenArc open = {arc, arc_last_touched(call, arc)};

        g_array_append_val(arcs, open);
    }
    g_array_sort(arcs, by_neglect);
    for (guint i = 0; i < arcs->len; i++) {
        OpenArc open = g_array_index(arcs, OpenArc, i);
        int64_t days = (call->now - open.touched) / calendar_day_seconds(call_calendar(call));
        const char *ago =
            days > 0 ? call_format(call, "%s ago", count_text(call, days, "day", "days")) : "today";

        list_add(&list, open.arc, CELLS(NUMBER_CELL(open.touched), TEXT_CELL(ago)));
    }
    list_end(&list);
    if (arcs->len > MOST_LINES)
        view_styled(call, "dim", 2, "… and %u more: campaign arc tree --open",
                    arcs->len - MOST_LINES);
}

static void show_tracks(Call *call, const char *within)
{
    const Id *tracks = tracks_about_to_fill(call, time_after(call, call->now, within, 1));
    List list = list_begin(call, (ListForm){"tracks", track_brief_columns, "Tracks about to fill",
                                            .set_in = true, .most_shown = MOST_LINES});

    EACH_ID (track, tracks)
        list_add(&list, track, NULL);
    list_end(&list);
    if (ids_count(tracks) > MOST_LINES)
        view_styled(call, "dim", 2, "… and %zu more: campaign track list",
                    ids_count(tracks) - MOST_LINES);
}

static void show_due(Call *call, const char *within)
{
    g_autoptr(GArray) due = agenda(call, call->now, time_after(call, call->now, within, 1));
    size_t count =
        agenda_list(call, due,
                    (ListForm){.heading = call_format(call, "Falls due within %s", within),
                               .most_shown = MOST_LINES});

    if (count > MOST_LINES)
        view_styled(call, "dim", 2, "… and %zu more: campaign todo --within %s", count - MOST_LINES,
                    within);
}

static void show_lore(Call *call, Id session)
{
    const Column *columns =
        COLUMNS({"name", NULL, .text = record_name}, {NULL, "Name", .text = name_marked},
                {"kind", "Kind", .text = lore_label}, {"place", "In", .text = place_name});
    List list = list_begin(call, (ListForm){.field = "came_up",
                                            .columns = columns,
                                            .heading = "People and places that came up",
                                            .set_in = true,
                                            .aside = true,
                                            .most_shown = MOST_LINES,
                                            .paging = NOT_PAGED});

    if (session)
        EACH_ID (record, lore_of_session(call, value_number(call, session, KEY_NUMBER)))
            list_add(&list, record, NULL);
    list_end(&list);
    if (list.count > MOST_LINES)
        view_styled(call, "dim", 2, "… and %zu more: campaign recap", list.count - MOST_LINES);
}

static void prep(Call *call)
{
    const char *within = arg_given(call, "within") ? arg_text(call, "within") : "1mo";

    status_head(call);
    show_since(call, show_sessions(call, session_latest(call)));
    show_lore(call, session_latest(call));
    status_party(call);
    show_arcs(call);
    show_tracks(call, within);
    view_heading(call, "To decide");
    status_todos(call);
    show_due(call, within);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "prep", prep, PLAYERS_READ,
        PARAMS(OPTION("within", CAMPAIGN_DURATION, "how far to look ahead; a month by default")),
        "Show all that the next game session needs, on one screen", "prep"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(prep_commands, "Campaigns", commands);
