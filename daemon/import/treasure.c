#include "daemon/import/treasure.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/import/cells.h"
#include "daemon/import/columns.h"
#include "daemon/import/keep.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/purse.h"

static char *stack_key(Holder holder, const char *name)
{
    g_autofree char *folded = text_fold(name);

    return g_strdup_printf("item:%" G_GINT64_FORMAT " %s", holder.first, folded);
}

int treasure_rows_counted(GHashTable *rows, Holder holder, const char *name)
{
    g_autofree char *key = stack_key(holder, name);

    return GPOINTER_TO_INT(g_hash_table_lookup(rows, key));
}

int treasure_count_row(GHashTable *rows, Holder holder, const char *name)
{
    int earlier = treasure_rows_counted(rows, holder, name);

    g_hash_table_insert(rows, stack_key(holder, name), GINT_TO_POINTER(earlier + 1));
    return earlier;
}

static int64_t row_identity(const TreasureRow *row)
{
    g_autofree char *stack = stack_key(row->holder, row->name);
    g_autofree char *text = g_strdup_printf("%s %d", stack, row->earlier);

    return import_digest(text);
}

/* A stack has one of each value, so a later row adds only those that it lacks. */
static json_t *values_to_set(Import *import, const TreasureRow *row, Id stack)
{
    Call *call = import->call;
    json_t *values = json_object();
    const char *key;
    json_t *value;

    json_object_foreach (row->values, key, value) {
        if (!stack || !value_has(call, stack, key)) {
            json_object_set(values, key, value);
            continue;
        }
        const Field *field = value_field(call, stack, key);
        Value given = value_parse(call, field, key, scalar_text(call, value));

        if (!g_str_equal(field_display(call, field, given),
                         field_display(call, field, value_get(call, stack, key))))
            import_leave_out(import, "the %s on line %d, since the stack of %s has another",
                             without_core_prefix(key),
                             spreadsheet_line(import->spreadsheet, row->row), row->name);
    }
    return values;
}

static void give(Import *import, const TreasureRow *row, Id holder)
{
    Call *call = import->call;
    g_autoptr(json_t) values = values_to_set(import, row, item_stack(call, holder, row->name));

    item_add(call, holder, row->name, row->count, values);
    journal_settle(call);
    validate_step(call);
}

/* Counts a row that is not taken, since `count` of the item came in before. */
static void pass_over(Import *import, const TreasureRow *row, int64_t count, const char *how)
{
    if (count == row->count) {
        import->repeated++;
        return;
    }
    import->changed++;
    import_leave_out(import,
                     "line %d, since %s %s with a count of %s, not %s; `campaign item add` and "
                     "`item remove` change it",
                     spreadsheet_line(import->spreadsheet, row->row), row->name, how,
                     text_number(count).text, text_number(row->count).text);
}

void treasure_take(Import *import, const TreasureRow *row)
{
    Call *call = import->call;
    Id holder = row->holder.now;
    Id stack = holder > 0 && row->earlier == 0 ? item_stack(call, holder, row->name) : 0;
    Seen seen;

    if (stack)
        keep_missing_values(import, stack, row->values);
    if (import_has_seen(import, row_identity(row), &seen)) {
        pass_over(import, row, seen.content, "was imported before");
    } else if (stack) {
        pass_over(import, row, value_number(call, stack, KEY_COUNT), "is here already");
    } else {
        const Id *holders =
            holder < 0 ? holders_members(import, row->row, holder) : (Id[]){holder, 0};

        EACH_ID (each, holders)
            give(import, row, each);
        import_remember(import, row_identity(row), row->count);
        import->taken++;
    }
}

/* Why a row gives no item, or NULL. */
static const char *reason_to_skip(Import *import, const Holders *holders, int row, const char *name)
{
    Call *call = import->call;
    g_autofree char *coin = text_key(name);
    g_autoptr(GPtrArray) coins = rulebook_rows(call_rulebook(call), RULE_COIN);

    if (holders_is_total(holders, row))
        return "is a total";
    if (cell_is_blank(name))
        return "has no item";
    if (g_ptr_array_find_with_equal_func(coins, coin, g_str_equal, NULL))
        return "holds coins; a ledger or `campaign coins add` takes those";
    for (guint i = 0; i < import->columns->len; i++) {
        const Column *column = column_at(import, i);
        int64_t count = 1;

        if (g_str_equal(column->key, KEY_COUNT) &&
            cell_number(import_text(import, row, column->index), column->decimal, &count, NULL) &&
            count == 0)
            return "has a count of 0";
    }
    return NULL;
}

static void take_row(Import *import, Holders *holders, GHashTable *rows, int row)
{
    const char *name = import_text(import, row, import->roles[ROLE_ITEM]);
    const char *why = reason_to_skip(import, holders, row, name);

    if (why) {
        import_leave_out(import, "line %d, which %s", spreadsheet_line(import->spreadsheet, row),
                         why);
        return;
    }
    Holder holder = holders_find(holders, row);
    g_autoptr(json_t) values = import_row_values(import, row);

    if (import_need_name(import->call, name) && holder.now && values) {
        int64_t count = MAX(json_get_number(values, KEY_COUNT), 1);

        json_object_del(values, KEY_COUNT);
        treasure_take(import, &(TreasureRow){row, holder, name, values, count,
                                             treasure_count_row(rows, holder, name)});
    }
    import_passed(import, row, import->roles[ROLE_ITEM]);
}

void treasure_import(Import *import)
{
    Call *call = import->call;
    g_autoptr(Holders) holders = holders_new(import);
    g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int row = 0;
         row < spreadsheet_rows(import->spreadsheet) && import_goes_on(import, "Importing", row);
         row++) {
        guint mark = call_mark(call);

        take_row(import, holders, rows, row);
        records_forget(call);
        call_release(call, mark);
    }
    if (!import_check(import))
        return;
    holders_remember(holders);
    import_report(import, "treasure", "row");
}
