/*
 * The dated notes of other tools' calendars, and the reminders that stand for them.
 *
 * A tool's note is a test on each day, and a reminder repeats by a fixed step. So a note is kept as
 * the days that it asks for until the campaign's first day is known, and may then become several
 * reminders: the 100th day of the year takes four, where every fourth year leaps.
 */
#pragma once

#include "daemon/base/calendar/calendar.h"

typedef enum { NOTE_ONCE, NOTE_WEEKLY, NOTE_MONTHLY, NOTE_YEARLY } NoteRepeat;

typedef struct {
    NoteRepeat repeat;
    Date date;       /* the parts that do not repeat; with a month of 0, `day` counts in the year */
    int weekday;     /* of a weekly note, from 0 */
    bool has_start;  /* a weekly or monthly note that does not come before `date` */
    int64_t seconds; /* into its day */
} NoteDays;

typedef struct {
    char *title;
    char *text; /* the title and the body */
    NoteDays days;
    bool secret;
} CalendarNote;

typedef struct {
    const CalendarNote *note;
    int64_t time;   /* if it repeats, any one of its times, and it may be past */
    char every[16]; /* a duration such as "4y", or "" */
} NoteReminder;

void calendar_note_free(void *data);

/*
 * A time at which a note comes, and from which its repeats can be counted: the first in the week
 * from `now` on, or from the start of the year of `now`. False if the calendar has no such day.
 */
bool note_first_time(const NoteDays *days, const Calendar *calendar, int64_t now, int64_t *time);

/* Adds a note's NoteReminders, and a sentence to `left_out` for each way that they fall short. */
void calendar_note_schedule(const CalendarNote *note, const Calendar *calendar, int64_t now,
                            GArray *reminders, GPtrArray *left_out);
