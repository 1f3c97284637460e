/* What --calendar takes: our YAML, a Fantasy-Calendar export, or a Simple Calendar file. */
#pragma once

#include "daemon/base/calendar/calendar.h"

/* A dated note of another tool's. */
typedef struct {
    char *text;
    int64_t time;      /* its date, or the first of its repeats; it may be in the past */
    const char *every; /* "1w", "1mo", "1y" or NULL */
    bool secret;
    bool shortened; /* from several days to its first */
} CalendarNote;

typedef struct {
    Calendar *calendar;
    json_t *definition; /* the same in our own form, for calendar_read() */
    bool has_today;
    int64_t today;
    GPtrArray *notes;    /* of CalendarNote */
    GPtrArray *left_out; /* a sentence for each thing in the file that was not taken as it is */
} CalendarFile;

/* Tells the kind of file from its content. */
CalendarFile *calendar_file_read(const char *name, const char *bytes, size_t length,
                                 GError **error);

void calendar_file_free(CalendarFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CalendarFile, calendar_file_free)
