/*
 * Converts between game time and dates.
 *
 * A tally counts days, weekdays or months from the start of year 1, and is negative before it. A
 * year's index is its distance from year 1, which hides whether the calendar has a year 0.
 */
#include "daemon/base/calendar/calendar.h"

#include "common/error.h"
#include "common/text.h"
#include "daemon/base/arithmetic.h"
#include "daemon/base/calendar/leap.h"

#include <inttypes.h>

void calendar_free(Calendar *calendar)
{
    if (!calendar)
        return;
    g_ptr_array_unref(calendar->memory);
    g_free(calendar);
}

char *calendar_fold_name(const char *name)
{
    /* Folding can make punctuation, as of "…". The second one tidies the spaces. */
    g_autofree char *spaced = g_strdelimit(text_fold(name), ",./-", ' ');

    return text_fold(spaced);
}

const char *calendar_name(const Calendar *calendar)
{
    return calendar->name;
}

int64_t calendar_day_seconds(const Calendar *calendar)
{
    return calendar->day_seconds;
}

int64_t calendar_hour_seconds(const Calendar *calendar)
{
    return calendar->hour_seconds;
}

int64_t calendar_minute_seconds(const Calendar *calendar)
{
    return calendar->minute_seconds;
}

int calendar_month_count(const Calendar *calendar)
{
    return calendar->month_count;
}

static const Month *month_at(const Calendar *calendar, int month)
{
    g_assert(month >= 1 && month <= calendar->month_count);
    return &calendar->months[month - 1];
}

const char *calendar_month_name(const Calendar *calendar, int month)
{
    return month_at(calendar, month)->name;
}

bool calendar_month_is_festival(const Calendar *calendar, int month)
{
    return month_at(calendar, month)->festival;
}

int calendar_week_length(const Calendar *calendar)
{
    return calendar->week_length;
}

const char *calendar_weekday_name(const Calendar *calendar, int weekday)
{
    return weekday >= 0 && weekday < calendar->week_length ? calendar->weekdays[weekday] : NULL;
}

/* ---- Months ---- */

/* What a month of that many days counts for, its extra days aside. */
static int plain_tally(const Month *month, int days, Tally tally)
{
    if (tally == TALLY_MONTHS)
        return !month->festival && days > 0;
    return tally == TALLY_WEEKDAYS && month->outside_week ? 0 : days;
}

static int extra_tally(const ExtraDay *extra, Tally tally)
{
    return tally == TALLY_DAYS || (tally == TALLY_WEEKDAYS && !extra->outside_week);
}

static int plain_days(const Month *month, int64_t year)
{
    bool leaps = month->leap_days != 0 && leap_rule_holds(month->leap, year);

    return month->days + (leaps ? month->leap_days : 0);
}

static int month_tally(const Month *month, int64_t year, Tally tally)
{
    int count = plain_tally(month, plain_days(month, year), tally);

    for (int i = 0; i < month->extra_count; i++)
        if (leap_rule_holds(month->extras[i].leap, year))
            count += extra_tally(&month->extras[i], tally);
    return count;
}

int calendar_month_days(const Calendar *calendar, int64_t year, int month)
{
    return month_tally(month_at(calendar, month), year, TALLY_DAYS);
}

/* ---- Years ---- */

static int64_t index_of_year(const Calendar *calendar, int64_t year)
{
    return year > 0 || calendar->year_zero ? year - 1 : year;
}

static int64_t year_at_index(const Calendar *calendar, int64_t index)
{
    return index >= 0 || calendar->year_zero ? index + 1 : index;
}

/* The tally from the start of year 1 to the start of another year. */
static int64_t tally_to_year(const Calendar *calendar, int64_t index, Tally tally)
{
    int64_t year = year_at_index(calendar, index);
    int64_t from = index >= 0 || calendar->year_zero ? 1 : 0;
    int64_t count = index * calendar->common_year[tally];

    for (int i = 0; i < calendar->gain_count; i++)
        count +=
            calendar->gains[i].amount[tally] * leap_rule_count(calendar->gains[i].leap, from, year);
    return count;
}

static int64_t tally_to_month(const Calendar *calendar, Date date, Tally tally)
{
    int64_t count = tally_to_year(calendar, index_of_year(calendar, date.year), tally);

    for (int i = 0; i < date.month - 1; i++)
        count += month_tally(&calendar->months[i], date.year, tally);
    return count;
}

/* The index of the year in which a tally is reached. A first guess from the mean year is off by
 * less than one leap cycle, however far away the year is, so the search around it is short. */
static int64_t index_at_tally(const Calendar *calendar, int64_t count, Tally tally)
{
    int64_t low = (int64_t)((double)count / calendar->mean_year[tally]);
    int64_t high = low + 1;

    while (tally_to_year(calendar, low, tally) > count)
        low -= high - low;
    while (tally_to_year(calendar, high, tally) <= count)
        high += high - low;
    while (high - low > 1) {
        int64_t middle = low + (high - low) / 2;

        if (tally_to_year(calendar, middle, tally) <= count)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* The month in which a tally is reached, with what is left over as its day. */
static Date date_at_tally(const Calendar *calendar, int64_t count, Tally tally)
{
    int64_t index = index_at_tally(calendar, count, tally);
    int64_t rest = count - tally_to_year(calendar, index, tally);
    Date date = {.year = year_at_index(calendar, index)};

    for (date.month = 1;; date.month++) {
        int length = month_tally(month_at(calendar, date.month), date.year, tally);

        if (rest < length)
            break;
        rest -= length;
    }
    date.day = (int)rest + 1;
    return date;
}

static void add_gain(Calendar *calendar, const LeapRule *leap, Tally tally, int amount)
{
    int i = 0;

    if (amount == 0)
        return;
    while (i < calendar->gain_count && calendar->gains[i].leap != leap)
        i++;
    calendar->gain_count = MAX(calendar->gain_count, i + 1);
    calendar->gains[i].leap = leap;
    calendar->gains[i].amount[tally] += amount;
    calendar->mean_year[tally] += (double)amount * leap->before[leap->cycle] / leap->cycle;
}

static void add_month(Calendar *calendar, const Month *month, Tally tally)
{
    int common = plain_tally(month, month->days, tally);

    calendar->common_year[tally] += common;
    calendar->mean_year[tally] += common;
    add_gain(calendar, month->leap, tally,
             plain_tally(month, month->days + month->leap_days, tally) - common);
    for (int i = 0; i < month->extra_count; i++)
        add_gain(calendar, month->extras[i].leap, tally, extra_tally(&month->extras[i], tally));
}

void calendar_prepare(Calendar *calendar, int64_t epoch_year, int first_weekday)
{
    int most_gains = calendar->month_count;
    int64_t first_index = index_of_year(calendar, -CALENDAR_MAX_YEARS);

    for (int i = 0; i < calendar->month_count; i++)
        most_gains += calendar->months[i].extra_count;
    calendar->gains = calendar_keep(calendar, g_new0(Gain, most_gains));
    for (int i = 0; i < calendar->month_count; i++)
        for (Tally tally = 0; tally < TALLY_KINDS; tally++)
            add_month(calendar, &calendar->months[i], tally);

    calendar->weekday_shift =
        first_weekday -
        tally_to_year(calendar, index_of_year(calendar, epoch_year), TALLY_WEEKDAYS);
    calendar->first_time = tally_to_year(calendar, first_index, TALLY_DAYS) * calendar->day_seconds;
    calendar->end_time =
        tally_to_year(calendar, CALENDAR_MAX_YEARS, TALLY_DAYS) * calendar->day_seconds;
}

/* ---- Dates and times ---- */

bool calendar_holds(const Calendar *calendar, int64_t time)
{
    return time >= calendar->first_time && time < calendar->end_time;
}

int64_t calendar_day_start(const Calendar *calendar, int64_t time)
{
    return time - floor_mod(time, calendar->day_seconds);
}

Date calendar_date(const Calendar *calendar, int64_t time)
{
    /* A damaged file may hold any time, and must not make the search overflow. */
    time = CLAMP(time, calendar->first_time, calendar->end_time);
    return date_at_tally(calendar, floor_div(time, calendar->day_seconds), TALLY_DAYS);
}

static bool holds_year(int64_t year)
{
    return year >= -CALENDAR_MAX_YEARS && year <= CALENDAR_MAX_YEARS;
}

static int64_t time_of(const Calendar *calendar, Date date)
{
    return (tally_to_month(calendar, date, TALLY_DAYS) + date.day - 1) * calendar->day_seconds;
}

bool calendar_time(const Calendar *calendar, Date date, int64_t *time, GError **error)
{
    const char *name;
    int days;

    if (!holds_year(date.year))
        return fail(error, ERROR_VALUE, "years are limited to ±1,000,000");
    if (date.year == 0 && !calendar->year_zero)
        return fail(error, ERROR_VALUE, "this calendar has no year 0; the year before 1 is -1");
    if (date.month < 1 || date.month > calendar->month_count)
        return fail(error, ERROR_VALUE, "there is no month %d; months run from 1 to %d", date.month,
                    calendar->month_count);
    name = calendar_month_name(calendar, date.month);
    days = calendar_month_days(calendar, date.year, date.month);
    if (days == 0)
        return fail(error, ERROR_VALUE, "%s comes only in leap years, and %" PRId64 " is not one",
                    name, date.year);
    if (date.day < 1 || date.day > days)
        return fail(error, ERROR_VALUE, "%s %" PRId64 " has %d day%s, so there is no day %d", name,
                    date.year, days, days == 1 ? "" : "s", date.day);
    *time = time_of(calendar, date);
    return true;
}

int64_t calendar_nearest_time(const Calendar *calendar, Date date)
{
    int days;

    date.year = CLAMP(date.year, -CALENDAR_MAX_YEARS, CALENDAR_MAX_YEARS);
    if (date.year == 0 && !calendar->year_zero)
        date.year = 1;
    date.month = CLAMP(date.month, 1, calendar->month_count);
    days = calendar_month_days(calendar, date.year, date.month);
    /* A month that this year lacks gives day 0, which is the last day of the month before. The MAX
     * keeps that from falling in the year before. */
    date.day = MIN(MAX(date.day, 1), days);
    return MAX(time_of(calendar, date), time_of(calendar, (Date){date.year, 1, 1}));
}

bool calendar_step(const Calendar *calendar, Date *date, int64_t years, int64_t months)
{
    int64_t count;
    int day = date->day;

    date->year = year_at_index(calendar, index_of_year(calendar, date->year) + years);
    if (months == 0 || !holds_year(date->year))
        return holds_year(date->year);
    count = tally_to_month(calendar, *date, TALLY_MONTHS) + months;
    /* From a festival, the month that follows is one step away. */
    if (months > 0 && !month_tally(month_at(calendar, date->month), date->year, TALLY_MONTHS))
        count--;
    if (ABS((double)count / calendar->mean_year[TALLY_MONTHS]) > 2.0 * CALENDAR_MAX_YEARS)
        return false;
    *date = date_at_tally(calendar, count, TALLY_MONTHS);
    date->day = day;
    return holds_year(date->year);
}

/* ---- Days ---- */

/* The extra day that a date is, or NULL. *passed counts earlier ones that are outside the week. */
static const ExtraDay *find_extra(const Month *month, Date date, int *passed)
{
    int days = plain_days(month, date.year);
    int added = 0;

    *passed = 0;
    for (int i = 0; i < month->extra_count; i++) {
        const ExtraDay *extra = &month->extras[i];
        int day = MIN(extra->after, days) + added + 1;

        if (!leap_rule_holds(extra->leap, date.year))
            continue;
        if (day >= date.day)
            return day == date.day ? extra : NULL;
        added++;
        *passed += extra->outside_week;
    }
    return NULL;
}

const char *calendar_day_name(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    int passed;
    const ExtraDay *extra = find_extra(month_at(calendar, date.month), date, &passed);

    return extra ? extra->name : NULL;
}

int calendar_weekday(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    const Month *month = month_at(calendar, date.month);
    int passed;
    const ExtraDay *extra = find_extra(month, date, &passed);
    int64_t first = month->first_weekday;

    if (month->outside_week || (extra && extra->outside_week))
        return -1;
    if (first < 0)
        first = tally_to_month(calendar, date, TALLY_WEEKDAYS) + calendar->weekday_shift;
    return (int)floor_mod(first + date.day - 1 - passed, calendar->week_length);
}
