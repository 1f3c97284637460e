#include "daemon/store/marks.h"

#include "daemon/store/sql.h"

enum { SHORT_LIVED_ENTRIES = 1000, SWEEP_EVERY = 256 };

int64_t store_mark(Store *store, const char *name)
{
    return sql_number(store, "SELECT value FROM mark WHERE name = ?", "t", name);
}

void store_put_mark(Store *store, const char *name, int64_t value)
{
    sql_run(store, "INSERT OR REPLACE INTO mark VALUES (?, ?)", "ti", name, value);
}

char *store_once(Store *store, const char *author, const char *key, const char *digest, bool *same)
{
    g_autoptr(Rows) rows =
        sql_query(store, "SELECT result, request = ? FROM once WHERE key = ? AND author = ?", "ttt",
                  digest, key, author);

    if (!sql_next(store, rows))
        return NULL;
    *same = sqlite3_column_int(rows, 1);
    return column_text(rows, 0);
}

void store_put_once(Store *store, const char *author, const char *key, const char *digest,
                    int64_t entry, const char *result)
{
    sql_run(store, "INSERT INTO once VALUES (?, ?, ?, ?, ?)", "tttit", key, author, digest, entry,
            result);
    /* The range is that of the keys that begin with ~, written so that it uses the index. */
    if (!store->error && sqlite3_last_insert_rowid(store->db) % SWEEP_EVERY == 0)
        sql_run(store, "DELETE FROM once WHERE key >= '~' AND key < char(127) AND entry < ?", "i",
                entry - SHORT_LIVED_ENTRIES);
}
