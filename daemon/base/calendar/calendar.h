/*
 * A calendar gives names to game time, which is a signed count of seconds from the start of year 1.
 * The journal stores only that count, so order and arithmetic never depend on a world's months. No
 * conversion walks through the years, however far away its date is.
 */
#pragma once

#include "daemon/base/calendar/types.h"
#include "daemon/base/document/document.h"

Calendar *calendar_gregorian(void);

/* Reads a calendar file (docs/calendars.md). NULL if it noted mistakes in the document. */
Calendar *calendar_read(Document *document);

void calendar_free(Calendar *calendar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Calendar, calendar_free)

const char *calendar_name(const Calendar *calendar);
int64_t calendar_day_seconds(const Calendar *calendar);
int64_t calendar_hour_seconds(const Calendar *calendar);
int64_t calendar_minute_seconds(const Calendar *calendar);
int calendar_month_count(const Calendar *calendar);
const char *calendar_month_name(const Calendar *calendar, int month);
/* 0 for a leap-only month in another year. */
int calendar_month_days(const Calendar *calendar, int64_t year, int month);
int calendar_week_length(const Calendar *calendar);
const char *calendar_weekday_name(const Calendar *calendar, int weekday);

/* Whether a time is within CALENDAR_MAX_YEARS. The functions below need one that is. */
bool calendar_holds(const Calendar *calendar, int64_t time);

Date calendar_date(const Calendar *calendar, int64_t time);

/* The start of a day. Fails with ERROR_VALUE, saying why, if the calendar has no such day. */
bool calendar_time(const Calendar *calendar, Date date, int64_t *time, GError **error);

/* The same for any date: a part that is out of range means the nearest one that exists. */
int64_t calendar_nearest_time(const Calendar *calendar, Date date);

int64_t calendar_day_start(const Calendar *calendar, int64_t time);

/* From 0, or -1 for a day outside the week. */
int calendar_weekday(const Calendar *calendar, int64_t time);

/* NULL where the calendar has none. */
const char *calendar_season(const Calendar *calendar, int64_t time);
const char *calendar_era(const Calendar *calendar, int64_t time);

int calendar_season_count(const Calendar *calendar);
const char *calendar_season_name(const Calendar *calendar, int season);

int calendar_moon_count(const Calendar *calendar);
const char *calendar_moon_name(const Calendar *calendar, int moon);
/* "new", "waxing crescent", "first quarter" and so on; "new" and "full" last one day each. */
const char *calendar_moon_phase(const Calendar *calendar, int moon, int64_t time);

/* The name of a day that a month's extra_days add, or NULL. */
const char *calendar_day_name(const Calendar *calendar, int64_t time);

/* Whether a step of one month passes over this one. */
bool calendar_month_is_festival(const Calendar *calendar, int month);

/* A month's or weekday's name as dates compare it: folded, with spaces for punctuation. */
char *calendar_fold_name(const char *name);

/* ---- For this folder's other modules ---- */

/* Works out the lengths of years from the months, with `first_weekday` opening `epoch_year`. */
void calendar_prepare(Calendar *calendar, int64_t epoch_year, int first_weekday);

/* Moves a date by years and months as duration_add() does, leaving its day number as it is. False
 * where the calendar ends first. */
bool calendar_step(const Calendar *calendar, Date *date, int64_t years, int64_t months);
