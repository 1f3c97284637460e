#include "daemon/store/sql.h"

#include "common/text.h"
#include "common/words.h"

#include <errno.h>

void sql_fail(Store *store, int code)
{
    int cause = sqlite3_system_errno(store->db);
    GError **error = &store->error;

    if (store->error)
        return;
    switch (code & 0xff) {
    case SQLITE_INTERRUPT:
        fail(error, ERROR_CANCELLED, "cancelled; nothing was changed");
        break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        fail(error, ERROR_DAMAGED, "the campaign's file is damaged (%s)", sqlite3_errstr(code));
        break;
    case SQLITE_FULL:
        fail(error, ERROR_STORAGE, "the disk is full, and nothing was kept; make room and retry");
        break;
    case SQLITE_READONLY:
        store->refused_write = true;
        fail(error, ERROR_STORAGE,
             "the campaign's file is read-only or was moved; check the home's permissions");
        break;
    case SQLITE_BUSY:
        fail(error, ERROR_STORAGE, "another program has locked the campaign's file; close it");
        break;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        fail(error, ERROR_STORAGE, "storage failed: %s (%s); check the disk and the home",
             sqlite3_errstr(code), g_strerror(cause ? cause : EIO));
        break;
    default:
        fail(error, ERROR_STORAGE, "storage failed: %s", sqlite3_errmsg(store->db));
    }
}

static Rows *prepare(Store *store, const char *sql)
{
    Rows *rows = g_hash_table_lookup(store->statements, sql);

    if (rows) {
        g_assert(!sqlite3_stmt_busy(rows));
        return rows;
    }
    int code = sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &rows, NULL);

    /* Our statements are fixed, so a table or an index that one needs is gone. */
    if (code == SQLITE_ERROR) {
        fail(&store->error, ERROR_DAMAGED, "the campaign's file is damaged (%s)",
             sqlite3_errmsg(store->db));
        return NULL;
    }
    if (code != SQLITE_OK) {
        sql_fail(store, code);
        return NULL;
    }
    g_hash_table_insert(store->statements, (void *)sql, rows);
    return rows;
}

static int bind_value(Rows *rows, int index, const Value *value)
{
    if (value->type == VALUE_NUMBER)
        return sqlite3_bind_int64(rows, index, value->number);
    return sqlite3_bind_text(rows, index, value->text, -1, SQLITE_STATIC);
}

static int bind_nonzero(Rows *rows, int index, int64_t number)
{
    return number ? sqlite3_bind_int64(rows, index, number) : sqlite3_bind_null(rows, index);
}

static Rows *start(Store *store, const char *sql, const char *types, va_list args)
{
    Rows *rows = store->error ? NULL : prepare(store, sql);
    int code = SQLITE_OK;

    for (int i = 0; rows && types[i] && code == SQLITE_OK; i++) {
        if (types[i] == 'i')
            code = sqlite3_bind_int64(rows, i + 1, va_arg(args, int64_t));
        else if (types[i] == 'n')
            code = bind_nonzero(rows, i + 1, va_arg(args, int64_t));
        else if (types[i] == 'b')
            code = sqlite3_bind_int(rows, i + 1, va_arg(args, int) != 0);
        else if (types[i] == 't')
            code = sqlite3_bind_text(rows, i + 1, va_arg(args, const char *), -1, SQLITE_STATIC);
        else
            code = bind_value(rows, i + 1, va_arg(args, const Value *));
    }
    if (code != SQLITE_OK) {
        sql_fail(store, code);
        return NULL;
    }
    return rows;
}

void rows_end(Rows *rows)
{
    sqlite3_reset(rows);
    /* Text is bound without a copy, and SQLite may use it for as long as it is bound. */
    sqlite3_clear_bindings(rows);
}

Rows *sql_query(Store *store, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    Rows *rows = start(store, sql, types, args);
    va_end(args);
    return rows;
}

bool sql_next(Store *store, Rows *rows)
{
    if (!rows || store->error)
        return false;
    int code = sqlite3_step(rows);

    if (code != SQLITE_ROW && code != SQLITE_DONE)
        sql_fail(store, code);
    return code == SQLITE_ROW;
}

void sql_run(Store *store, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    g_autoptr(Rows) rows = start(store, sql, types, args);
    va_end(args);
    sql_next(store, rows);
}

int64_t sql_number(Store *store, const char *sql, const char *types, ...)
{
    va_list args;

    va_start(args, types);
    g_autoptr(Rows) rows = start(store, sql, types, args);
    va_end(args);
    return sql_next(store, rows) ? sqlite3_column_int64(rows, 0) : 0;
}

GArray *sql_numbers(Store *store, const char *sql, const char *types, ...)
{
    GArray *numbers = g_array_new(true, false, sizeof(int64_t));
    va_list args;

    va_start(args, types);
    g_autoptr(Rows) rows = start(store, sql, types, args);
    va_end(args);
    while (sql_next(store, rows)) {
        int64_t number = sqlite3_column_int64(rows, 0);

        g_array_append_val(numbers, number);
    }
    return numbers;
}

void sql_script(Store *store, const char *sql)
{
    int code = store->error ? SQLITE_OK : sqlite3_exec(store->db, sql, NULL, NULL, NULL);

    if (code != SQLITE_OK)
        sql_fail(store, code);
}

char *column_text(Rows *rows, int column)
{
    const char *text = (const char *)sqlite3_column_text(rows, column);

    /* A damaged page can hold any bytes, and everything above the store relies on UTF-8. */
    return text ? g_utf8_make_valid(text, -1) : NULL;
}

Value column_value(Rows *rows, int column)
{
    switch (sqlite3_column_type(rows, column)) {
    case SQLITE_NULL:
        return (Value){VALUE_NONE, 0, NULL};
    case SQLITE_INTEGER:
        return value_of_number(sqlite3_column_int64(rows, column));
    default:
        return (Value){VALUE_TEXT, 0, column_text(rows, column)};
    }
}

typedef struct {
    const char *name;
    char *(*convert)(const char *text);
} TextFunction;

static void run_function(sqlite3_context *context, G_GNUC_UNUSED int count, sqlite3_value **args)
{
    const TextFunction *function = sqlite3_user_data(context);
    const char *text = (const char *)sqlite3_value_text(args[0]);
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;

    if (valid)
        sqlite3_result_text(context, function->convert(valid), -1, g_free);
}

void sql_add_functions(Store *store)
{
    static const TextFunction functions[] = {{"search_tokens", words_for_index},
                                             {"folded", text_fold}};
    /* DIRECTONLY keeps them out of views and triggers, which other programs must be able to read.
     */
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;

    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        int code = sqlite3_create_function(store->db, functions[i].name, 1, flags,
                                           (void *)&functions[i], run_function, NULL, NULL);

        if (code != SQLITE_OK)
            sql_fail(store, code);
    }
}
