/* The game master's first page: what `prep` prints, with a way to act on each part. */
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/kinds/world/track.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"
#include "daemon/pages/parts.h"
#include "daemon/present/agenda.h"
#include "daemon/present/briefing.h"
#include "daemon/present/lore_sheet.h"

enum { MOST_LINES = 8, MOST_DECISIONS = 3, MOST_TRACKS = 4, MOST_CARDS = 12 };

static void write_head(Screen *screen)
{
    Call *call = screen->call;
    const Id *open = records_open(call, KIND_SESSION);

    markup(screen->out, "<div class=\"masthead\">\n<div>\n");
    panel_title(screen, call_format(call, "Prep · %s", call_rulebook(call)->name),
                call->campaign->name);
    panel_today(screen);
    EACH_ID (session, open)
        markup(screen->out, "<p class=\"dim\">%s is open</p>\n", session_title(call, session));
    markup(screen->out,
           "</div>\n<a class=\"button primary\" href=\"" TABLE_PAGE "\">%s</a>\n</div>\n",
           *open ? "Back to the table" : "To the table");
}

static void write_decisions(Screen *screen)
{
    g_autoptr(GPtrArray) todos = todo_list(screen->call);

    if (todos->len == 0)
        return;
    panel_heading(screen, "To decide", NULL, NULL);
    decisions_write(screen, todos, MOST_DECISIONS);
    panel_more(screen, todos->len, MOST_DECISIONS, DECIDE_PAGE);
}

static void write_party(Screen *screen)
{
    Call *call = screen->call;
    const Id *party = characters_party(call);

    panel_heading(screen, "The party", CHARACTERS_PAGE, "All characters");
    party_write(screen, ids_first(call, party, MOST_CARDS), false);
    panel_more(screen, ids_count(party), MOST_CARDS, TABLE_PAGE "?cast=party");
}

/* `rest` is the page that has them all. */
static void write_events(Screen *screen, EventFilter filter, const char *rest)
{
    bool cut;
    g_autoptr(GArray) last = briefing_events(screen->call, filter, MOST_LINES, &cut);
    const char *day = "";

    if (last->len == 0)
        screen_write_empty(screen, "Nothing to tell");
    if (cut)
        markup(screen->out, "<p class=\"onward\"><a href=\"%s\">What came before</a></p>\n", rest);
    for (guint i = 0; i < last->len; i++) {
        const Retold *told = &g_array_index(last, Retold, i);
        const char *today = day_text(screen->call, told->time);

        if (!g_str_equal(day, today))
            markup(screen->out, "<h3 class=\"day\">%s</h3>\n", today);
        day = today;
        markup(screen->out, "<p class=\"event\">");
        page_write_names(screen->page, told->sentence, told->mentions);
        EACH_ID (record, told->mentions)
            if (record_is(screen->call, record, KIND_NOTE))
                notes_write_author(screen->page, record);
        page_mark_any_secret(screen->page, told->mentions);
        markup(screen->out, "</p>\n");
    }
}

static void write_session(Screen *screen, Id session)
{
    Call *call = screen->call;
    EventFilter filter = {.session = value_number(call, session, KEY_NUMBER)};
    g_autoptr(json_t) totals = recap_totals(call, filter);
    const char *played = session_played_on(call, session);

    panel_heading(screen, session_title(call, session), NULL, NULL);
    if (played)
        markup(screen->out, "<p class=\"dim\">Played %s</p>\n", played);
    markup(screen->out, "<p class=\"dim\">%s</p>\n", recap_totals_text(call, totals));
    write_events(screen, filter, page_of(screen->page, session));
}

static void write_story(Screen *screen)
{
    const Id *sessions = briefing_sessions(screen->call);
    Interlude since = briefing_interlude(screen->call, sessions);

    EACH_ID (session, sessions)
        write_session(screen, session);
    if (!since.heading)
        return;
    panel_heading(screen, since.heading, NULL, NULL);
    write_events(screen, since.events, JOURNAL_PAGE);
}

/* A row that links to a record, with a few words at its far end. */
static void write_row(Screen *screen, Id record, const char *aside)
{
    markup(screen->out, "<li><span>");
    page_link(screen->page, record);
    markup(screen->out, "</span> <small>%s</small></li>\n", aside);
}

static void write_came_up(Screen *screen)
{
    Call *call = screen->call;
    Id session = session_latest(call);
    const Id *records =
        session ? lore_of_session(call, value_number(call, session, KEY_NUMBER)) : (Id[]){0};

    if (!*records)
        return;
    panel_heading(screen, "Who and what came up", NULL, NULL);
    markup(screen->out, "<ul class=\"rows spread\">\n");
    EACH_ID (record, ids_first(call, records, MOST_LINES))
        write_row(screen, record, lore_label(call, record));
    markup(screen->out, "</ul>\n");
    panel_more(screen, ids_count(records), MOST_LINES, page_of(screen->page, session));
}

static void write_arcs(Screen *screen)
{
    g_autoptr(GArray) arcs = briefing_arcs(screen->call);

    panel_heading(screen, "Open arcs", panel_form_address(screen, "arc.add", NULL, NULL),
                  "New arc");
    if (arcs->len == 0) {
        screen_write_empty(screen, "No arc is open");
        return;
    }
    markup(screen->out,
           "<p class=\"dim\">Longest neglected first</p>\n<ul class=\"rows spread\">\n");
    for (guint i = 0; i < MIN(arcs->len, MOST_LINES); i++)
        write_row(screen, g_array_index(arcs, OpenArc, i).arc, g_array_index(arcs, OpenArc, i).ago);
    markup(screen->out, "</ul>\n");
    panel_more(screen, arcs->len, MOST_LINES, ARCS_PAGE);
}

static void write_tracks(Screen *screen, int64_t horizon)
{
    const Id *tracks = tracks_about_to_fill(screen->call, horizon);

    if (!*tracks)
        return;
    panel_heading(screen, "About to fill", TRACKS_PAGE, "All tracks");
    markup(screen->out, "<div class=\"tiles\">\n");
    EACH_ID (track, ids_first(screen->call, tracks, MOST_TRACKS))
        track_write(screen, track);
    markup(screen->out, "</div>\n");
    panel_more(screen, ids_count(tracks), MOST_TRACKS, TRACKS_PAGE);
}

static void write_due(Screen *screen, int64_t horizon)
{
    Call *call = screen->call;
    g_autoptr(GArray) due = agenda(call, call->now, horizon);
    size_t count = 0;

    panel_heading(screen, "Within a month", CALENDAR_PAGE, "Calendar");
    markup(screen->out, "<ul class=\"rows dated\" data-empty=\"Nothing falls due\">");
    for (guint i = 0; i < due->len; i++) {
        const AgendaItem *item = &g_array_index(due, AgendaItem, i);

        if (item->what == AGENDA_QUIET_STEP || count++ >= MOST_LINES)
            continue;
        markup(screen->out, "<li><small>%s</small> %s", time_text(call, item->time), item->text);
        page_mark_secret(screen->page, item->record);
        markup(screen->out, "</li>\n");
    }
    markup(screen->out, "</ul>\n");
    panel_more(screen, count, MOST_LINES, CALENDAR_PAGE);
}

void prep_screen(Screen *screen)
{
    int64_t horizon = time_after(screen->call, screen->call->now, BRIEFING_HORIZON, 1);

    write_head(screen);
    write_decisions(screen);
    overview_write(screen->page);
    write_party(screen);
    markup(screen->out, "<div class=\"desk\">\n<div>\n");
    write_story(screen);
    write_came_up(screen);
    markup(screen->out, "</div>\n<div>\n");
    write_tracks(screen, horizon);
    write_arcs(screen);
    write_due(screen, horizon);
    markup(screen->out, "</div>\n</div>\n");
}
