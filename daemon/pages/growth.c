/* Pictures of the value that the rule set names as growth: lines for a party, bars for a crowd. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"
#include "daemon/present/svg_chart.h"

enum { MOST_LINES = 12, MOST_BARS = 40, MOST_SESSIONS = 200 };

static void open_section(GString *out, const char *label)
{
    markup(out, "<section class=\"growth\">\n<h2>Growth <small>%s</small></h2>\n", label);
}

/* The latest game sessions that were played here, as series_read_by_stage() takes them. */
static GArray *session_stages(Page *page)
{
    Call *call = page->call;
    GArray *stages = g_array_new(false, false, sizeof(Point));

    EACH_ID (session, records_newest(call, KIND_SESSION, page->last_record + 1, MOST_SESSIONS)) {
        Point stage = {value_number(call, session, KEY_FIRST_ENTRY),
                       value_number(call, session, KEY_NUMBER)};

        if (stage.time)
            g_array_prepend_val(stages, stage);
    }
    return stages;
}

static void write_legend(Page *page, const GPtrArray *all)
{
    markup(page->out, "<ul class=\"legend\">\n");
    for (guint i = 0; i < all->len; i++) {
        const Series *series = all->pdata[i];

        markup(page->out, "<li>");
        svg_swatch(page->out, i);
        page_link(page, series->holder);
        markup(page->out, "<b>%s</b></li>\n",
               text_number(series_point(series, series->points->len - 1).value).text);
    }
    markup(page->out, "</ul>\n");
}

static void write_lines(Page *page, const Id *characters, const char *key)
{
    Call *call = page->call;
    g_autoptr(GPtrArray) all = series_read_by_stage(call, characters, key, NULL, page->live);
    const char *label = key_label(call, *characters, key);
    Point least, most;

    series_extent(all, &least, &most);
    if (!least.value && !most.value)
        return;
    /* At a table that never moves the clock, game sessions are the measure of time. */
    g_autoptr(GArray) stages = least.time == most.time ? session_stages(page) : NULL;
    bool by_session = stages && stages->len > 0;

    if (by_session) {
        g_ptr_array_unref(all);
        all = series_read_by_stage(call, characters, key, stages, page->live);
    }
    open_section(page->out, label);
    svg_chart(call, page->out, all, by_session ? AXIS_SESSIONS : AXIS_GAME_TIME,
              call_format(call, "%s over %s", label, by_session ? "game sessions" : "game time"));
    write_legend(page, all);
    markup(page->out, "</section>\n");
}

typedef struct {
    Id character;
    int64_t value;
} Bar;

static int longest_first(const void *a, const void *b)
{
    const Bar *first = a;
    const Bar *second = b;

    return (first->value < second->value) - (first->value > second->value);
}

static void write_bars(Page *page, const Id *characters, const char *key)
{
    Call *call = page->call;
    g_autoptr(GArray) bars = g_array_new(false, false, sizeof(Bar));

    EACH_ID (character, characters) {
        Bar bar = {character, value_number(call, character, key)};

        g_array_append_val(bars, bar);
    }
    g_array_sort(bars, longest_first);

    int64_t most = g_array_index(bars, Bar, 0).value;

    if (most <= 0)
        return;
    open_section(page->out, key_label(call, *characters, key));
    markup(page->out, "<ol class=\"bars\">\n");
    for (guint i = 0; i < MIN(bars->len, MOST_BARS); i++) {
        Bar bar = g_array_index(bars, Bar, i);

        markup(page->out, "<li>");
        page_link(page, bar.character);
        markup(page->out,
               "<b>%s</b><svg width=\"100%%\" height=\"6\" aria-hidden=\"true\">"
               "<rect width=\"%s%%\" height=\"6\" rx=\"3\"/></svg></li>\n",
               text_number(bar.value).text, svg_number(svg_percent(bar.value, 0, most)).text);
    }
    markup(page->out, "</ol>\n");
    if (bars->len > MOST_BARS)
        markup(page->out, "<p class=\"dim\">and %s more</p>\n",
               text_number(bars->len - MOST_BARS).text);
    markup(page->out, "</section>\n");
}

void growth_write(Page *page, const Id *characters)
{
    const char *key = call_rulebook(page->call)->growth_key;

    if (key && ids_count(characters) > MOST_LINES)
        write_bars(page, characters, key);
    else if (key && *characters)
        write_lines(page, characters, key);
}
