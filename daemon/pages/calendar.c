/* The year ahead, month by month. */
#include "daemon/pages/private.h"
#include "daemon/present/almanac.h"

/* The almanac puts today in brackets, and a star after a day on which something falls due. */
static void write_day(GString *out, const char *cell)
{
    g_autofree char *day = g_strstrip(g_strdelimit(g_strdup(cell), "[]*", ' '));

    markup(out, "<td class=\"%s %s\">%s</td>", strchr(cell, '[') ? "today" : "",
           strchr(cell, '*') ? "busy" : "", day);
}

static void write_weeks(GString *out, const json_t *table)
{
    size_t i, j;
    json_t *week, *cell;

    markup(out, "<table class=\"weeks\">\n<tr>");
    json_array_foreach (json_object_get(table, "columns"), i, cell)
        markup(out, "<th>%s</th>", json_string_value(cell));
    markup(out, "</tr>\n");
    json_array_foreach (json_object_get(table, "rows"), i, week) {
        markup(out, "<tr>");
        json_array_foreach (week, j, cell)
            write_day(out, json_is_string(cell) ? json_string_value(cell) : "");
        markup(out, "</tr>\n");
    }
    markup(out, "</table>\n");
}

/* What falls due needs no heading here, and no word where there is none. */
static void write_month(GString *out, const json_t *blocks)
{
    size_t i;
    json_t *block;

    markup(out, "<section class=\"card\">\n");
    json_array_foreach (blocks, i, block) {
        const char *type = json_get_text(block, "type");

        if (g_str_equal(type, "title"))
            markup(out, "<h2>%s</h2>\n", json_get_text(block, "text"));
        else if (g_str_equal(type, "table") && !json_object_get(block, "indent"))
            write_weeks(out, block);
        else if (!g_str_equal(type, "heading") && !json_object_get(block, "style"))
            markup_block(out, block);
    }
    markup(out, "</section>\n");
}

void months_begin(Chronicle *chronicle)
{
    Call *call = chronicle->call;

    markup(page_open(chronicle, CALENDAR_PAGE, CALENDAR_PAGE, "Calendar"),
           "<p class=\"kicker\">%s</p>\n<h1>The year ahead</h1>\n<p class=\"dim\">%s</p>\n"
           "<div class=\"cards months\">\n",
           calendar_name(call_calendar(call)),
           almanac_day(call, chronicle->place.now, call->output->result));
}

bool months_add(Chronicle *chronicle)
{
    const Calendar *calendar = call_calendar(chronicle->call);
    Date today = calendar_date(calendar, chronicle->place.now);
    int count = calendar_month_count(calendar);

    if (chronicle->place.done >= count)
        return false;
    int month = today.month + (int)chronicle->place.done++;
    Date first = {today.year + (month > count), month > count ? month - count : month, 1};
    int64_t time = calendar_nearest_time(calendar, first);

    /* A month that only leap years have may be missing. */
    if (calendar_date(calendar, time).month != first.month)
        return true;
    almanac_month(chronicle->call, time);

    g_autoptr(json_t) blocks = page_take_view(chronicle);

    write_month(page_text(chronicle, CALENDAR_PAGE), blocks);
    return true;
}

void months_end(Chronicle *chronicle)
{
    markup(page_text(chronicle, CALENDAR_PAGE), "</div>\n");
}
