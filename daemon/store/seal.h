/*
 * Ties a write-ahead log to the file that it belongs to. For daemon/store/ alone.
 *
 * SQLite plays NAME-wal into whichever file is called NAME, so a person who copies another file
 * there would get a mixture of the two. While the file is open for writing, NAME-seal therefore
 * says what it looks like, and every write to it first checks that nobody else has written. A seal
 * is removed before the file changes, and where there is none the log is trusted, so a crash at any
 * moment costs no commit.
 */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>

typedef struct Seal Seal;

/* Seals the file at `path`, which `db` has open, and checks that connection's writes from now on.
 * NULL, with errno, if the file cannot be opened. */
Seal *seal_new(sqlite3 *db, const char *path);

/* Call it only once the connection is closed. The seal stays where a log does. */
void seal_free(Seal *seal);

/* Seals the file again, if a checkpoint has changed it. */
void seal_renew(Seal *seal);

/* Whether something else has written to the open file. */
bool seal_is_overwritten(Seal *seal);

/* Whether the path leads to another file by now, or to none. */
bool seal_is_displaced(const Seal *seal);

/* Whether a seal lies beside that file, and its inode, size or time is not what the seal says. */
bool seal_stamp_differs(const char *path);

typedef enum { SEAL_UNKNOWN, SEAL_MATCHES, SEAL_DIFFERS } SealVerdict;

/* Compares the file's content with its seal. SQLite must not have it open in this process. */
SealVerdict seal_compare_content(const char *path);
