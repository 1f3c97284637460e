/* Moving the home's files about, durably. What gives a bool leaves the cause in errno. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/* A rename is kept through a power cut only once its folder is synced. */
bool files_rename(const char *from, const char *to);

/* Removes a file for good, if it is there. */
bool files_remove(const char *path);

/* Makes a private folder, with those above it, unless it is there. */
bool files_make_folder(const char *folder);

/* Copies and syncs. SQLite must not have `from` open: closing it here would drop its locks. */
bool files_copy(const char *from, const char *to);

/* Whether a database's write-ahead log holds anything. */
bool files_has_log(const char *database);

/* Removes the files that lie beside a database. A log left by an earlier file of the same name
 * would be played into the next. */
void files_remove_logs(const char *database);

/* Removes it and then its logs. */
bool files_remove_database(const char *database);

/* One line of text that changes whenever the file does. It is empty if there is no such file. */
char *files_stamp(const char *path);
char *files_stamp_of(const struct stat *status);
