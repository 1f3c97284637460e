/*
 * One campaign's SQLite file. The first failure sticks to the transaction: after it every read
 * finds nothing, every write does nothing, and store_commit() reports it.
 */
#pragma once

#include "common/error.h"
#include <stdint.h>

typedef struct Store Store;

/* Sets SQLite up for a process of one thread. It must come before any other call. */
void store_init(void);

/* Makes a file of the current format. The path must be free. */
Store *store_create(const char *path, GError **error);

/* Opens it for writing, which one process at a time may do. Fails with ERROR_DAMAGED, leaving the
 * file as it is, if it is damaged, foreign or newer. */
Store *store_open(const char *path, GError **error);

/* The same, by a connection that never writes. The file may be of an older format. */
Store *store_open_to_read(const char *path, GError **error);

/* The same, for a reader of a campaign that another process may be writing. Each transaction sees
 * what was committed as it began. */
Store *store_open_snapshot(const char *path, GError **error);

/* Whether the file is set up for a write-ahead log, as store_open() leaves it. One that is not,
 * such as a backup, cannot be read and written at once. */
bool store_has_log_mode(Store *store);

/* Whether a statement has failed because this connection may not write. */
bool store_refused_write(const Store *store);

/* Whether anything but this connection has changed, replaced or removed the file since it was
 * opened. For a snapshot, that may be the writer's checkpoint. A writer commits nothing after it.
 */
bool store_has_changed(Store *store);

/* Whether the log beside a file may be left from another file of that name. It is cheap. */
bool store_log_is_doubtful(const char *path);

/* For the next two, this process must not have the file open. */

/* Whether the log is another file's, and so must be moved away before this one is opened. */
bool store_log_is_foreign(const char *path);

/* Whether the file is known to hold just what its log builds on. */
bool store_log_fits(const char *path);

/* Has the file left as it is on closing, with its log beside it: for one that is damaged. */
void store_leave_untouched(Store *store);

/* Frees the pages that are cached. */
void store_drop_cache(Store *store);

/* A writer leaves the campaign whole in its one file, unless the disk or a reader prevents it. */
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* Whether the file is of an older format, and must go through store_migrate() before any use. */
bool store_is_old(Store *store);
bool store_migrate(Store *store, GError **error);

/* For tests: puts these scripts, which end with NULL, in the place of schema_migrations. */
void store_use_migrations(const char *const *scripts);
extern const char *const schema_migrations[];

/* Begins a transaction, forgetting any earlier failure. */
void store_begin(Store *store, bool writes);

/* Makes the transaction durable, or rolls it back and fails. */
bool store_commit(Store *store, GError **error);

void store_rollback(Store *store);

/* Within a transaction that writes: marks a point, and takes back all that was written since. */
void store_save_point(Store *store);
void store_return_to_point(Store *store);

/* The failure that stuck, or NULL. */
const GError *store_error(const Store *store);

/* Has `pulse` called now and then within long statements; false from it interrupts them. */
void store_set_pulse(Store *store, bool (*pulse)(void *data), void *data);
