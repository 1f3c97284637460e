/* One screen for the evening before a game. Each part is cut short, and says where the rest is. */
#include "daemon/commands/campaigns/status.h"
#include "daemon/commands/campaigns/todo.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/track.h"
#include "daemon/present/agenda.h"
#include "daemon/present/briefing.h"
#include "daemon/present/lore_sheet.h"

enum { MOST_LINES = 8 };

/* Lists the last few events of a filter. `more` is the command that has them all. */
static void list_last(Call *call, json_t *object, const char *field, EventFilter filter,
                      const char *more)
{
    bool cut;
    g_autoptr(GArray) last = briefing_events(call, filter, MOST_LINES, &cut);
    List list = list_begin_in(
        call, object,
        (ListForm){field, recap_columns, .if_empty = "Nothing to tell", .set_in = true});

    if (cut)
        list_add_line(&list, CELLS(TEXT_CELL("…"), TEXT_CELL(more)));
    for (guint i = 0; i < last->len; i++) {
        const Retold *told = &g_array_index(last, Retold, i);

        list_add(&list, 0,
                 CELLS(JSON_CELL(json_incref(told->json)), NUMBER_CELL(told->time),
                       TEXT_CELL(told->line)));
    }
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

static void show_sessions(Call *call, const Id *sessions)
{
    json_t *concurrent = json_put_array(call->output->result, "concurrent_sessions");

    for (; sessions[0] && sessions[1]; sessions++) {
        const char *more =
            call_format(call, "more in `campaign recap --session %" G_GINT64_FORMAT "`",
                        value_number(call, *sessions, KEY_NUMBER));

        json_array_append_new(concurrent, show_session(call, *sessions, more));
    }
    json_object_set_new(call->output->result, "last_session",
                        *sessions ? show_session(call, *sessions, "more in `campaign recap`")
                                  : json_null());
}

static void show_since(Call *call, const Id *sessions)
{
    Interlude since = briefing_interlude(call, sessions);
    const char *more =
        since.after
            ? call_format(call, "more in `campaign recap --since session:%" G_GINT64_FORMAT "`",
                          value_number(call, since.after, KEY_NUMBER))
            : "more in `campaign log`";

    if (!since.heading) {
        json_put_array(call->output->result, "since");
        return;
    }
    view_heading(call, "%s", since.heading);
    list_last(call, call->output->result, "since", since.events, more);
}

static const Column arc_columns[] = {
    {"", NULL, COLUMN_JSON, .json = record_to_json}, {NULL, "Arc", .text = record_name},
    {"touched", NULL, .type = COLUMN_TIME},          {NULL, "Touched", .type = COLUMN_TEXT},
    {NULL, "Who", COLUMN_NAMES, .key = KEY_MEMBER},  {0},
};

static void show_arcs(Call *call)
{
    g_autoptr(GArray) arcs = briefing_arcs(call);
    List list =
        list_begin(call, (ListForm){"arcs", arc_columns, "Open arcs, longest neglected first",
                                    "None", .set_in = true, .most_shown = MOST_LINES});

    for (guint i = 0; i < arcs->len; i++) {
        OpenArc open = g_array_index(arcs, OpenArc, i);

        list_add(&list, open.arc, CELLS(NUMBER_CELL(open.touched), TEXT_CELL(open.ago)));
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
        COLUMNS({"name", "Name", .text = record_name}, {"kind", NULL, .text = lore_json_kind},
                {"npc", NULL, COLUMN_FLAG, .flag = lore_is_npc}, {NULL, "Kind", .text = lore_label},
                {"place", "In", .text = place_name});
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
    const char *within = arg_given(call, "within") ? arg_text(call, "within") : BRIEFING_HORIZON;
    const Id *sessions = briefing_sessions(call);

    status_head(call);
    show_sessions(call, sessions);
    show_since(call, sessions);
    show_lore(call, session_latest(call));
    status_party(call);
    show_arcs(call);
    show_tracks(call, within);
    view_heading(call, "To decide");
    todos_show(call);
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
