#include "daemon/store/copy.h"

#include "daemon/store/sql.h"

enum { PAGES_PER_PULSE = 1024 };

static int copy_pages(sqlite3 *from, sqlite3 *to, CopyPulse *pulse, void *data)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    int code;

    if (!backup)
        return sqlite3_errcode(to);
    do {
        code = sqlite3_backup_step(backup, PAGES_PER_PULSE);

        int total = sqlite3_backup_pagecount(backup);

        if (code == SQLITE_OK && !pulse(data, total - sqlite3_backup_remaining(backup), total))
            code = SQLITE_INTERRUPT;
    } while (code == SQLITE_OK);

    int finished = sqlite3_backup_finish(backup);

    return code == SQLITE_DONE ? finished : code;
}

/* The copy's header says that it has a write-ahead log, and then sqlite3 could not read it from a
 * disc or a read-only folder. */
static int drop_log(const char *path)
{
    sqlite3 *db = NULL;
    int code = sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL);

    if (code == SQLITE_OK)
        code = sqlite3_exec(db, "PRAGMA synchronous = FULL; PRAGMA journal_mode = DELETE", NULL,
                            NULL, NULL);
    sqlite3_close(db);
    return code;
}

static int write_copy(Store *source, const char *to, CopyPulse *pulse, void *data)
{
    sqlite3 *db = NULL;
    int code = sqlite3_open_v2(to, &db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);

    if (code == SQLITE_OK)
        code = sqlite3_exec(db, "PRAGMA synchronous = FULL; PRAGMA journal_mode = OFF", NULL, NULL,
                            NULL);
    if (code == SQLITE_OK)
        code = copy_pages(source->db, db, pulse, data);
    sqlite3_close(db);
    return code == SQLITE_OK ? drop_log(to) : code;
}

Store *store_pin(const char *path, GError **error)
{
    g_autoptr(Store) store = store_open_to_read(path, error);

    if (!store)
        return NULL;
    /* A transaction chooses its snapshot at its first read. */
    store_begin(store, false);
    sql_number(store, "PRAGMA schema_version", "");
    if (!store->error)
        return g_steal_pointer(&store);
    g_propagate_error(error, g_steal_pointer(&store->error));
    return NULL;
}

bool store_copy(Store *source, const char *to, CopyPulse *pulse, void *data, GError **error)
{
    int code = write_copy(source, to, pulse, data);

    if (code == SQLITE_OK)
        return true;
    if (code == SQLITE_FULL)
        return fail(error, ERROR_STORAGE, "the disk is too full for a copy; make room");
    if (code != SQLITE_INTERRUPT && code != SQLITE_CORRUPT && code != SQLITE_NOTADB)
        return fail(error, ERROR_STORAGE, "the copy failed (%s); check the disk and the home",
                    sqlite3_errstr(code));
    sql_fail(source, code);
    g_propagate_error(error, g_steal_pointer(&source->error));
    return false;
}
