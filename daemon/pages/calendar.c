/* The year ahead, month by month. */
#include "daemon/engine/time/game_time.h"
#include "daemon/pages/private.h"
#include "daemon/present/agenda.h"
#include "daemon/present/almanac.h"

/* What falls due more often than this in a month is listed once. */
enum { MOST_REPEATS = 5 };

static int repeats_of(const GArray *due, Id record)
{
    int count = 0;

    for (guint i = 0; i < due->len; i++)
        count += g_array_index(due, AgendaItem, i).record == record;
    return count;
}

static void write_day(GString *out, const char *element, AlmanacDay day)
{
    markup(out, "<%s class=\"%s %s\">%d</%s>", element, day.today ? "today" : "",
           day.busy ? "busy" : "", day.number, element);
}

static void write_weeks(Call *call, GString *out, const GArray *days)
{
    int column = -1; /* the next to fill; -1 before the table */

    for (guint i = 0; i < days->len; i++) {
        AlmanacDay day = g_array_index(days, AlmanacDay, i);

        if (day.weekday < 0)
            continue;
        if (column < 0) {
            markup(out, "<table class=\"weeks\">\n<tr>");
            for (column = 0; column < calendar_week_length(call_calendar(call)); column++)
                markup(out, "<th>%s</th>", almanac_weekday(call, column));
        }
        if (column > day.weekday) {
            markup(out, "</tr>\n<tr>");
            column = 0;
        }
        for (; column < day.weekday; column++)
            markup(out, "<td></td>");
        write_day(out, "td", day);
        column++;
    }
    if (column >= 0)
        markup(out, "</tr>\n</table>\n");
}

static void write_days_outside(GString *out, const GArray *days)
{
    bool any = false;

    for (guint i = 0; i < days->len; i++) {
        AlmanacDay day = g_array_index(days, AlmanacDay, i);

        if (day.weekday >= 0)
            continue;
        markup(out, any ? " " : "<p class=\"outside\">Outside the week: ");
        write_day(out, "span", day);
        any = true;
    }
    if (any)
        markup(out, "</p>\n");
}

static void write_due(Chronicle *chronicle, GString *out, const GArray *due)
{
    Call *call = chronicle->call;
    g_autoptr(GHashTable) listed = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (guint i = 0; i < due->len; i++) {
        AgendaItem *item = &g_array_index(due, AgendaItem, i);
        const char *every = value_text(call, item->record, KEY_EVERY);

        if (item->what == AGENDA_QUIET_STEP || g_hash_table_contains(listed, &item->record))
            continue;
        bool often = every && kind_of(call, item->record)->repeats_surely &&
                     repeats_of(due, item->record) > MOST_REPEATS;

        if (often)
            g_hash_table_add(listed, &item->record);
        markup(out, "<p class=\"due\"><span>%s%s</span>",
               often ? call_format(call, "Every %s from ", every) : "",
               time_text(call, item->time));
        page_write_names(chronicle, out, item->text,
                         (Id[]){value_number(call, item->record, KEY_OWNER), 0});
        markup(out, "</p>\n");
    }
}

static void write_month(Chronicle *chronicle, int64_t time)
{
    g_auto(AlmanacMonth) month = almanac_month_read(chronicle->call, time);
    GString *out = page_text(chronicle, CALENDAR_PAGE);

    markup(out, "<section class=\"card\">\n<h2>%s</h2>\n", month.title);
    write_weeks(chronicle->call, out, month.days);
    write_days_outside(out, month.days);
    write_due(chronicle, out, month.due);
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
    if (calendar_date(calendar, time).month == first.month)
        write_month(chronicle, time);
    return true;
}

void months_end(Chronicle *chronicle)
{
    markup(page_text(chronicle, CALENDAR_PAGE), "</div>\n");
}
