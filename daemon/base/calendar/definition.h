/* A calendar's definition as it is held in memory. This is for the folder's own modules alone. */
#pragma once

#include "daemon/base/calendar/types.h"
#include <glib.h>
#include <stdbool.h>

enum {
    CALENDAR_MAX_ITEMS = 1000, /* in any one list */
    CALENDAR_MAX_MONTH_DAYS = 10000,
    CALENDAR_MAX_YEAR_SECONDS = 1000000000, /* keeps every time within the limit for a number */
};

/* Which years are leap years. One whole cycle is tabled, so any span is counted in one step. */
typedef struct {
    int cycle;
    int before[]; /* how many of the years 0 to n - 1 leap, for n up to `cycle` */
} LeapRule;

/* A day put into a month, and numbered with the others. */
typedef struct {
    const char *name; /* or NULL */
    const LeapRule *leap;
    int after;
    bool outside_week;
} ExtraDay;

typedef struct {
    const char *name;
    const char *folded;
    int days;
    int leap_days;
    const LeapRule *leap; /* NULL only without leap_days */
    bool outside_week;
    bool festival;
    int first_weekday; /* or -1, where the week runs on */
    ExtraDay *extras;  /* in the month's order */
    int extra_count;
} Month;

/* The three things that are counted through the years: days, days that belong to the week, and
 * months. TALLY_MONTHS leaves out festivals and months without days. */
typedef enum { TALLY_DAYS, TALLY_WEEKDAYS, TALLY_MONTHS, TALLY_KINDS } Tally;

/* What a year has more than a common one, when one rule makes it a leap year. */
typedef struct {
    const LeapRule *leap;
    int64_t amount[TALLY_KINDS];
} Gain;

/* An era, or a season. A season comes each year, so the year of its start is not used. */
typedef struct {
    const char *name;
    Date start;
} Period;

typedef struct {
    const char *name;
    double cycle;   /* in days */
    double new_day; /* some new moon, in days of game time */
} Moon;

struct Calendar {
    GPtrArray *memory; /* all that the members point to */
    const char *name;
    bool year_zero;
    int64_t minute_seconds;
    int64_t hour_seconds;
    int64_t day_seconds;

    const char **weekdays;
    int week_length;
    int64_t weekday_shift; /* added to the weekdays since year 1, it gives a day's weekday */
    Month *months;
    int month_count;
    Period *seasons;
    int season_count;
    Period *eras;
    int era_count;
    Moon *moons;
    int moon_count;

    int leap_cycles; /* the lengths of all its leap rules' cycles, added up for their limit */
    int64_t common_year[TALLY_KINDS];
    double mean_year[TALLY_KINDS];
    Gain *gains;
    int gain_count;
    int64_t first_time; /* it holds the times from this one until `end_time` */
    int64_t end_time;
};

/* Gives the calendar memory to free along with itself. */
static inline void *calendar_keep(Calendar *calendar, void *memory)
{
    g_ptr_array_add(calendar->memory, memory);
    return memory;
}
