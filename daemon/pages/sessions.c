/* Game sessions, with what happened in each and after it. */
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"
#include "daemon/pages/tale.h"

enum { LATEST_SESSIONS = 3 };

/* ---- The lists ---- */

static void write_when_and_who(Page *page, Id session)
{
    Call *call = page->call;

    markup(page->out, "<p class=\"dim\">%s",
           day_text(call, value_number(call, session, KEY_STARTED)));
    page_links(page, " · ", session_characters(call, session));
    markup(page->out, "%s</p>\n", value_has(call, session, KEY_OPEN) ? " · under way" : "");
}

static void write_list_row(Page *page, Id session)
{
    Call *call = page->call;
    const char *title = record_name(call, session);

    markup(page->out, "<li><span>%" G_GINT64_FORMAT "</span><div><h3><a href=\"%s\">%s</a></h3>\n",
           value_number(call, session, KEY_NUMBER), page_of(page, session),
           *title ? title : session_title(call, session));
    write_when_and_who(page, session);
    markup(page->out, "</div></li>\n");
}

static void write_lately(Page *page)
{
    markup(page->out, "<h2>Lately</h2>\n<ol class=\"sessions\" data-empty=\"No sessions yet\">");
    EACH_ID (session,
             records_newest(page->call, KIND_SESSION, page->last_record + 1, LATEST_SESSIONS))
        write_list_row(page, session);
    markup(page->out, "</ol>\n");
}

const Part lately_part = {.write = write_lately};

/* The prologue has no record of its own, and WORLD stands in for it. */
static const Id *sessions_and_prologue(Page *page, guint most)
{
    const Id *sessions = page_records(page, (RecordFilter){.kind = KIND_SESSION}, most);
    GArray *all = g_array_new(true, false, sizeof(Id));
    Id prologue = WORLD;

    g_array_append_vals(all, sessions, (guint)ids_count(sessions));
    g_array_insert_val(all, page->live ? all->len : 0, prologue);
    return call_keep_ids(page->call, all);
}

static void write_any_row(Page *page, Id session)
{
    if (session != WORLD)
        write_list_row(page, session);
    else
        markup(page->out, "<li><span>§</span><div><h3><a href=\"" PROLOGUE_PAGE "\">Prologue</a>"
                          "</h3>\n<p class=\"dim\">Before the first session</p></div></li>\n");
}

static const Part sessions_part = {.name = "sessions",
                                   .open = "<ol class=\"sessions\">\n",
                                   .close = "</ol>\n",
                                   .records = sessions_and_prologue,
                                   .row = write_any_row,
                                   .rows = 40};

const Layout sessions_layout = {
    .path = SESSIONS_PAGE, .title = "Sessions", .parts = PARTS(&title_part, &sessions_part)};

/* ---- Which page an event is told on ---- */

const char *sessions_page_of_note(Page *page, Id note)
{
    Call *call = page->call;
    int64_t number = value_number(call, note, KEY_SESSION);
    const char *path = page_of(page, number ? session_numbered(call, number)
                                            : *records_newest(call, KIND_SESSION, note, 1));

    return path ? path : PROLOGUE_PAGE;
}

/* The event with which a game session began; 0 for one that was not played here. */
static int64_t first_event(Page *page, Id session)
{
    g_autoptr(Entry) first =
        store_entry(call_store(page->call), value_number(page->call, session, KEY_FIRST_ENTRY));

    return first ? first->first_event : 0;
}

/* The event with which the next game session that was played here began, or the journal's end. */
static int64_t end_of_stretch(Page *page)
{
    Id next = page->record;

    while ((next = record_next(page->call, KIND_SESSION, next)) && next <= page->last_record)
        if (first_event(page, next))
            return first_event(page, next);
    return page->last_event + 1;
}

/*
 * A page has two runs of events. The first is its stretch of the journal, up to the next game
 * session, and takes in what belongs to none. The second is what was filed under it later. The
 * prologue has only the first, and an imported game session only the second.
 */
static bool begin_run(Page *page)
{
    int64_t first = page->record ? first_event(page, page->record) : 1;
    int64_t end = first ? end_of_stretch(page) : 0;
    EventFilter run = {.after = MAX(page->progress.done, first - 1), .before = end};

    if (run.after + 1 >= end && !page->record)
        return false;
    if (run.after + 1 >= end) {
        run.session = value_number(page->call, page->record, KEY_NUMBER);
        run.before = page->last_event + 1;
    }
    story_clear(&page->story);
    page->story = story_begin(page->call, run, INT64_MAX);
    return true;
}

static bool read_event(Page *page)
{
    Story *story = &page->story;

    if (!story->call && !begin_run(page))
        return false;
    while (!story_next(story)) {
        if (story->filter.session)
            return false;
        page->progress.done = story->filter.before - 1;
        if (!begin_run(page))
            return false;
    }
    page->progress.done = story->event->id;
    return true;
}

/* Brings the page up to an event's day. */
static void turn_to(Page *page, const Event *event, bool afterwards)
{
    Call *call = page->call;
    Progress *progress = &page->progress;
    int64_t day = calendar_holds(call_calendar(call), event->time)
                      ? calendar_day_start(call_calendar(call), event->time)
                      : 0;

    if (afterwards && !progress->afterwards)
        markup(page->out, "<h2>Afterwards</h2>\n");
    if (afterwards != progress->afterwards || day != progress->day || !progress->entry)
        markup(page->out, "<h%d class=\"day\">%s</h%d>\n", afterwards ? 3 : 2, day_text(call, day),
               afterwards ? 3 : 2);
    progress->afterwards = afterwards;
    progress->day = day;
}

static bool next_event(Page *page)
{
    if (!read_event(page))
        return false;
    Id session = tale_session(page);

    if ((session ? session == page->record : !page->story.filter.session) && tale_includes(page)) {
        turn_to(page, page->story.event, session != page->record);
        tale_write_event(page);
    }
    return true;
}

/* ---- A game session's page ---- */

static void write_head(Page *page)
{
    Call *call = page->call;
    Id session = page->record;
    const char *title = record_name(call, session);
    g_autofree char *played = real_time_text(value_number(call, session, KEY_OPENED_AT));

    markup(page->out, "<p class=\"kicker\">Session %" G_GINT64_FORMAT "%s</p>\n<h1>%s</h1>\n",
           value_number(call, session, KEY_NUMBER),
           value_has(call, session, KEY_OPENED_AT) ? call_format(call, " · played %.10s", played)
                                                   : "",
           *title ? title : session_title(call, session));
    write_when_and_who(page, session);
}

static void write_neighbours(Page *page)
{
    Call *call = page->call;
    int64_t number = value_number(call, page->record, KEY_NUMBER);

    markup(page->out, "<nav class=\"turn\" aria-label=\"Other sessions\"><span>");
    page_links(page, "← ", (Id[]){session_numbered(call, number - 1), 0});
    markup(page->out, "</span><span>");
    page_links(page, "→ ", (Id[]){session_numbered(call, number + 1), 0});
    markup(page->out, "</span></nav>\n");
}

static void write_prologue_head(Page *page)
{
    markup(page->out, "<h1 data-empty=\"Nothing came before the first session\">Prologue</h1>\n");
}

static const Part head_part = {.write = write_head};
static const Part prologue_head_part = {.write = write_prologue_head};
static const Part events_part = {.name = "events", .next = next_event, .rows = 300};
static const Part neighbours_part = {.write = write_neighbours};

const Layout session_layout = {.kind = KIND_SESSION,
                               .section = SESSIONS_PAGE,
                               .parts = PARTS(&head_part, &events_part, &neighbours_part)};

const Layout prologue_layout = {.path = PROLOGUE_PAGE,
                                .title = "Prologue",
                                .section = SESSIONS_PAGE,
                                .parts = PARTS(&prologue_head_part, &events_part)};
