/* A calendar as a file brought it, whatever the format: its definition, its today and its notes. */
#pragma once

#include "daemon/import/calendar/notes.h"

typedef struct {
    Calendar *calendar;
    json_t *definition; /* the same in our own form, for calendar_read() */
    bool has_today;
    int64_t today;
    GPtrArray *notes;    /* of CalendarNote */
    GPtrArray *left_out; /* a sentence for each thing in the file that was not taken as it is */
} CalendarFile;

CalendarFile *calendar_file_new(void);
void calendar_file_free(CalendarFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CalendarFile, calendar_file_free)

/*
 * The NoteReminders that stand for the file's notes in a campaign that begins at `now`. What they
 * cannot do is added to `left_out`. `calendar` is the file's, which the campaign may have taken
 * over.
 */
GArray *calendar_file_reminders(CalendarFile *file, const Calendar *calendar, int64_t now);
