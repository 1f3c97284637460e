/* A calendar's insides, for the files that read one and reckon with it. */
#pragma once

#include "daemon/base/calendar/calendar.h"

enum {
    CALENDAR_MAX_ITEMS = 1000, /* in any one list */
    CALENDAR_MAX_MONTH_DAYS = 10000,
    CALENDAR_MAX_YEAR_SECONDS = 1000000000, /* keeps every time within the limit for a number */
};

/* Which years leap, tabled over one cycle so that counting them takes no walk. */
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

/* What years are measured in. TALLY_MONTHS leaves out festivals and months without days. */
typedef enum { TALLY_DAYS, TALLY_WEEKDAYS, TALLY_MONTHS, TALLY_KINDS } Tally;

/* What the years of one rule gain. */
typedef struct {
    const LeapRule *leap;
    int64_t amount[TALLY_KINDS];
} Gain;

/* A season, whose year means nothing, or an era. */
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
    int64_t weekday_shift; /* makes a count of weekdays since year 1 a weekday */
    Month *months;
    int month_count;
    Period *seasons;
    int season_count;
    Period *eras;
    int era_count;
    Moon *moons;
    int moon_count;

    int leap_cycles; /* the years that its rules' tables hold together */
    int64_t common_year[TALLY_KINDS];
    double mean_year[TALLY_KINDS];
    Gain *gains;
    int gain_count;
    int64_t first_time;
    int64_t end_time;
};

/* ---- calendar.c ---- */

/* Works out the lengths of years from the months, with `first_weekday` opening `epoch_year`. */
void calendar_prepare(Calendar *calendar, int64_t epoch_year, int first_weekday);

/* Steps from a day as duration_add() does. False where the calendar ends first. */
bool calendar_step(const Calendar *calendar, Date *date, int64_t years, int64_t months);

/* ---- calendar_leap.c ---- */

/* Reads a rule, which belongs to the calendar. Without a node, every year leaps. */
const LeapRule *leap_rule_read(Calendar *calendar, Document *document, const Node *node);

/* Years are as written. */
bool leap_rule_holds(const LeapRule *rule, int64_t year);

/* How many years leap from `from` until `until`; negative if that is backwards. */
int64_t leap_rule_count(const LeapRule *rule, int64_t from, int64_t until);

/* ---- calendar_read.c ---- */

/* Gives the calendar memory to free along with itself. */
void *calendar_keep(Calendar *calendar, void *memory);

/* How many items a list has, or 0, with a mistake noted, if it has too many. */
guint calendar_count_items(Document *document, const Node *list);

/* A name on one line. It is "" where it is absent or a mistake. */
const char *calendar_read_name(Calendar *calendar, Document *document, const Node *node);

/* A year that the calendar has. */
int64_t calendar_read_year(const Calendar *calendar, Document *document, const Node *node);

/* A choice among `names`, by name or by number from 1. The result counts from 0; -1 if absent. */
int calendar_read_choice(Document *document, const Node *node, const GPtrArray *names);

/* ---- calendar_sky.c ---- */

/* Reads the seasons, eras and moons of a prepared calendar. */
void calendar_read_sky(Calendar *calendar, Document *document, const Node *root,
                       int64_t epoch_year);
