/* Writing dates, and the real world's time. */
#include "daemon/base/calendar/dates.h"

#include "common/error.h"
#include "common/text.h"

#include <inttypes.h>

char *date_numeric(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);

    return g_strdup_printf("%s%04" PRId64 "-%02d-%02d", date.year < 0 ? "-" : "", ABS(date.year),
                           date.month, date.day);
}

char *date_clock(const Calendar *calendar, int64_t time)
{
    int64_t seconds = time - calendar_day_start(calendar, time);
    int64_t hour = calendar_hour_seconds(calendar);

    return g_strdup_printf("%02" PRId64 ":%02" PRId64, seconds / hour,
                           seconds % hour / calendar_minute_seconds(calendar));
}

char *date_spelled(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    int64_t seconds = time - calendar_day_start(calendar, time);
    int64_t odd_seconds = seconds % calendar_minute_seconds(calendar);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%d %s %" PRId64, date.day, calendar_month_name(calendar, date.month),
                    date.year);
    if (seconds > 0) {
        g_autofree char *clock = date_clock(calendar, time);

        g_string_append_printf(text, " %s", clock);
    }
    if (odd_seconds > 0)
        g_string_append_printf(text, ":%02" PRId64, odd_seconds);
    return g_string_free(text, FALSE);
}

/* GLib wants the time of day, and its seconds; people leave them out. */
static char *with_seconds(const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    GString *full = g_string_new(trimmed);
    const size_t date_end = sizeof "2026-01-01" - 1;
    const size_t minutes_end = sizeof "2026-01-01T00:00" - 1;

    if (full->len == date_end)
        g_string_append(full, "T00:00");
    if (full->len >= minutes_end && full->str[minutes_end - 3] == ':' &&
        full->str[minutes_end] != ':')
        g_string_insert(full, (gssize)minutes_end, ":00");
    return g_string_free(full, FALSE);
}

bool real_time_parse(const char *text, int64_t *seconds, GError **error)
{
    g_autofree char *full = with_seconds(text);
    g_autoptr(GTimeZone) local = g_time_zone_new_local();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(full, local);

    if (!time)
        return text_refuse(error, ERROR_VALUE, text,
                           "is not a real-world time; write one like 2026-01-01T18:00:00Z");
    *seconds = g_date_time_to_unix(time);
    return true;
}

char *real_time_text(int64_t seconds)
{
    const int64_t first = INT64_C(-62135596800); /* GLib's years run from 1 to 9999 */
    const int64_t last = INT64_C(253402300799);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(CLAMP(seconds, first, last));

    return g_date_time_format_iso8601(time);
}
