#include "daemon/store/store.h"

#include "daemon/base/files.h"
#include "daemon/store/sql.h"

#include <errno.h>

static const char *const *migrations = schema_migrations;

enum {
    APPLICATION_ID = 0x436d7064, /* "Cmpd" */
    BUSY_MILLISECONDS = 2000,
    CLOSING_MILLISECONDS = 250, /* the next write waits for this, so a long reader must not count */
    STEPS_PER_PULSE = 100000,
};

void store_init(void)
{
    /* Each would otherwise take a lock for every allocation. */
    sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

void store_use_migrations(const char *const *scripts)
{
    migrations = scripts;
}

static int current_version(void)
{
    return (int)g_strv_length((char **)migrations);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static Store *connect_to(const char *path, int flags)
{
    Store *store = g_new0(Store, 1);
    int code = sqlite3_open_v2(path, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL);

    store->path = g_strdup(path);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    if (code != SQLITE_OK) {
        sql_fail(store, code);
        return store;
    }
    sqlite3_busy_timeout(store->db, BUSY_MILLISECONDS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    /* Or a parameter that a partial index tests has its statement prepared again at each use. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    sql_add_functions(store);
    return store;
}

/* Debian has secure_delete on, which costs writes and is no use beside a journal. Only long work
 * fills the cache of 16 MiB, and its process ends soon after. */
static void configure(Store *store)
{
    sql_script(store, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                      "PRAGMA journal_size_limit = 8388608; PRAGMA secure_delete = OFF;"
                      "PRAGMA cache_size = -16384");

    g_autoptr(Rows) mode = sql_query(store, "PRAGMA journal_mode = WAL", "");

    if (sql_next(store, mode) && g_strcmp0((const char *)sqlite3_column_text(mode, 0), "wal") != 0)
        fail(&store->error, ERROR_STORAGE,
             "this filesystem cannot hold a write-ahead log; put the home on a local disk");
}

static void check_format(Store *store)
{
    int64_t application = sql_number(store, "PRAGMA application_id", "");

    store->version = (int)sql_number(store, "PRAGMA user_version", "");
    if (store->error)
        return;
    if (application != APPLICATION_ID || store->version < 1)
        fail(&store->error, ERROR_DAMAGED, "the file is not a campaign of campaignd's");
    else if (store->version > current_version())
        fail(&store->error, ERROR_DAMAGED,
             "the campaign's file is of format %d, from a newer campaignd; this one reads up to %d",
             store->version, current_version());
}

void store_leave_untouched(Store *store)
{
    store->leave_untouched = true;
}

/* The store if nothing has failed; else closes it. */
static Store *unless_failed(Store *store, GError **error)
{
    if (!store->error)
        return store;
    g_propagate_error(error, g_steal_pointer(&store->error));
    store_leave_untouched(store);
    store_close(store);
    return NULL;
}

Store *store_create(const char *path, GError **error)
{
    Store *store = connect_to(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);

    /* An entry changes a few bytes in each of a dozen pages, and the log takes each page whole. */
    sql_script(store, "PRAGMA page_size = 2048");
    configure(store);
    if (!store->error)
        store_migrate(store, &store->error);
    return unless_failed(store, error);
}

Store *store_open(const char *path, GError **error)
{
    Store *store = connect_to(path, SQLITE_OPEN_READWRITE);

    check_format(store);
    configure(store);
    if (!store->error && !(store->seal = seal_new(store->db, path)))
        fail(&store->error, ERROR_STORAGE, "storage failed (%s); check the disk and the home",
             g_strerror(errno));
    return unless_failed(store, error);
}

/* SQLite makes an empty log for whoever opens the file, and only a connection that could write
 * removes that again. */
Store *store_open_snapshot(const char *path, GError **error)
{
    char *stamp = files_stamp(path);
    Store *store = connect_to(path, SQLITE_OPEN_READWRITE);

    store->stamp = stamp;
    sql_script(store, "PRAGMA query_only = ON");
    check_format(store);
    return unless_failed(store, error);
}

bool store_has_log_mode(Store *store)
{
    return sql_number(store, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", "");
}

bool store_refused_write(const Store *store)
{
    return store->refused_write;
}

bool store_has_changed(Store *store)
{
    g_autofree char *stamp = store->stamp ? files_stamp(store->path) : NULL;

    if (store->seal)
        return seal_is_overwritten(store->seal) || seal_is_displaced(store->seal);
    return g_strcmp0(stamp, store->stamp) != 0;
}

bool store_log_is_doubtful(const char *path)
{
    return seal_stamp_differs(path);
}

bool store_log_is_foreign(const char *path)
{
    return seal_stamp_differs(path) && seal_compare_content(path) == SEAL_DIFFERS;
}

bool store_log_fits(const char *path)
{
    return seal_compare_content(path) == SEAL_MATCHES;
}

Store *store_open_to_read(const char *path, GError **error)
{
    Store *store = connect_to(path, SQLITE_OPEN_READONLY);

    check_format(store);
    return unless_failed(store, error);
}

Store *store_model_of(const Store *like)
{
    Store *store = connect_to(":memory:", SQLITE_OPEN_READWRITE);

    for (int version = 0; version < like->version; version++)
        sql_script(store, migrations[version]);
    return store;
}

void store_drop_cache(Store *store)
{
    sqlite3_db_release_memory(store->db);
}

static void checkpoint(Store *store, int mode)
{
    sqlite3_wal_checkpoint_v2(store->db, NULL, mode, NULL, NULL);
}

/* SQLite would do this as it closes, but only if nobody else has the file open. */
static void empty_log(Store *store)
{
    checkpoint(store, SQLITE_CHECKPOINT_TRUNCATE);
    if (store->seal && files_has_log(store->path))
        seal_renew(store->seal);
}

/* Gives whether SQLite may finish in its own way, by removing the log. */
static bool settle_log(Store *store)
{
    if (store->leave_untouched)
        return false;
    if (!store->seal && !store->stamp)
        return true;
    if (store->seal && files_has_log(store->path) && !seal_is_overwritten(store->seal)) {
        sqlite3_busy_timeout(store->db, CLOSING_MILLISECONDS);
        /* A file that was moved away takes its last entries along. */
        if (seal_is_displaced(store->seal))
            checkpoint(store, SQLITE_CHECKPOINT_FULL);
        else
            empty_log(store);
    }
    return !store_has_changed(store) && !files_has_log(store->path);
}

void store_close(Store *store)
{
    g_hash_table_unref(store->statements);
    if (store->db) {
        store_rollback(store);
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !settle_log(store), NULL);
    }
    sqlite3_close(store->db);
    g_clear_pointer(&store->seal, seal_free);
    g_free(store->path);
    g_free(store->stamp);
    g_clear_error(&store->error);
    g_free(store);
}

bool store_is_old(Store *store)
{
    return store->version < current_version();
}

bool store_migrate(Store *store, GError **error)
{
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, current_version());

    store_begin(store, true);
    for (int version = store->version; version < current_version(); version++)
        sql_script(store, migrations[version]);
    sql_script(store, stamp);
    if (!store_commit(store, error))
        return false;
    store->version = current_version();
    return true;
}

void store_begin(Store *store, bool writes)
{
    store_rollback(store);
    sql_run(store, writes ? "BEGIN IMMEDIATE" : "BEGIN", "");
}

bool store_commit(Store *store, GError **error)
{
    values_write_out(store);
    if (!store->error && store->seal && store_has_changed(store))
        fail(&store->error, ERROR_STORAGE,
             "the campaign's file was replaced, and nothing was kept");

    bool tried = !store->error;

    /* An interrupted COMMIT might be reported as failed though it was kept. */
    store_set_pulse(store, NULL, NULL);
    sql_run(store, "COMMIT", "");

    GError *failure = g_steal_pointer(&store->error);

    store_rollback(store);
    /* A commit whose sync failed lies whole in the log, where recovery from a crash would find it.
     */
    if (tried && failure && failure->code == ERROR_STORAGE)
        empty_log(store);
    if (store->seal)
        seal_renew(store->seal);
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}

void store_rollback(Store *store)
{
    store_set_pulse(store, NULL, NULL);
    g_clear_error(&store->error);
    g_clear_pointer(&store->unwritten, g_hash_table_unref);
    store->time_known = false;
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

void store_save_point(Store *store)
{
    if (store->overlay) {
        overlay_save_point(store->overlay);
        return;
    }
    values_write_out(store);
    sql_run(store, "SAVEPOINT point", "");
}

void store_return_to_point(Store *store)
{
    if (store->overlay) {
        overlay_return_to_point(store->overlay);
        return;
    }
    g_clear_pointer(&store->unwritten, g_hash_table_unref);
    store->time_known = false;
    sql_run(store, "ROLLBACK TO point", "");
    sql_run(store, "RELEASE point", "");
}

const GError *store_error(const Store *store)
{
    return store->error;
}

static int on_progress(void *data)
{
    Store *store = data;

    return !store->pulse(store->pulse_data);
}

void store_set_pulse(Store *store, bool (*pulse)(void *data), void *data)
{
    store->pulse = pulse;
    store->pulse_data = data;
    sqlite3_progress_handler(store->db, STEPS_PER_PULSE, pulse ? on_progress : NULL, store);
}
