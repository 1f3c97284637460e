/* What the readers of other tools' calendars share. Each writes our own form of the calendar. */
#pragma once

#include "daemon/import/calendar/calendar_file.h"

enum { FOREIGN_MAX_NUMBER = 1000000 };

/* Added to a moon's shift for a tool that calls it new on the first day that starts after the
 * moment. We call it new on the day of the moment. */
#define FOREIGN_ALMOST_A_DAY 0.999

typedef struct {
    const char *name;
    const json_t *json; /* the tool's file */
    Document *document; /* the same, for typed reads that note their mistakes */
    CalendarFile *file;
} Foreign;

/* The node at a path, or NULL where it is absent, null or empty. */
const Node *foreign_child(const Node *node, const char *path);

/* A list's item by its place from 0, or NULL. */
const Node *foreign_item(const Node *list, int64_t index);

/* Typed reads of foreign_child(). A number may be a string, and is within FOREIGN_MAX_NUMBER. */
const Node *foreign_items(Foreign *foreign, const Node *node, const char *path);
const char *foreign_text(Foreign *foreign, const Node *node, const char *path);
int foreign_number(Foreign *foreign, const Node *node, const char *path, int fallback);
double foreign_real(Foreign *foreign, const Node *node, const char *path);
bool foreign_flag(Foreign *foreign, const Node *node, const char *path);

/* A name with its HTML entities undone, or `fallback` for one that is empty. */
char *foreign_name(const char *text, const char *fallback);

/* foreign_name(), numbered where `taken`, a set from foreign_name_set(), has it already. */
char *foreign_unique_name(Foreign *foreign, GHashTable *taken, const char *text,
                          const char *fallback);
GHashTable *foreign_name_set(void);

/* Adds an object with that name to one of the definition's lists, which keeps it. */
json_t *foreign_add(Foreign *foreign, const char *list, const char *name);

/* Defines the week from a list of names, or of maps that have a name. `first` counts from 0. */
void foreign_set_week(Foreign *foreign, const Node *first_item, int first);

/* Makes file->calendar from the definition so far, unless either file or definition has mistakes.
 */
bool foreign_build(Foreign *foreign, GError **error);

/* Sets the file's own date. */
bool foreign_set_today(Foreign *foreign, Date date, int64_t seconds, GError **error);

/* Adds a season that starts on that day of each year, or says why not. */
void foreign_add_season(Foreign *foreign, const char *name, int month, int day);

/* Adds a note, whose text is made of a title and HTML. */
void foreign_add_note(Foreign *foreign, const char *title, const char *html, NoteDays days,
                      bool secret);

/* Says that a note of several days marks only its first. */
void foreign_note_shortened(Foreign *foreign, const char *title);

/* Adds a sentence to file->left_out. */
void foreign_leave_out(Foreign *foreign, const char *format, ...) G_GNUC_PRINTF(2, 3);
