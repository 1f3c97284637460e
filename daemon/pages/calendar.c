/* The year ahead, month by month. */
#include "daemon/engine/time/game_time.h"
#include "daemon/pages/parts.h"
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

static void write_due(Page *page, const GArray *due)
{
    Call *call = page->call;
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
        markup(page->out, "<p class=\"due\"><span>%s%s</span>",
               often ? call_format(call, "Every %s from ", every) : "",
               time_text(call, item->time));
        page_write_names(page, item->text, (Id[]){value_number(call, item->record, KEY_OWNER), 0});
        markup(page->out, "</p>\n");
    }
}

static void write_month(Page *page, int64_t time)
{
    g_auto(AlmanacMonth) month = almanac_month_read(page->call, time);

    markup(page->out, "<section class=\"card\">\n<h2>%s</h2>\n", month.title);
    write_weeks(page->call, page->out, month.days);
    write_days_outside(page->out, month.days);
    write_due(page, month.due);
    markup(page->out, "</section>\n");
}

static void write_head(Page *page)
{
    Call *call = page->call;

    markup(page->out,
           "<p class=\"kicker\">%s</p>\n<h1>The year ahead</h1>\n<p class=\"dim\">%s</p>\n",
           calendar_name(call_calendar(call)), almanac_day(call, page->now, call->output->result));
}

static bool next_month(Page *page)
{
    const Calendar *calendar = call_calendar(page->call);
    Date today = calendar_date(calendar, page->now);
    int count = calendar_month_count(calendar);

    if (page->progress.done >= count)
        return false;
    int month = today.month + (int)page->progress.done++;
    Date first = {today.year + (month > count), month > count ? month - count : month, 1};
    int64_t time = calendar_nearest_time(calendar, first);

    /* A month that only leap years have may be missing. */
    if (calendar_date(calendar, time).month == first.month)
        write_month(page, time);
    return true;
}

static const Part head_part = {.write = write_head};
static const Part months_part = {.name = "months",
                                 .open = "<div class=\"cards months\">\n",
                                 .close = "</div>\n",
                                 .next = next_month,
                                 .rows = 24};

const Layout calendar_layout = {
    .path = CALENDAR_PAGE, .title = "Calendar", .parts = PARTS(&head_part, &months_part)};
