#include "daemon/pages/live/router.h"

#include "daemon/pages/live/assets.h"
#include "daemon/pages/live/frame.h"
#include "daemon/pages/live/generated/command_form.h"
#include "daemon/pages/live/gm/screens.h"
#include "daemon/pages/live/player/screens.h"

#include <unistd.h>

typedef struct {
    const char *path;
    const char *title;
    const char *section; /* the tab that it comes under, if not its own */
    enum { FOR_ALL, FOR_PLAYERS, FOR_GM } who;
    void (*write)(Screen *screen);
} Row;

/* The first row that fits answers. Any other path may be one of the chronicle's pages. */
static const Row rows[] = {
    {HOME_PAGE, NULL, NULL, FOR_PLAYERS, home_screen},
    {HOME_PAGE, "Prep", NULL, FOR_GM, prep_screen},
    {TABLE_PAGE, "At the table", NULL, FOR_GM, table_screen},
    {DECIDE_PAGE, "To decide", NULL, FOR_GM, decide_screen},
    {TRACKS_PAGE, "Tracks and tables", NULL, FOR_GM, tracks_screen},
    {JOURNAL_PAGE, "The journal", COMMANDS_PAGE, FOR_GM, journal_screen},
    {PLAYERS_PAGE, "Players", COMMANDS_PAGE, FOR_GM, players_screen},
    {COMMANDS_PAGE, "More", NULL, FOR_GM, more_screen},
    {COMMANDS_PAGE, "More", NULL, FOR_PLAYERS, commands_screen},
    {COMMAND_PAGE, NULL, COMMANDS_PAGE, FOR_ALL, command_screen},
    {DOWNTIME_PAGE, "Downtime", NULL, FOR_ALL, downtime_screen},
    {NEWS_PAGE, "News", NULL, FOR_ALL, news_screen},
    {REQUESTS_PAGE, "Requests", NEWS_PAGE, FOR_PLAYERS, requests_screen},
    {NOTES_PAGE, "Notes", NEWS_PAGE, FOR_ALL, notes_screen},
    {STORY_PAGE, NULL, NULL, FOR_ALL, story_screen},
    {SEARCH_PAGE, "Search", NULL, FOR_ALL, search_screen},
};

static const Row *find_row(const Screen *screen)
{
    bool is_player = screen->call->viewer.is_player;

    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++)
        if (g_str_equal(row->path, screen->path) &&
            (row->who == FOR_ALL || (row->who == FOR_PLAYERS) == is_player))
            return row;
    return NULL;
}

/* It is the same for what does not exist and for what the viewer may not see. */
static void write_missing(Screen *screen)
{
    screen->page->title = "Not found";
    screen->page->section = NULL;
    g_string_truncate(screen->out, 0);
    markup(screen->out,
           "<h1>Nothing here</h1>\n<p>There is no such page, or it is gone.</p>\n"
           "<p><a class=\"button\" href=\"" HOME_PAGE "\">Back to the start</a></p>\n");
}

static void write_screen(Screen *screen)
{
    const Row *row = find_row(screen);

    screen->page->path = screen->path;
    if (row) {
        screen->page->title = row->title;
        screen->page->section = row->section ? row->section : row->path;
    }
    (row ? row->write : reading_screen)(screen);
    if (screen->missing)
        write_missing(screen);
    frame_wrap(screen);
}

/* It does not come from the dice, which tests seed, and which a page must leave as they are. */
static const char *fresh_key(Call *call)
{
    uint64_t bits[2] = {0};

    if (getentropy(bits, sizeof bits) != 0)
        call_fail(call, ERROR_INTERNAL, "the system has no random numbers to give");
    return call_format(call, "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0],
                       bits[1]);
}

/* The journal's very last might tell a player that something was done in secret. */
static int64_t last_visible_entry(Call *call)
{
    if (!call->viewer.is_player)
        return store_last_entry(call_store(call));
    g_auto(Story) story = story_begin(call, (EventFilter){.newest_first = true}, INT64_MAX);

    story.whole = true;
    return story_next(&story) ? story.entry->id : 0;
}

void router_answer(Call *call, Visit visit)
{
    /* Sheets are laid out in its view, and taken from there. */
    g_autoptr(Call) aside = call_aside(call, call->viewer);
    g_autoptr(GString) out = g_string_new(NULL);
    g_auto(Page) page = page_begin(aside);
    Screen screen = {.page = &page,
                     .call = aside,
                     .out = out,
                     .path = visit.path ? visit.path : HOME_PAGE,
                     .query = visit.query,
                     .outcome = visit.outcome,
                     .once = fresh_key(call),
                     .seen = visit.seen};
    const char *type = asset_write(call, screen.path, out);

    aside->transaction.entry.author = call->transaction.entry.author;
    page.out = out;
    page.live = true;
    page.offer = reveal_offer;
    page.screen = &screen;
    if (!type)
        write_screen(&screen);
    json_put_number(call->output->result, "status", screen.missing ? 404 : 200);
    json_put_text(call->output->result, "type", type ? type : "text/html; charset=utf-8");
    json_put_text(call->output->result, "text", out->str);
    json_put_number(call->output->result, "last_entry", last_visible_entry(aside));
}
