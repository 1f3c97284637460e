#include "daemon/import/calendar/fantasy_calendar.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/arithmetic.h"
#include "daemon/import/calendar/fantasy_events.h"
#include "daemon/import/calendar/fantasy_secrets.h"

#include <math.h>
#include <string.h>

enum { SEASONS_SLACK_DAYS = 2 };

static bool has_year_zero(const Foreign *foreign)
{
    return json_get_flag(foreign->file->definition, "year_zero");
}

/* The start of the day that the tool calls epoch 0. */
static int64_t first_day(const Foreign *foreign)
{
    return calendar_nearest_time(foreign->file->calendar, (Date){!has_year_zero(foreign), 1, 1});
}

static Date read_date(Foreign *foreign, const Node *node)
{
    return (Date){foreign_number(foreign, node, "year", 1),
                  foreign_number(foreign, node, "timespan", 0) + 1,
                  foreign_number(foreign, node, "day", 1)};
}

/* ---- The year ---- */

static void read_month(Foreign *foreign, const Node *node, GHashTable *taken)
{
    g_autofree char *name =
        foreign_unique_name(foreign, taken, foreign_text(foreign, node, "name"), "Month");
    json_t *month = foreign_add(foreign, "months", name);
    int length = foreign_number(foreign, node, "length", 0);
    int interval = foreign_number(foreign, node, "interval", 1);

    document_require(foreign->document, node, "length");
    json_put_number(month, "days", interval == 1 ? length : 0);
    if (interval != 1 || length == 0)
        json_put_number(month, "leap_days", length);
    if (interval != 1)
        json_object_set_new(month, "leap",
                            json_pack("{si si}", "every", interval, "offset",
                                      foreign_number(foreign, node, "offset", 0)));
    if (strcmp(foreign_text(foreign, node, "type"), "intercalary") == 0)
        json_put_flag(month, "outside_week", true);
    if (foreign_child(node, "week"))
        foreign_leave_out(foreign, "%s has the calendar's week, not its own", name);
}

/*
 * One term of an interval like "400,!100,+4". In a leap month the tool counts the month's returns,
 * not years.
 */
static json_t *read_leap_term(Foreign *foreign, const Node *leap_day, const json_t *month,
                              const char *term)
{
    const json_t *leap = json_object_get(month, "leap");
    int64_t stride = MAX(json_get_number(leap, "every"), 1);
    int64_t first = floor_mod(json_get_number(leap, "offset"), stride);
    int64_t offset = strchr(term, '+') ? 0 : foreign_number(foreign, leap_day, "offset", 0);
    int64_t every = 0;

    if (!text_to_number(term + strspn(term, " !+"), &every, NULL) || every < 1 ||
        every > FOREIGN_MAX_NUMBER) {
        document_wrong(foreign->document, node_child(leap_day, "interval"), "like 400,!100,4");
        every = 1;
    }
    if (first > 0 && !has_year_zero(foreign))
        first -= stride;
    every *= stride;
    return json_pack("{sI sI sb}", "every", (json_int_t)every, "offset",
                     (json_int_t)floor_mod(offset * stride + first, every), "leap",
                     !strchr(term, '!'));
}

/* The rarest term comes first, since the first that fits a year decides. */
static json_t *read_interval(Foreign *foreign, const Node *leap_day, const json_t *month)
{
    const char *interval = foreign_text(foreign, leap_day, "interval");
    g_auto(GStrv) terms = g_strsplit(*interval ? interval : "1", ",", LIMIT_NAME_CHARS);
    json_t *tests = json_array();

    for (char **term = terms; *term; term++) {
        json_t *test = read_leap_term(foreign, leap_day, month, *term);
        size_t place = 0;

        while (json_get_number(json_array_get(tests, place), "every") >=
               json_get_number(test, "every"))
            place++;
        json_array_insert_new(tests, place, test);
    }
    return tests;
}

static void read_leap_day(Foreign *foreign, const Node *node)
{
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Leap day");
    json_t *month = json_array_get(json_object_get(foreign->file->definition, "months"),
                                   foreign_number(foreign, node, "timespan", 0));
    json_t *days = json_object_get(month, "extra_days");
    int64_t length = json_get_number(month, "days") + json_get_number(month, "leap_days");
    int after = foreign_number(foreign, node, "day", 0);
    json_t *day;

    if (!month) {
        document_mistake(foreign->document, node, "%s is in a month that does not exist", name);
        return;
    }
    day = json_pack("{ss so}", "name", name, "leap", read_interval(foreign, node, month));
    json_array_append_new(days ? days : json_put_array(month, "extra_days"), day);
    if (foreign_flag(foreign, node, "intercalary")) {
        json_put_number(day, "after", CLAMP(after, 0, length));
        json_put_flag(day, "outside_week", true);
    }
    if (foreign_flag(foreign, node, "not_numbered"))
        foreign_leave_out(foreign,
                          "%s has a number here, so later days of its month count one more", name);
    if (foreign_flag(foreign, node, "adds_week_day"))
        foreign_leave_out(foreign, "%s adds a day to its month, but no weekday of its own", name);
}

static void read_year(Foreign *foreign, const Node *root, const Node *data)
{
    json_t *definition = foreign->file->definition;
    const Node *year = node_child(data, "year_data");
    g_autofree char *name = foreign_name(foreign_text(foreign, root, "name"), "Calendar");
    g_autoptr(GHashTable) taken = foreign_name_set();

    json_put_text(definition, "name", name);
    json_put_flag(definition, "year_zero",
                  foreign_flag(foreign, data, "settings.year_zero_exists"));
    json_put_number(definition, "epoch_year", !has_year_zero(foreign));
    foreign_set_week(foreign, foreign_items(foreign, year, "global_week"),
                     foreign_number(foreign, year, "first_day", 1) - 1);
    json_put_flag(definition, "restart_week",
                  !document_flag(foreign->document, foreign_child(year, "overflow"), true));
    for (const Node *item = foreign_items(foreign, year, "timespans"); item; item = item->next)
        read_month(foreign, item, taken);
    for (const Node *item = foreign_items(foreign, year, "leap_days"); item; item = item->next)
        read_leap_day(foreign, item);
    json_object_set_new(definition, "day",
                        json_pack("{si si}", "hours",
                                  foreign_number(foreign, data, "clock.hours", 24), "minutes",
                                  foreign_number(foreign, data, "clock.minutes", 60)));
}

/* ---- Today ---- */

static bool check_epoch(Foreign *foreign, const Node *today, GError **error)
{
    const CalendarFile *file = foreign->file;
    int64_t theirs = document_number(foreign->document, foreign_child(today, "epoch"),
                                     -LIMIT_NUMBER, LIMIT_NUMBER, 0);
    int64_t ours =
        floor_div(file->today - first_day(foreign), calendar_day_seconds(file->calendar));

    return theirs == 0 || theirs == ours ||
           fail(error, ERROR_FILE,
                "%s: its epoch makes today day %s, but its months and leap days make it day %s, so "
                "weekdays and moons could differ here; to take it anyway, set dynamic_data.epoch "
                "to 0",
                foreign->name, text_number(theirs).text, text_number(ours).text);
}

static bool read_today(Foreign *foreign, const Node *today, GError **error)
{
    const Calendar *calendar = foreign->file->calendar;
    int64_t seconds =
        foreign_number(foreign, today, "hour", 0) * calendar_hour_seconds(calendar) +
        foreign_number(foreign, today, "minute", 0) * calendar_minute_seconds(calendar);

    return !today || (foreign_set_today(foreign, read_date(foreign, today), seconds, error) &&
                      check_epoch(foreign, today, error));
}

/* ---- Seasons, moons and eras ---- */

static void add_season(Foreign *foreign, const Node *node, Date start)
{
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Season");

    foreign_add_season(foreign, name, start.month, start.day);
}

static double season_days(Foreign *foreign, const Node *season)
{
    return foreign_real(foreign, season, "transition_length") +
           foreign_real(foreign, season, "duration");
}

/* These follow one another by their lengths, from `offset` days after epoch 0. */
static void read_periodic_seasons(Foreign *foreign, const Node *first, double offset)
{
    const Calendar *calendar = foreign->file->calendar;
    int64_t day = calendar_day_seconds(calendar);
    int64_t year = calendar_date(calendar, foreign->file->today).year;
    int64_t opens = calendar_nearest_time(calendar, (Date){year, 1, 1});
    int64_t year_days = 0;
    double start = offset - (double)floor_div(opens - first_day(foreign), day);
    double cycle = 0;

    for (int month = 1; month <= calendar_month_count(calendar); month++)
        year_days += calendar_month_days(calendar, year, month);
    for (const Node *item = first; item; item = item->next)
        cycle += season_days(foreign, item);
    if (cycle < 1 || fabs(cycle - (double)year_days) > SEASONS_SLACK_DAYS) {
        foreign_leave_out(foreign, "The seasons are left out: they do not keep step with the year");
        return;
    }
    for (const Node *item = first; item; item = item->next) {
        int64_t days = (int64_t)ceil(start - floor(start / cycle) * cycle);

        add_season(foreign, item, calendar_date(calendar, opens + days * day));
        start += season_days(foreign, item);
    }
    foreign_leave_out(foreign, "The seasons start every year on the days that they do this year");
}

static void read_seasons(Foreign *foreign, const Node *seasons)
{
    const Node *first = foreign_items(foreign, seasons, "data");

    if (first && foreign_flag(foreign, seasons, "global_settings.periodic_seasons"))
        read_periodic_seasons(foreign, first,
                              foreign_real(foreign, seasons, "global_settings.season_offset"));
    else
        for (const Node *item = first; item; item = item->next)
            add_season(foreign, item, read_date(foreign, item));
    if (foreign_flag(foreign, seasons, "global_settings.enable_weather"))
        foreign_leave_out(foreign, "The weather is left out");
}

static void read_moon(Foreign *foreign, const Node *node, bool hidden)
{
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Moon");
    json_t *moon;

    if (hidden || foreign_flag(foreign, node, "hidden")) {
        foreign_leave_out(foreign, "The moon %s is left out: it is hidden from players", name);
    } else if (foreign_flag(foreign, node, "custom_phase")) {
        foreign_leave_out(foreign, "The moon %s is left out: its phases are set by hand", name);
    } else {
        moon = foreign_add(foreign, "moons", name);
        json_object_set_new(moon, "cycle", json_real(foreign_real(foreign, node, "cycle")));
        json_object_set_new(moon, "shift", json_real(foreign_real(foreign, node, "shift")));
    }
}

static void read_era(Foreign *foreign, const Node *node, bool hidden)
{
    const Calendar *calendar = foreign->file->calendar;
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Era");
    Date written = read_date(foreign, foreign_child(node, "date"));
    Date start = calendar_date(calendar, calendar_nearest_time(calendar, written));
    bool has_start = !foreign_flag(foreign, node, "settings.starting_era");
    json_t *era;

    if (hidden ||
        (has_start && fantasy_hides_time(foreign, calendar_nearest_time(calendar, start)))) {
        foreign_leave_out(foreign, "The era %s is left out: it is hidden from players", name);
        return;
    }
    era = foreign_add(foreign, "eras", name);
    if (has_start) {
        json_put_number(era, "year", start.year);
        json_put_text(era, "month", calendar_month_name(calendar, start.month));
        json_put_number(era, "day", start.day);
    }
    if (foreign_flag(foreign, node, "settings.restart"))
        foreign_leave_out(foreign, "Years count on through %s, and do not restart", name);
    if (foreign_flag(foreign, node, "settings.ends_year"))
        foreign_leave_out(foreign, "The year in which %s begins is not cut short", name);
}

static void read_sky(Foreign *foreign, const Node *data)
{
    bool hide_moons = foreign_flag(foreign, data, "settings.hide_moons");
    bool hide_eras = foreign_flag(foreign, data, "settings.hide_eras");

    read_seasons(foreign, foreign_child(data, "seasons"));
    for (const Node *item = foreign_items(foreign, data, "moons"); item; item = item->next)
        read_moon(foreign, item, hide_moons);
    for (const Node *item = foreign_items(foreign, data, "eras"); item; item = item->next)
        read_era(foreign, item, hide_eras);
    if (foreign_child(data, "cycles.data"))
        foreign_leave_out(foreign, "The cycles of named years are left out");
}

bool fantasy_calendar_read(Foreign *foreign, GError **error)
{
    const Node *root = document_root(foreign->document);
    const Node *data = node_child(root, "static_data");

    document_require(foreign->document, root, "static_data.year_data.timespans");
    read_year(foreign, root, data);
    if (!foreign_build(foreign, error) ||
        !read_today(foreign, foreign_child(root, "dynamic_data"), error))
        return false;
    read_sky(foreign, data);
    fantasy_events_read(foreign);
    return foreign_build(foreign, error);
}
