/* The chronicle's pages, as the live site has them. */
#include "daemon/pages/layouts.h"
#include "daemon/pages/live/player/screens.h"

static void write_contents(Screen *screen)
{
    markup(screen->out, "<nav class=\"tabs\" aria-label=\"The chronicle\">\n");
    for (const Section *section = page_sections; section->path; section++)
        screen_write_tab(screen, section->path, section->label,
                         g_strcmp0(section->path, screen->page->section) == 0);
    markup(screen->out, "</nav>\n");
    screen->page->section = STORY_PAGE;
}

static void write_layout(Screen *screen, const Layout *layout)
{
    Page *page = screen->page;
    const char *list = screen_query(screen, "list");

    write_contents(screen);
    if (!list) {
        parts_write(page, layout->parts);
        return;
    }
    markup(screen->out,
           "<p class=\"kicker\">Continued</p>\n<h1><a href=\"%s\">%s</a></h1>\n"
           "<h2 class=\"sr\">The list</h2>\n",
           page->path, page->title ? page->title : screen->call->campaign->name);
    screen->missing =
        !parts_continue(page, layout->parts, list, screen_query_number(screen, "from"));
}

void reading_screen(Screen *screen)
{
    const Layout *layout = layout_find(screen->page, screen->path);

    if (!layout)
        screen->missing = true;
    else if (layout->is_sheet)
        sheet_screen(screen);
    else
        write_layout(screen, layout);
}

void story_screen(Screen *screen)
{
    const Layout *layout = layout_find(screen->page, FRONT_PAGE);

    screen->page->path = STORY_PAGE;
    write_layout(screen, layout);
}
