#include "daemon/import/calendar/notes.h"

#include "common/text.h"
#include "daemon/base/arithmetic.h"
#include "daemon/base/calendar/dates.h"

#include <inttypes.h>

enum {
    SEARCH_YEARS = 400, /* the Gregorian cycle */
    EXACT_YEARS = 32,   /* yearly notes keep to their days for at least so long */
    LEAP_YEARS = 8,     /* enough to meet the usual leap days and months */
    TITLE_CHARS = 60,
};

void calendar_note_free(void *data)
{
    CalendarNote *note = data;

    g_free(note->title);
    g_free(note->text);
    g_free(note);
}

/* ---- The days of a note ---- */

/* The day on which a yearly note falls in a year. Its month is 0 if the year lacks it. */
static Date day_in(const NoteDays *days, const Calendar *calendar, int64_t year)
{
    Date date = {year, days->date.month, days->date.day};
    int64_t time;

    if (!calendar_time(calendar, date, &time, NULL))
        date.month = 0;
    if (days->date.month != 0 || date.day < 1)
        return date;
    for (int month = 1; month <= calendar_month_count(calendar); month++) {
        if (calendar_time(calendar, (Date){year, month, date.day}, &time, NULL))
            return (Date){year, month, date.day};
        date.day -= calendar_month_days(calendar, year, month);
    }
    return date;
}

static bool first_of_yearly(const NoteDays *days, const Calendar *calendar, int64_t year,
                            int64_t *time)
{
    for (int64_t each = year; each < year + SEARCH_YEARS; each++)
        if (calendar_time(calendar, day_in(days, calendar, each), time, NULL))
            return true;
    return false;
}

static bool first_of_monthly(int day, const Calendar *calendar, int64_t year, int64_t *time)
{
    for (int month = 1; month <= calendar_month_count(calendar); month++)
        if (!calendar_month_is_festival(calendar, month) &&
            calendar_time(calendar, (Date){year, month, day}, time, NULL))
            return true;
    return false;
}

static bool first_of_weekly(int weekday, const Calendar *calendar, int64_t now, int64_t *time)
{
    int most_days = 2 * calendar_week_length(calendar) + calendar_month_count(calendar);

    *time = calendar_day_start(calendar, now);
    for (int i = 0; i < most_days && calendar_holds(calendar, *time); i++) {
        if (weekday >= 0 && calendar_weekday(calendar, *time) == weekday)
            return true;
        *time += calendar_day_seconds(calendar);
    }
    return false;
}

static bool first_day(const NoteDays *days, const Calendar *calendar, int64_t now, int64_t *time)
{
    int64_t year = calendar_date(calendar, now).year;

    if (days->has_start && !calendar_time(calendar, days->date, time, NULL))
        return false;
    switch (days->repeat) {
    case NOTE_WEEKLY:
        /* From the present, where days outside the week have come since its start. */
        return (days->has_start && (*time >= now || days->weekday < 0)) ||
               first_of_weekly(days->weekday, calendar, now, time);
    case NOTE_MONTHLY:
        return days->has_start || first_of_monthly(days->date.day, calendar, year, time);
    case NOTE_YEARLY:
        return first_of_yearly(days, calendar, year, time);
    default:
        return calendar_time(calendar, day_in(days, calendar, days->date.year), time, NULL);
    }
}

bool note_first_time(const NoteDays *days, const Calendar *calendar, int64_t now, int64_t *time)
{
    if (!first_day(days, calendar, now, time))
        return false;
    *time += days->seconds;
    return calendar_holds(calendar, *time);
}

/* Whether a note comes on a day, given the time of one of its returns. */
static bool falls_on(const NoteDays *days, const Calendar *calendar, int64_t first, int64_t day)
{
    Date date = calendar_date(calendar, day);
    Date wanted = day_in(days, calendar, date.year);

    if (days->repeat == NOTE_YEARLY)
        return wanted.month == date.month && wanted.day == date.day;
    if (days->repeat == NOTE_MONTHLY)
        return first - days->seconds <= day && days->date.day == date.day &&
               !calendar_month_is_festival(calendar, date.month);
    return first - days->seconds == day;
}

/* ---- Reminders ---- */

typedef struct {
    const CalendarNote *note;
    const Calendar *calendar;
    GArray *reminders;
    GPtrArray *left_out;
} Schedule;

static void add_reminder(const Schedule *schedule, int64_t time, const char *every)
{
    NoteReminder reminder = {.note = schedule->note, .time = time};

    g_strlcpy(reminder.every, every, sizeof reminder.every);
    g_array_append_val(schedule->reminders, reminder);
}

G_GNUC_PRINTF(2, 3) static void warn(const Schedule *schedule, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_ptr_array_add(schedule->left_out, g_strdup_printf("\"%s\" %s", schedule->note->title, cause));
}

/* Whether steps of one week keep to a weekday, over the next two years. */
static bool weeks_run_on(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    int64_t day = calendar_day_seconds(calendar);
    int weekday = calendar_weekday(calendar, time);
    int length = calendar_week_length(calendar);

    for (int64_t year = date.year + 1; year <= date.year + 2; year++) {
        for (int month = 1; month <= calendar_month_count(calendar); month++) {
            int64_t first = calendar_nearest_time(calendar, (Date){year, month, 1});

            if (calendar_weekday(calendar, first) !=
                floor_mod(weekday + (first - time) / day, length))
                return false;
        }
    }
    return true;
}

/* Whether each month has that day. */
static bool every_month_has(const Calendar *calendar, Date date)
{
    for (int64_t year = date.year; year < date.year + LEAP_YEARS; year++) {
        for (int month = 1; month <= calendar_month_count(calendar); month++) {
            int days = calendar_month_days(calendar, year, month);

            if (days > 0 && days < date.day && !calendar_month_is_festival(calendar, month))
                return false;
        }
    }
    return !calendar_month_is_festival(calendar, date.month);
}

/* Whether every month is as long as that of `first` and starts on its weekday, but for festivals
 * outside the week. Then a weekday comes on the same days of each. */
static bool months_are_alike(const Calendar *calendar, int64_t first)
{
    Date date = calendar_date(calendar, first);
    int days = calendar_month_days(calendar, date.year, date.month);
    int weekday = calendar_weekday(
        calendar, calendar_nearest_time(calendar, (Date){date.year, date.month, 1}));

    for (int64_t year = date.year; year < date.year + LEAP_YEARS; year++) {
        for (int month = 1; month <= calendar_month_count(calendar); month++) {
            bool is_festival = calendar_month_is_festival(calendar, month);
            int64_t start;

            if (!calendar_time(calendar, (Date){year, month, 1}, &start, NULL))
                continue;
            if (calendar_weekday(calendar, start) != (is_festival ? -1 : weekday) ||
                (!is_festival && calendar_month_days(calendar, year, month) != days))
                return false;
        }
    }
    return !calendar_month_is_festival(calendar, date.month);
}

/* A monthly reminder for each of the weekday's days in a month, from `first` on. */
static void add_for_each_week(const Schedule *schedule, int64_t first)
{
    const Calendar *calendar = schedule->calendar;
    int64_t day = calendar_day_seconds(calendar);
    Date date = calendar_date(calendar, first);

    for (int each = 1; each <= calendar_month_days(calendar, date.year, date.month); each++) {
        int64_t time = first + (each - date.day) * day;

        if (calendar_weekday(calendar, time) == calendar_weekday(calendar, first) &&
            duration_add(calendar, time, (Duration){.months = 1}, time < first, &time, NULL))
            add_reminder(schedule, time, "1mo");
    }
}

static void schedule_weekly(const Schedule *schedule, int64_t first)
{
    const Calendar *calendar = schedule->calendar;
    bool runs_on = weeks_run_on(calendar, calendar_day_start(calendar, first));

    if (!runs_on && months_are_alike(calendar, first)) {
        add_for_each_week(schedule, first);
        return;
    }
    add_reminder(schedule, first, "1w");
    if (!runs_on)
        warn(schedule, "repeats every %d days, and so will leave its weekday",
             calendar_week_length(calendar));
}

static void schedule_monthly(const Schedule *schedule, int64_t first)
{
    add_reminder(schedule, first, "1mo");
    if (!every_month_has(schedule->calendar, calendar_date(schedule->calendar, first)))
        warn(schedule, "is on a day that some months lack; there it takes the nearest");
}

/* A calendar may have no year 0. */
static int64_t year_after(const Calendar *calendar, int64_t year)
{
    if (year != -1)
        return year + 1;
    return calendar_date(calendar, calendar_nearest_time(calendar, (Date){1, 1, 1}) - 1).year == 0
               ? 0
               : 1;
}

/* For how many of a run of years the days repeat by a step of years. */
static int years_in_step(const Date days[SEARCH_YEARS], int step)
{
    int year = step;

    while (year < SEARCH_YEARS && days[year].month == days[year - step].month &&
           (days[year].month == 0 || days[year].day == days[year - step].day))
        year++;
    return year;
}

/* Takes the shortest step that is exact for long enough, and a reminder for each day within it. */
static void schedule_yearly(const Schedule *schedule, int64_t first)
{
    const Calendar *calendar = schedule->calendar;
    int64_t year = calendar_date(calendar, first).year;
    Date days[SEARCH_YEARS];
    int step = 1;

    for (int i = 0; i < SEARCH_YEARS; i++, year = year_after(calendar, year))
        days[i] = day_in(&schedule->note->days, calendar, year);
    while (years_in_step(days, step) < EXACT_YEARS)
        step++;

    g_autofree char *every = g_strdup_printf("%dy", step);

    for (int i = 0; i < step; i++) {
        int64_t time;

        if (calendar_time(calendar, days[i], &time, NULL))
            add_reminder(schedule, time + schedule->note->days.seconds, every);
    }
    if (years_in_step(days, step) < SEARCH_YEARS)
        warn(schedule, "keeps to its day only before the year %" PRId64,
             days[years_in_step(days, step)].year);
}

void calendar_note_schedule(const CalendarNote *note, const Calendar *calendar, int64_t now,
                            GArray *reminders, GPtrArray *left_out)
{
    Schedule schedule = {note, calendar, reminders, left_out};
    int64_t today = calendar_day_start(calendar, now);
    int64_t first;

    if (!note_first_time(&note->days, calendar, now, &first)) {
        warn(&schedule, "is left out: it is on no day of this calendar");
        return;
    }
    /* One whose hour has passed today still comes, as soon as the clock moves. */
    if (falls_on(&note->days, calendar, first, today) && today + note->days.seconds <= now)
        add_reminder(&schedule, now + 1, "");
    if (note->days.repeat == NOTE_WEEKLY) {
        schedule_weekly(&schedule, first);
    } else if (note->days.repeat == NOTE_MONTHLY) {
        schedule_monthly(&schedule, first);
    } else if (note->days.repeat == NOTE_YEARLY) {
        schedule_yearly(&schedule, first);
    } else if (first > now) {
        add_reminder(&schedule, first, "");
    } else if (first < today) {
        g_autofree char *text = text_excerpt(note->text, TITLE_CHARS);

        g_ptr_array_add(left_out, g_strdup_printf("the note '%s' is in the past", text));
    }
}
