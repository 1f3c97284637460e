#include "daemon/store/verify.h"

#include "daemon/store/journal.h"
#include "daemon/store/sql.h"

#include <inttypes.h>

enum { MOST_FAULTS = 10 };

/*
 * The faults that one of SQLite's checking pragmas finds. SQLite 3.44.0 to 3.45.0 check a search
 * index by writing to it, so on a read-only connection they report that they could not. That is no
 * fault in the file. The tables that hold the index are checked all the same, as in older versions.
 */
#define FAULTS_FROM(check)                                                                         \
    "SELECT " check " FROM pragma_" check " WHERE " check " != 'ok' AND " check                    \
    " NOT GLOB 'unable to validate the inverted index *: attempt to write a readonly database'"

/* Runs a query whose rows are faults. */
static void collect(Store *store, GPtrArray *faults, const char *sql)
{
    g_autoptr(Rows) rows = sql_query(store, sql, "");

    while (faults->len < MOST_FAULTS && sql_next(store, rows))
        g_ptr_array_add(faults, column_text(rows, 0));
}

static void check_schema(Store *store, GPtrArray *faults)
{
    g_autoptr(Store) model = store_model_of(store);
    g_autoptr(Rows) rows = sql_query(
        model, "SELECT type, name FROM sqlite_schema WHERE type != 'view' AND sql NOT NULL", "");

    while (faults->len < MOST_FAULTS && sql_next(model, rows)) {
        const char *name = (const char *)sqlite3_column_text(rows, 1);

        if (!sql_number(store, "SELECT 1 FROM sqlite_schema WHERE name = ?", "t", name) &&
            !store->error)
            g_ptr_array_add(faults, g_strdup_printf("the %s %s is missing",
                                                    sqlite3_column_text(rows, 0), name));
    }
}

void store_check_pages(Store *store, GPtrArray *faults)
{
    check_schema(store, faults);
    collect(store, faults, FAULTS_FROM("quick_check"));
}

void store_check_file(Store *store, GPtrArray *faults)
{
    /* Pages in the cache may be sound where those on the disk no longer are. */
    store_drop_cache(store);
    check_schema(store, faults);
    collect(store, faults, FAULTS_FROM("integrity_check"));
    collect(store, faults,
            "SELECT format('a row of %s refers to a missing %s', \"table\", parent) "
            "FROM pragma_foreign_key_check");
}

/* Each change must start from what the one before it left. */
static int64_t check_chains(Store *store, GPtrArray *faults)
{
    g_autoptr(Rows) rows = sql_query(store,
                                     "SELECT record, key, event, before, after FROM change "
                                     "WHERE how != ? ORDER BY record, key, event",
                                     "i", (int64_t)CHANGE_PAST);
    g_autofree char *key = NULL;
    Value state = NO_VALUE;
    Id record = 0;
    int64_t count = 0;

    for (; faults->len < MOST_FAULTS && sql_next(store, rows); count++) {
        Value before = column_value(rows, 3);

        if (record != sqlite3_column_int64(rows, 0) ||
            g_strcmp0(key, (const char *)sqlite3_column_text(rows, 1)) != 0) {
            record = sqlite3_column_int64(rows, 0);
            g_free(key);
            key = column_text(rows, 1);
            value_clear(&state);
        }
        if (!value_equal(before, state))
            g_ptr_array_add(faults,
                            g_strdup_printf("event %" PRId64 " changes %s of record %" PRId64
                                            " from a value that it did not have",
                                            (int64_t)sqlite3_column_int64(rows, 2), key, record));
        value_clear(&before);
        value_clear(&state);
        state = column_value(rows, 4);
    }
    value_clear(&state);
    return count;
}

int64_t store_check_journal(Store *store, GPtrArray *faults)
{
    values_write_out(store);

    int64_t count = check_chains(store, faults);

    collect(store, faults,
            "SELECT format('%s of record %d is %s, but the journal leaves it at %s',"
            "              key, record, quote(value), quote(after)) "
            "FROM (SELECT record, key, after, max(event) FROM change"
            "      WHERE key NOT GLOB '" PAST_PREFIX "*' GROUP BY record, key) "
            "LEFT JOIN value USING (record, key) WHERE value IS NOT after");
    collect(
        store, faults,
        "SELECT format('%s of record %d is not in the journal', key, record) FROM value v "
        "WHERE NOT EXISTS (SELECT 1 FROM change c WHERE c.record = v.record AND c.key = v.key)");
    collect(store, faults,
            "SELECT format('entry %d does not begin where it says', n.id) FROM entry n "
            "WHERE (SELECT entry FROM event WHERE id = first_event) IS NOT n.id "
            "OR coalesce((SELECT entry FROM event WHERE id = first_event - 1), 0) != n.id - 1");
    collect(store, faults,
            "SELECT 'events are missing' "
            "WHERE (SELECT count(*) != coalesce(max(id), 0) FROM event)");
    return count;
}
