/* Reads, writes and adds durations. A day and a week are as long as the calendar makes them. */
#include "daemon/base/calendar/dates.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/definition.h"

#include <string.h>

typedef enum { YEAR, MONTH, WEEK, DAY, HOUR, MINUTE, SECOND, UNITS } Unit;

/* The first of each is the one that we write. */
static const char *const unit_names[UNITS][6] = {
    [YEAR] = {"year", "years", "y", "yr", "yrs"},
    [MONTH] = {"month", "months", "mo", "mos", "mon"},
    [WEEK] = {"week", "weeks", "w", "wk", "wks"},
    [DAY] = {"day", "days", "d"},
    [HOUR] = {"hour", "hours", "h", "hr", "hrs"},
    [MINUTE] = {"minute", "minutes", "min", "mins"},
    [SECOND] = {"second", "seconds", "s", "sec", "secs"},
};

/* For a week and what is shorter. */
static int64_t unit_seconds(const Calendar *calendar, Unit unit)
{
    const int64_t seconds[UNITS] = {
        [WEEK] = calendar->day_seconds * calendar->week_length,
        [DAY] = calendar->day_seconds,
        [HOUR] = calendar->hour_seconds,
        [MINUTE] = calendar->minute_seconds,
        [SECOND] = 1,
    };

    return seconds[unit];
}

/* Whether the product is within the limit for a number. */
static bool multiply(int64_t a, int64_t b, int64_t *product)
{
    return !__builtin_mul_overflow(a, b, product) && *product >= -LIMIT_NUMBER &&
           *product <= LIMIT_NUMBER;
}

/* Takes the characters of `set` that come next, and a space after them. */
static char *take(const char **at, const char *set)
{
    size_t length = strspn(*at, set);
    char *taken = g_strndup(*at, length);

    *at += length + ((*at)[length] == ' ');
    return taken;
}

static bool add_amount(const Calendar *calendar, Duration *duration, Unit unit, int64_t amount)
{
    int64_t *part = unit == MONTH ? &duration->months : &duration->seconds;

    if (unit == YEAR)
        part = &duration->years;
    if (unit >= WEEK && !multiply(amount, unit_seconds(calendar, unit), &amount))
        return false;
    *part += amount;
    return *part <= LIMIT_NUMBER;
}

/* Reads one number and its unit from the folded form of `text`. */
static bool read_part(const Calendar *calendar, const char *text, const char **at,
                      Duration *duration, GError **error)
{
    g_autofree char *digits = take(at, "0123456789,");
    g_autofree char *name = take(at, "abcdefghijklmnopqrstuvwxyz");
    g_autoptr(GError) cause = NULL;
    int64_t amount = 0;
    Unit unit = YEAR;

    while (unit < UNITS && !g_strv_contains(unit_names[unit], name))
        unit++;
    if (*digits && strcmp(name, "m") == 0)
        return text_refuse(error, ERROR_VALUE, text, "could be minutes or months; write min or mo");
    if (*digits && **at == '.')
        return text_refuse(error, ERROR_VALUE, text,
                           "has a fraction; use smaller units, as in 1d12h");
    if (unit == UNITS || (!text_to_number(digits, &amount, &cause) && cause->code != ERROR_LIMIT))
        return text_refuse(error, ERROR_VALUE, text,
                           "is not a duration; write one like 30min, 8h, 3d, 2w, 1mo or 1y");
    if (cause || !add_amount(calendar, duration, unit, amount))
        return text_refuse(error, ERROR_LIMIT, text,
                           "is past the limit for a duration, 10^15 seconds");
    return true;
}

bool duration_parse(const Calendar *calendar, const char *text, Duration *duration, GError **error)
{
    g_autofree char *folded = text_fold(text);
    const char *at = folded + (*folded == '+');
    Duration sum = {0};

    if (*at == '-')
        return text_refuse(error, ERROR_VALUE, text, "is negative; a duration is longer than zero");
    do {
        if (!read_part(calendar, text, &at, &sum, error))
            return false;
        at += strspn(at, ", ");
        if (g_str_has_prefix(at, "and "))
            at += strlen("and ");
    } while (*at);
    if (sum.years == 0 && sum.months == 0 && sum.seconds == 0)
        return text_refuse(error, ERROR_VALUE, text,
                           "is no time at all; a duration is longer than zero");
    *duration = sum;
    return true;
}

static bool add_months(const Calendar *calendar, int64_t *time, int64_t years, int64_t months)
{
    int64_t time_of_day;
    Date date;

    if (years == 0 && months == 0)
        return true;
    time_of_day = *time - calendar_day_start(calendar, *time);
    date = calendar_date(calendar, *time);
    if (!calendar_step(calendar, &date, years, months))
        return false;
    *time = calendar_nearest_time(calendar, date) + time_of_day;
    return true;
}

bool duration_add(const Calendar *calendar, int64_t time, Duration duration, int64_t count,
                  int64_t *result, GError **error)
{
    Duration all;

    if (!calendar_holds(calendar, time) || !multiply(duration.years, count, &all.years) ||
        !multiply(duration.months, count, &all.months) ||
        !multiply(duration.seconds, count, &all.seconds) ||
        !add_months(calendar, &time, all.years, all.months) ||
        !calendar_holds(calendar, time + all.seconds))
        return fail(error, ERROR_LIMIT, "that is past the calendar's limit of ±1,000,000 years");
    *result = time + all.seconds;
    return true;
}

static void append_amount(GString *text, int64_t amount, Unit unit)
{
    g_string_append_printf(text, "%s%s %s", text->len > 0 ? " " : "", text_number(amount).text,
                           unit_names[unit][ABS(amount) != 1]);
}

char *duration_spelled(const Calendar *calendar, int64_t seconds)
{
    GString *text = g_string_new(NULL);
    int shown = 0;

    for (Unit unit = DAY; unit < UNITS && shown < 2; unit++) {
        int64_t amount = seconds / unit_seconds(calendar, unit);

        if (amount == 0)
            continue;
        append_amount(text, amount, unit);
        seconds = ABS(seconds % unit_seconds(calendar, unit));
        shown++;
    }
    if (shown == 0)
        append_amount(text, 0, MINUTE);
    return g_string_free(text, FALSE);
}
