#include "daemon/present/almanac.h"

#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/present/agenda.h"

enum { WEEKDAY_CHARS = 3 };

static const char *weekday_name(const Calendar *calendar, int64_t time)
{
    int weekday = calendar_weekday(calendar, time);

    return weekday < 0 ? NULL : calendar_weekday_name(calendar, weekday);
}

const char *almanac_day(Call *call, int64_t time, json_t *json)
{
    const Calendar *calendar = call_calendar(call);
    Date date = calendar_date(calendar, time);
    const char *weekday = weekday_name(calendar, time);
    const char *day_name = calendar_day_name(calendar, time);
    const char *era = calendar_era(calendar, time);
    const char *season = calendar_season(calendar, time);
    GString *line = g_string_new(NULL);

    put_date(call, json, time);
    json_put_number(json, "year", date.year);
    json_put_number(json, "month", date.month);
    json_put_number(json, "day", date.day);
    json_put_text(json, "weekday", weekday);
    json_put_text(json, "month_name", calendar_month_name(calendar, date.month));
    json_put_text(json, "day_name", day_name);
    json_put_text(json, "era", era);
    json_put_text(json, "season", season);
    g_string_printf(line, "%s%s%s", weekday ? weekday : "", weekday ? ", " : "",
                    time_text(call, time));
    if (day_name)
        g_string_append_printf(line, " · %s", day_name);
    if (era)
        g_string_append_printf(line, " · %s", era);
    if (season)
        g_string_append_printf(line, " · %s", season);

    json_t *moons = json_put_array(json, "moons");

    for (int moon = 0; moon < calendar_moon_count(calendar); moon++) {
        const char *name = calendar_moon_name(calendar, moon);
        const char *phase = calendar_moon_phase(calendar, moon, time);

        json_array_append_new(moons, json_pack("{ss ss}", "name", name, "phase", phase));
        g_string_append_printf(line, " · %s: %s", name, phase);
    }
    return call_keep(call, g_string_free(line, false));
}

static json_t *week_table(Call *call)
{
    const Calendar *calendar = call_calendar(call);
    g_autoptr(GString) titles = g_string_new(NULL);

    for (int weekday = 0; weekday < calendar_week_length(calendar); weekday++) {
        const char *name = calendar_weekday_name(calendar, weekday);
        g_autofree char *start =
            g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), WEEKDAY_CHARS + 1));

        if (g_utf8_strlen(name, -1) > WEEKDAY_CHARS + 1)
            *g_utf8_offset_to_pointer(start, WEEKDAY_CHARS) = '\0';
        g_string_append_printf(titles, "%s%s", weekday ? "\t" : "", start);
    }
    return view_table(call, titles->str);
}

static bool is_busy(const GArray *due, int64_t from, int64_t until)
{
    for (guint i = 0; i < due->len; i++)
        if (g_array_index(due, AgendaItem, i).what != AGENDA_QUIET_STEP &&
            g_array_index(due, AgendaItem, i).time >= from &&
            g_array_index(due, AgendaItem, i).time < until)
            return true;
    return false;
}

static void draw_weeks(Call *call, int64_t first, int days, const GArray *due)
{
    const Calendar *calendar = call_calendar(call);
    int64_t length = calendar_day_seconds(calendar);
    g_autoptr(GString) outside = g_string_new(NULL);
    json_t *table = NULL;
    json_t *row = NULL;

    for (int day = 1; day <= days; day++) {
        int64_t start = first + (day - 1) * length;
        int weekday = calendar_weekday(calendar, start);
        bool today = start == calendar_day_start(calendar, call->now);
        const char *cell = call_format(call, today ? "[%2d]%s" : " %2d%s", day,
                                       is_busy(due, start, start + length) ? "*" : "");

        if (weekday < 0) {
            g_string_append_printf(outside, " %s", cell);
            continue;
        }
        table = table ? table : week_table(call);
        if (!row || (int)json_array_size(row) > weekday)
            row = view_row(table, "");
        while (row && (int)json_array_size(row) < weekday)
            json_array_append_new(row, json_null());
        json_array_append_new(row, json_string(cell));
    }
    if (outside->len > 0)
        view_line(call, "Outside the week:%s", outside->str);
}

void almanac_month(Call *call, int64_t time)
{
    const Calendar *calendar = call_calendar(call);
    Date date = calendar_date(calendar, time);
    int days = calendar_month_days(calendar, date.year, date.month);
    int64_t first = calendar_nearest_time(calendar, (Date){date.year, date.month, 1});
    g_autoptr(GArray) due = agenda(call, first, first + days * calendar_day_seconds(calendar) - 1);

    json_put_number(call->output->result, "year", date.year);
    json_put_number(call->output->result, "month", date.month);
    json_put_text(call->output->result, "month_name", calendar_month_name(calendar, date.month));
    json_put_number(call->output->result, "days", days);
    if (page_is_first(call) && !view_is_csv(call)) {
        view_title(call, "%s %" G_GINT64_FORMAT, calendar_month_name(calendar, date.month),
                   date.year);
        draw_weeks(call, first, days, due);
    }
    agenda_list(call, due, (ListForm){.heading = "Falls due"});
}
