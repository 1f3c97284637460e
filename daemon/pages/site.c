/* The chronicle as static web pages: a style sheet, and then each page of each layout. */
#include "daemon/pages/layouts.h"
#include "daemon/pages/passes.h"

#define STYLE_SHEET "chronicle.css"

extern const char *const chronicle_style[];

static void write_menu(GString *out, const char *section)
{
    markup(out, "<nav>\n");
    for (const Section *each = page_sections; each->path; each++)
        markup(out, "<a href=\"%s\" aria-current=\"%s\">%s</a>\n", each->path,
               g_str_equal(each->path, section) ? "true" : "false", each->label);
    markup(out, "</nav>\n");
}

static void open_page(Page *page)
{
    page_write_title(page);
    markup(page->out,
           "<link rel=\"stylesheet\" href=\"" STYLE_SHEET "\">\n</head>\n<body>\n<header>\n"
           "<a class=\"name\" href=\"" FRONT_PAGE "\">%s</a>\n",
           page->call->campaign->name);
    write_menu(page->out, page->section);
    markup(page->out, "</header>\n<main>\n");
    if (!page->call->viewer.is_player)
        markup(page->out, "<p class=\"warning\">The game master’s copy: it holds secrets</p>\n");
}

static void close_page(Page *page)
{
    markup(page->out, "</main>\n");
    page_write_footer(page);
    markup(page->out, "</body>\n</html>\n");
}

/* Takes a step on a page: its top, a row of one of its parts, or its end. False after that. */
static bool write_page(Chronicle *chronicle, const Layout *layout)
{
    Page *page = &chronicle->page;
    Place *place = &chronicle->place;

    layout_take(page, layout, place->record);
    page->out = chronicle_text(chronicle, page->path);
    if (place->part > layout_count_parts(layout)) {
        close_page(page);
        return false;
    }
    if (place->part == 0)
        open_page(page);
    if (place->part == 0 || !part_step(page, layout->parts[place->part - 1]))
        place->part++;
    return true;
}

static bool write_pages(Chronicle *chronicle)
{
    Place *place = &chronicle->place;

    if (place->layout >= layout_count)
        return false;
    const Layout *layout = layouts[place->layout];

    if (layout->kind && place->part == 0)
        place->record = record_next(chronicle->page.call, layout->kind, place->record);

    bool has_page = !layout->kind || page_of(&chronicle->page, place->record);

    if (has_page && write_page(chronicle, layout))
        return true;
    place->part = 0;
    if (!has_page || !layout->kind) {
        place->layout++;
        place->record = 0;
    }
    return true;
}

static void write_style(Chronicle *chronicle)
{
    g_string_append(chronicle_text(chronicle, STYLE_SHEET), chronicle_style[0]);
}

const Pass site_passes[] = {{.once = write_style}, {.step = write_pages}, {0}};
