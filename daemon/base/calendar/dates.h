/* Dates and durations as people write them. */
#pragma once

#include "daemon/base/calendar/calendar.h"

/* Years and months depend on where they start; the rest is seconds. No part is negative. */
typedef struct {
    int64_t years;
    int64_t months;
    int64_t seconds;
} Duration;

/* Reads "Y-M-D" or a date spelled with month names, and a time if one follows. */
bool date_parse(const Calendar *calendar, const char *text, int64_t *time, GError **error);

/* The order of a date's parts. DATE_USUAL is Y-M-D in numbers, and day before year in words. */
typedef enum { DATE_USUAL, DATE_YMD, DATE_DMY, DATE_MDY } DateOrder;

/* date_parse() for dates in a known order, whose numbers may be parted by - / or a point. */
bool date_parse_ordered(const Calendar *calendar, const char *text, DateOrder order, int64_t *time,
                        GError **error);

/* The days that a text stands for: one date, a month such as "March 1492" or "1492-03", or a year.
 * *until is the start of the day after them. A year of a period has three digits or more, so that
 * "March 5" is not taken for one. */
bool period_parse(const Calendar *calendar, const char *text, int64_t *from, int64_t *until,
                  GError **error);

/* Whether text starts as three numbers with - / or a point between, so that order matters. */
bool date_is_numeric(const char *text);

/* "0870-03-01" */
char *date_numeric(const Calendar *calendar, int64_t time);

/* "08:00" */
char *date_clock(const Calendar *calendar, int64_t time);

/* "1 March 870", with " 08:00" unless it is midnight. date_parse() reads it back. */
char *date_spelled(const Calendar *calendar, int64_t time);

/* Reads "30min", "8h", "2w", "1mo", "1d12h" or "3 days", longer than zero. A week is the
 * calendar's own. */
bool duration_parse(const Calendar *calendar, const char *text, Duration *duration, GError **error);

/*
 * `time` plus `count` times a duration; `count` may be negative. A month step keeps the day of the
 * month or takes the month's last, and passes over festival months. Fails with ERROR_LIMIT where
 * the calendar does not hold the result.
 */
bool duration_add(const Calendar *calendar, int64_t time, Duration duration, int64_t count,
                  int64_t *result, GError **error);

/* "3 days 8 hours": a number of seconds in its two largest units, of days, hours, minutes and
 * seconds. */
char *duration_spelled(const Calendar *calendar, int64_t seconds);

/* Reads a real-world ISO 8601 time, local unless it has a zone, as seconds since 1970. */
bool real_time_parse(const char *text, int64_t *seconds, GError **error);

/* "2026-01-01T00:00:00Z" */
char *real_time_text(int64_t seconds);
