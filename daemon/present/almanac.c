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

const char *almanac_weekday(Call *call, int weekday)
{
    const char *name = calendar_weekday_name(call_calendar(call), weekday);

    if (g_utf8_strlen(name, -1) <= WEEKDAY_CHARS + 1)
        return name;
    return call_keep(call, g_utf8_substring(name, 0, WEEKDAY_CHARS));
}

static json_t *week_table(Call *call)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    for (int weekday = 0; weekday < calendar_week_length(call_calendar(call)); weekday++)
        g_string_append_printf(titles, "%s%s", weekday ? "\t" : "", almanac_weekday(call, weekday));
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

AlmanacMonth almanac_month_read(Call *call, int64_t time)
{
    const Calendar *calendar = call_calendar(call);
    Date date = calendar_date(calendar, time);
    int days = calendar_month_days(calendar, date.year, date.month);
    int64_t length = calendar_day_seconds(calendar);
    int64_t first = calendar_nearest_time(calendar, (Date){date.year, date.month, 1});
    AlmanacMonth month = {
        call_format(call, "%s %" G_GINT64_FORMAT, calendar_month_name(calendar, date.month),
                    date.year),
        g_array_new(false, false, sizeof(AlmanacDay)),
        agenda(call, first, first + days * length - 1),
    };

    for (int number = 1; number <= days; number++) {
        int64_t start = first + (number - 1) * length;
        AlmanacDay day = {number, calendar_weekday(calendar, start),
                          start == calendar_day_start(calendar, call->now),
                          is_busy(month.due, start, start + length)};

        g_array_append_val(month.days, day);
    }
    return month;
}

void almanac_month_clear(AlmanacMonth *month)
{
    g_clear_pointer(&month->days, g_array_unref);
    g_clear_pointer(&month->due, g_array_unref);
}

static void draw_weeks(Call *call, const GArray *days)
{
    g_autoptr(GString) outside = g_string_new(NULL);
    json_t *table = NULL;
    json_t *row = NULL;

    for (guint i = 0; i < days->len; i++) {
        AlmanacDay day = g_array_index(days, AlmanacDay, i);
        int weekday = day.weekday;
        const char *cell =
            call_format(call, day.today ? "[%2d]%s" : " %2d%s", day.number, day.busy ? "*" : "");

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
    g_auto(AlmanacMonth) month = almanac_month_read(call, time);

    json_put_number(call->output->result, "year", date.year);
    json_put_number(call->output->result, "month", date.month);
    json_put_text(call->output->result, "month_name", calendar_month_name(calendar, date.month));
    json_put_number(call->output->result, "days", month.days->len);
    if (page_is_first(call) && !view_is_csv(call)) {
        view_title(call, "%s", month.title);
        draw_weeks(call, month.days);
    }
    agenda_list(call, month.due, (ListForm){.heading = "Falls due"});
}
