/* What has happened, newest first, with a line where the visitor left off; and what awaits them. */
#include "daemon/dispatch/approval.h"
#include "daemon/engine/input.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/todo.h"
#include "daemon/pages/live/generated/order.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/outcome.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/pages/tale.h"

enum { MOST_EVENTS = 40, MOST_DECISIONS = 20, MOST_COUNTED = 99, MOST_LOOKED_AT = 500 };

void news_write_head(Screen *screen)
{
    static const Section tabs[] = {
        {NEWS_PAGE, "News"}, {REQUESTS_PAGE, "Requests"}, {NOTES_PAGE, "Notes"}};

    markup(screen->out, "<nav class=\"tabs\" aria-label=\"News, requests and notes\">\n");
    for (const Section *tab = tabs; tab < tabs + G_N_ELEMENTS(tabs); tab++)
        if (screen->call->viewer.is_player || !g_str_equal(tab->path, REQUESTS_PAGE))
            screen_write_tab(screen, tab->path, tab->label, g_str_equal(tab->path, screen->path));
    markup(screen->out, "</nav>\n<h1>%s</h1>\n", screen->page->title);
}

/* ---- Decisions ---- */

/* A link to the form of the command that would settle a line of `todo`, if the viewer may run it.
 * It is filled in with the single words that the line gives, such as which kind of feat is due. */
static void write_settler(const Sheet *sheet, const Todo *todo)
{
    Screen *screen = sheet->screen;
    g_auto(Order) order = order_of_line(screen, todo->command);
    const char *name;
    json_t *value;

    if (!order.command || !sheet_may(sheet, order.command->method))
        return;
    const char *method = order.command->method;
    g_autoptr(GString) address =
        g_string_new(screen_address(screen, COMMAND_PAGE, "do", method, NULL));

    json_object_foreach (order.params, name, value) {
        const char *word = scalar_text(
            screen->call, json_array_size(value) == 1 ? json_array_get(value, 0) : value);

        if (!word || !*word)
            continue;
        g_string_append_printf(address, "&%s=", name);
        g_string_append_uri_escaped(address, word, NULL, false);
    }
    markup(screen->out, "<a class=\"button%s\" href=\"%s\">%s</a>\n",
           screen_grant(screen, method) == GRANT_ASK ? " asks" : "", address->str,
           wording_name(screen->call, order.command->spec->name));
}

static void write_decisions(Screen *screen)
{
    const Id *own = screen_characters(screen);
    g_autoptr(GPtrArray) todos = *own ? todo_list(screen->call) : g_ptr_array_new();
    int shown = 0;

    for (guint i = 0; i < todos->len && shown < MOST_DECISIONS; i++) {
        const Todo *todo = todos->pdata[i];

        if (!ids_contain(own, todo->about))
            continue;
        Sheet sheet = sheet_of(screen, todo->about);

        if (shown++ == 0)
            markup(screen->out, "<section class=\"card now\">\n<h2>To be settled</h2>\n"
                                "<ul class=\"rows\">\n");
        markup(screen->out, "<li class=\"stock\"><div>%s</div>\n",
               outcome_words(screen->call, todo->text));
        write_settler(&sheet, todo);
        markup(screen->out, "</li>\n");
    }
    if (shown)
        markup(screen->out, "</ul>\n</section>\n");
}

/* ---- Events ---- */

/* The request that an event settles, or 0. Its sentence is a command line, and so is not shown. */
static Id settled_request(Call *call, const Event *event)
{
    if (g_str_equal(event->kind, "request." PETITION_DECLINED))
        EACH_ID (record, (const Id *)event->mentions->data)
            if (record_is(call, record, KIND_PETITION))
                return record;
    return 0;
}

typedef struct {
    Screen *screen;
    const char *heading; /* the last that was written, and likewise the day */
    const char *day;
} Feed;

static void turn_to(Feed *feed, const Event *event)
{
    Screen *screen = feed->screen;
    const char *day = day_text(screen->call, event->time);
    const char *heading = !screen->seen                 ? "Lately"
                          : event->entry > screen->seen ? "Since your last visit"
                                                        : "Earlier";

    if (!feed->heading && screen->seen && event->entry <= screen->seen &&
        !screen_query(screen, "before"))
        screen_write_empty(screen, "Nothing is new since your last visit");
    if (heading != feed->heading) {
        if (feed->heading)
            markup(screen->out, "</section>\n");
        markup(screen->out, "<section class=\"feed%s\">\n<h2>%s</h2>\n",
               screen->seen && event->entry > screen->seen ? " fresh" : "", heading);
    }
    if (heading != feed->heading || !g_str_equal(day, feed->day))
        markup(screen->out, "<h3 class=\"day\">%s</h3>\n", day);
    feed->heading = heading;
    feed->day = day;
}

static void write_event(Feed *feed, Id request)
{
    Screen *screen = feed->screen;
    const Event *event = screen->page->story.event;

    turn_to(feed, event);
    if (request)
        markup(screen->out, "<p class=\"event turning\"><a href=\"" REQUESTS_PAGE
                            "\">A request of yours</a> was declined</p>\n");
    else if (g_str_has_prefix(event->kind, "session.") && !tale_includes(screen->page))
        page_event(screen->page, event, (Prose){0});
    else
        tale_write_event(screen->page);
}

static void write_events(Screen *screen)
{
    Page *page = screen->page;
    EventFilter latest = {.before = screen_query_number(screen, "before"), .newest_first = true};
    Feed feed = {screen, .day = ""};
    int64_t last = 0;
    int shown = 0;
    bool cut = false;

    page->story = story_begin(screen->call, latest, INT64_MAX);
    while (story_next(&page->story)) {
        const Event *event = page->story.event;
        Id request = screen->call->viewer.is_player ? settled_request(screen->call, event) : 0;

        if (!request && !g_str_has_prefix(event->kind, "session.") && !tale_includes(page))
            continue;
        cut = shown == MOST_EVENTS || page_is_long(page);
        if (cut)
            break;
        shown++;
        write_event(&feed, request);
        last = event->id;
    }
    markup(screen->out,
           shown ? "</section>\n" : "<p class=\"empty\">Nothing has happened yet</p>\n");
    if (cut)
        markup(screen->out,
               "<a class=\"more\" href=\"" NEWS_PAGE "?before=%" G_GINT64_FORMAT "\">Older</a>\n",
               last);
}

/* What they did themselves is no news to them, but the answer to a request is. */
static bool is_unread(Page *page)
{
    const Story *story = &page->story;

    if (g_str_equal(story->event->kind, EVENT_APPROVED) ||
        settled_request(page->call, story->event))
        return true;
    return *story->event->text &&
           g_strcmp0(story->entry->author, page->call->transaction.entry.author) != 0 &&
           (g_str_has_prefix(story->event->kind, "session.") || tale_includes(page));
}

/* Every page asks, so it looks at the newest few alone. */
guint news_count(Screen *screen)
{
    g_autoptr(Entry) seen = store_entry(call_store(screen->call), screen->seen);
    g_auto(Page) page = page_begin(screen->call);
    guint count = 0;

    if (!seen || g_str_equal(screen->path, NEWS_PAGE))
        return 0;
    page.story = story_begin(
        screen->call,
        (EventFilter){.after = seen->last_event, .newest_first = true, .with_silent = true},
        MOST_LOOKED_AT);
    for (int read = 0; read < MOST_COUNTED && story_next(&page.story); read++)
        count += is_unread(&page);
    return count;
}

void news_screen(Screen *screen)
{
    news_write_head(screen);
    if (!screen_query(screen, "before"))
        write_decisions(screen);
    write_events(screen);
}
