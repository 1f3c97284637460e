/*
 * Runs SQL statements, for daemon/store/ alone. Each is prepared once and kept. The first failure
 * is stored and makes every later statement do nothing, so callers check for errors only at the
 * commit.
 */
#pragma once

#include "common/error.h"
#include "daemon/store/overlay.h"
#include "daemon/store/seal.h"
#include "daemon/store/types.h"
#include <sqlite3.h>

struct Store {
    sqlite3 *db;
    GHashTable *statements; /* prepared, by the address of their SQL */
    GHashTable *unwritten;  /* values that wait for values_write_out(), or NULL */
    GError *error;
    int version;
    Seal *seal; /* NULL unless it was opened by store_open() */
    char *path;
    char *stamp; /* a snapshot's: what files_stamp() gave as it was opened */
    bool leave_untouched;
    bool refused_write;
    bool (*pulse)(void *data);
    void *pulse_data;

    /* Of a store from store_open_overlay(), which shares its connection with the one beneath. */
    Overlay *overlay;
    Store *base;

    /* The time of the last event that this transaction appended, if it has. */
    bool time_known;
    int64_t time;
};

/* SQL about the entry whose number `id` gives: the entry that has undone it or 0, whether it is an
 * undo or a redo, and whether it is neither undone nor one of those. */
#define UNDONE_BY(id)                                                                              \
    "coalesce((SELECT iif(r.restores, 0, r.entry) FROM reversal r WHERE r.target = " id            \
    " ORDER BY r.entry DESC LIMIT 1), 0)"
#define REVERSES(id) "EXISTS (SELECT 1 FROM reversal r WHERE r.entry = " id ")"
#define STANDS(id) UNDONE_BY(id) " = 0 AND NOT " REVERSES(id)

/* A running statement, or NULL after a failure. g_autoptr resets it. */
typedef sqlite3_stmt Rows;

void rows_end(Rows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, rows_end)

/*
 * Starts a statement. `sql` must be a literal or interned. `types` has a letter for each parameter:
 * i is an int64_t, n an int64_t that is NULL when 0, b a bool, t a string or NULL, and v a const
 * Value *. Strings must last until the rows end.
 */
Rows *sql_query(Store *store, const char *sql, const char *types, ...);

/* Steps to the next row. */
bool sql_next(Store *store, Rows *rows);

/* Runs a statement that gives no rows. */
void sql_run(Store *store, const char *sql, const char *types, ...);

/* The first column of the first row, or 0. */
int64_t sql_number(Store *store, const char *sql, const char *types, ...);

/* The first column of every row, as int64_t, followed by a 0 that is not counted. */
GArray *sql_numbers(Store *store, const char *sql, const char *types, ...);

/* Runs any number of statements, without keeping them prepared. */
void sql_script(Store *store, const char *sql);

/* Makes SQLite's result code the store's failure, unless it has one. */
void sql_fail(Store *store, int code);

/* A copy of a text column, or NULL. */
char *column_text(Rows *rows, int column);

/* A column as a Value that the caller clears. */
Value column_value(Rows *rows, int column);

/* An empty store in memory, of the format that `like` has. */
Store *store_model_of(const Store *like);

/* Gives a new connection search_tokens(TEXT) and folded(TEXT), which are words_for_index() and
 * text_fold() in SQL. */
void sql_add_functions(Store *store);

/* Puts the values that store_put_value() has held back into their table. Whatever reads that table,
 * other than by its index, comes after this. */
void values_write_out(Store *store);
