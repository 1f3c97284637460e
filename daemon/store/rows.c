#include "daemon/store/rows.h"

#include "daemon/store/sql.h"

void once_row_clear(OnceRow *row)
{
    g_free(row->key);
    g_free(row->author);
    g_free(row->request);
    g_free(row->result);
}

int64_t store_last_once(Store *store)
{
    return sql_number(store, "SELECT max(rowid) FROM once", "");
}

bool store_reversal_row(Store *store, int64_t target, int64_t entry, ReversalRow *row)
{
    g_autoptr(Rows) rows =
        sql_query(store,
                  "SELECT entry, target, restores FROM reversal "
                  "WHERE (target, entry) >= (?, ?) ORDER BY target, entry LIMIT 1",
                  "ii", target, entry);

    if (!sql_next(store, rows))
        return false;
    *row = (ReversalRow){sqlite3_column_int64(rows, 0),
                         {sqlite3_column_int64(rows, 1), sqlite3_column_int(rows, 2)}};
    return true;
}

bool store_seen_row(Store *store, int64_t identity, Seen *row)
{
    g_autoptr(Rows) rows = sql_query(
        store, "SELECT identity, content, entry FROM seen WHERE identity >= ? ORDER BY 1 LIMIT 1",
        "i", identity);

    if (!sql_next(store, rows))
        return false;
    *row = (Seen){sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1),
                  sqlite3_column_int64(rows, 2)};
    return true;
}

bool store_once_row(Store *store, int64_t place, OnceRow *row)
{
    g_autoptr(Rows) rows = sql_query(store,
                                     "SELECT rowid, key, author, request, entry, result FROM once "
                                     "WHERE rowid >= ? ORDER BY rowid LIMIT 1",
                                     "i", place);

    if (!sql_next(store, rows))
        return false;
    *row = (OnceRow){
        .place = sqlite3_column_int64(rows, 0),
        .key = column_text(rows, 1),
        .author = column_text(rows, 2),
        .request = column_text(rows, 3),
        .entry = sqlite3_column_int64(rows, 4),
        .result = column_text(rows, 5),
    };
    return true;
}

bool store_add_seen_row(Store *store, const Seen *row)
{
    sql_run(store, "INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", "iii", row->identity,
            row->content, row->entry);
    return sqlite3_changes(store->db) > 0;
}

bool store_add_once_row(Store *store, const OnceRow *row)
{
    sql_run(store, "INSERT OR IGNORE INTO once VALUES (?, ?, ?, ?, ?)", "tttit", row->key,
            row->author, row->request, row->entry, row->result);
    return sqlite3_changes(store->db) > 0;
}
