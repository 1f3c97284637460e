#include "daemon/pages/live/generated/answer.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/pages/live/outcome.h"
#include "daemon/present/svg_chart.h"

/* Each name is looked for in each cell. */
enum { MOST_LINKS = 200 };

/* The records that the result's lists have, so that their names can be links. */
static const NameLink *links_in(Screen *screen, const json_t *result)
{
    GArray *records = g_array_new(true, false, sizeof(Id));
    const char *field;
    json_t *list, *row;
    size_t i;

    json_object_foreach ((json_t *)result, field, list) {
        json_array_foreach (list, i, row) {
            Id record = json_get_number(row, "id");

            if (records->len < MOST_LINKS && record > RULES && page_of(screen->page, record))
                g_array_append_val(records, record);
        }
    }
    return page_name_links(screen->page, call_keep_ids(screen->call, records));
}

/* ---- Charts ---- */

static void series_free(void *series)
{
    g_array_unref(((Series *)series)->points);
    g_free(series);
}

/* NULL unless it has points, all of them within the campaign's time and the limit of a number. */
static Series *read_series(Call *call, const json_t *line)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
    size_t i;
    json_t *pair;

    json_array_foreach (json_object_get(line, "points"), i, pair) {
        Point point = {json_integer_value(json_array_get(pair, 0)),
                       json_integer_value(json_array_get(pair, 1))};

        if (!calendar_holds(call_calendar(call), point.time) || point.value < -LIMIT_NUMBER ||
            point.value > LIMIT_NUMBER)
            return NULL;
        g_array_append_val(points, point);
    }
    if (points->len == 0)
        return NULL;
    return g_memdup2(&(Series){.points = g_steal_pointer(&points)}, sizeof(Series));
}

static void write_chart(Screen *screen, const json_t *block)
{
    const json_t *lines = json_object_get(block, "series");
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(series_free);

    for (size_t i = 0; i < MIN(json_array_size(lines), MOST_SERIES); i++) {
        Series *series = read_series(screen->call, json_array_get(lines, i));

        if (!series)
            return;
        g_ptr_array_add(all, series);
    }
    if (all->len == 0)
        return;
    svg_chart(screen->call, screen->out, all, AXIS_GAME_TIME, "The values over game time");
    markup(screen->out, "<ul class=\"legend\">\n");
    for (guint i = 0; i < all->len; i++) {
        const Series *series = all->pdata[i];

        markup(screen->out, "<li>");
        svg_swatch(screen->out, i);
        markup(screen->out, "<span>%s</span> <b>%s</b></li>\n",
               json_member_text(json_array_get(lines, i), "name"),
               text_number(series_point(series, series->points->len - 1).value).text);
    }
    markup(screen->out, "</ul>\n");
}

/* ---- The other blocks ---- */

/* A wide table scrolls by itself, and the keyboard must be able to reach it to scroll it. */
static void write_table(Screen *screen, const json_t *block, const NameLink *links, size_t place)
{
    markup(screen->out,
           "<div class=\"scrolls\" role=\"group\" tabindex=\"0\" aria-label=\"Table %zu\">\n",
           place + 1);
    page_block(screen->page, block, links);
    markup(screen->out, "</div>\n");
}

static void write_block(Screen *screen, const json_t *block, const NameLink *links, size_t *tables)
{
    const char *text = json_member_text(block, "text");

    if (json_member_is(block, "type", "title") || json_member_is(block, "type", "heading"))
        markup(screen->out, "<h2>%s</h2>\n", text);
    else if (json_member_is(block, "type", "raw"))
        markup(screen->out, "<pre class=\"scrolls\" tabindex=\"0\">%s</pre>\n", text);
    else if (json_member_is(block, "type", "chart"))
        write_chart(screen, block);
    else if (json_member_is(block, "type", "table"))
        write_table(screen, block, links, (*tables)++);
    else if (strstr(text, "`campaign ") || strstr(text, "; --"))
        markup(screen->out, "<p class=\"dim\">%s</p>\n", outcome_words(screen->call, text));
    else
        page_block(screen->page, block, links);
}

void answer_write(Screen *screen, const json_t *result)
{
    const json_t *view = json_object_get(result, "view");
    const NameLink *links = links_in(screen, result);
    const char *error = json_get_text(result, "error");
    const char *text = json_get_text(result, "text");
    size_t tables = 0;

    /* The script keeps an `outcome` as the page is refreshed; any other answer is given afresh. */
    markup(screen->out, screen->outcome ? "<div class=\"answer outcome\" role=\"status\">\n"
                                        : "<div class=\"answer\" id=\"answer\">\n");
    for (size_t i = 0; i < json_array_size(view); i++)
        write_block(screen, json_array_get(view, i), links, &tables);
    if (error)
        markup(screen->out, "<p>%s</p>\n", outcome_words(screen->call, error));
    else if (json_array_size(view) == 0)
        markup(screen->out, "<pre>%s</pre>\n", text ? text : "There is nothing to show");
    markup(screen->out, "</div>\n");
}
