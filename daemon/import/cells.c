#include "daemon/import/cells.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/input.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/import/columns.h"
#include "daemon/import/headings.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"

const char *import_text(const Import *import, int row, int column)
{
    const char *cell =
        column == NO_COLUMN ? "" : spreadsheet_cell(import->spreadsheet, row, column);

    return cell + (cell[0] == '\'' && cell[1] && strchr("=+-@\t\n", cell[1]));
}

bool import_is_total(const Import *import, int row)
{
    static const char *const words[] = {"total", "totals", "grand_total", "subtotal", "sum", NULL};
    const char *cell = import_text(import, row, import->roles[ROLE_WHO]);

    /* Where it has no name, the word is in the first column. */
    g_autofree char *word =
        heading_flatten(*cell ? cell : spreadsheet_cell(import->spreadsheet, row, 0));

    return g_strv_contains(words, word);
}

/* ---- Amounts ---- */

const char *key_coin(const char *key)
{
    return g_str_has_prefix(key, KEY_COINS ".") ? key + strlen(KEY_COINS ".") : NULL;
}

static void append_coins(Import *import, const char *coin, int64_t count, GArray *amounts)
{
    g_autofree char *key = g_strconcat(KEY_COINS ".", coin, NULL);
    Amount amount = {g_string_chunk_insert_const(import->keys, key), count};

    g_array_append_val(amounts, amount);
}

bool import_coins(Import *import, const char *coin, Decimal number, GArray *amounts)
{
    append_coins(import, coin, number.whole, amounts);
    if (number.millionths == 0)
        return true;

    g_autoptr(json_t) change = json_object();
    const char *smaller;
    json_t *count;

    if (!amount_add_fraction(import->call, change, coin, ABS(number.millionths)))
        return false;
    json_object_foreach (change, smaller, count)
        append_coins(import, smaller, json_integer_value(count) * (number.millionths < 0 ? -1 : 1),
                     amounts);
    return true;
}

/* The key that a word after a number stands for: the column's own, or another coin's. Or NULL. */
static const char *unit_key(const Import *import, const Column *column, const char *unit)
{
    if (!*unit || headings_equal(unit, spreadsheet_header(import->spreadsheet, column->index)))
        return column->key;
    const char *key = heading_key(import->call, columns_kind(import), unit);

    if (key && key_coin(key) && key_coin(column->key))
        return key;
    return g_strcmp0(key, column->key) == 0 ? column->key : NULL;
}

static bool read_quantity(Import *import, int row, const Column *column, const char *text,
                          const char *key, GArray *amounts)
{
    GError *error = NULL;
    Decimal number = {0};

    if (key_coin(key) ? !cell_decimal(text, column->decimal, &number, &error)
                      : !cell_number(text, column->decimal, &number.whole, &error))
        return import_fault_error(import, row, column->index, error);
    if (key_coin(key))
        import_coins(import, key_coin(key), number, amounts);
    else
        g_array_append_val(amounts, ((Amount){key, number.whole}));
    return import_passed(import, row, column->index);
}

/* `cell` is the column's cell in that row, or a part of it. */
static bool read_amounts(Import *import, int row, const Column *column, const char *cell,
                         GArray *amounts)
{
    bool negative = cell_dash_length(cell) > 0;

    for (const char *at = cell; *at;) {
        bool first = at == cell;
        g_autofree char *unit = NULL;
        g_autofree char *number = cell_take_quantity(&at, &unit);
        const char *key = unit_key(import, column, unit);

        /* The cell is no number then, and reading it as one says why. */
        if (!*number || !key || (!first && (!*unit || !key_coin(key))))
            return read_quantity(import, row, column, cell, column->key, amounts);
        /* The minus in "-12 gp 5 sp" is for both. */
        g_autofree char *text =
            g_strconcat(negative && g_ascii_isdigit(*number) ? "-" : "", number, NULL);

        if (!read_quantity(import, row, column, text, key, amounts))
            return false;
    }
    return true;
}

bool import_amounts(Import *import, int row, const Column *column, GArray *amounts)
{
    const char *cell = import_text(import, row, column->index);
    guint first = amounts->len;

    if (!cell_is_blank(cell) && !read_amounts(import, row, column, cell, amounts))
        return false;
    for (guint i = first; i < amounts->len && column->subtracts; i++)
        g_array_index(amounts, Amount, i).number *= -1;
    return true;
}

void import_put_amounts(json_t *values, const GArray *amounts)
{
    for (guint i = 0; i < amounts->len; i++) {
        const Amount *amount = &g_array_index(amounts, Amount, i);
        int64_t sum = json_get_number(values, amount->key) + amount->number;

        /* A sum past the limit stays past it, to be refused as the value is set. */
        json_put_number(values, amount->key, CLAMP(sum, -2 * LIMIT_NUMBER, 2 * LIMIT_NUMBER));
    }
}

/* ---- Values ---- */

/* Checks text as a value of the column's field. */
static bool check_value(Import *import, int row, const Column *column, const char *text)
{
    Call *call = import->call;
    const Field *field = character_given_field(call, column->field);
    GError *error = NULL;
    Value value;

    if (!field_parse(field, call_calendar(call), text, &value, &error))
        return import_fault_error(import, row, column->index, error);
    if (field->rows_of && value.text)
        need_row(call, field->rows_of, value.text);
    value_clear(&value);
    return import_passed(import, row, column->index);
}

/* The maximum in a pool's "21/27", where it can be given and has no column of its own. */
static bool read_maximum(Import *import, int row, const Column *column, const char *text,
                         json_t *values)
{
    const Field *field = declaration_field(columns_kind(import), column->field->of);
    GError *error = NULL;
    int64_t most = 0;

    if (!cell_number(text, column->decimal, &most, &error))
        return import_fault_error(import, row, column->index, error);
    if (field && !field_is_family(field) && (!field->derived || field->given_as) &&
        !columns_have(import, field->key))
        json_put_number(values, field->key, most);
    return true;
}

static bool read_number(Import *import, int row, const Column *column, json_t *values)
{
    const char *cell = import_text(import, row, column->index);
    const char *slash = column->field->of && *cell != '/' ? strchr(cell, '/') : NULL;
    g_autofree char *number =
        g_strchomp(g_strndup(cell, slash ? slash - cell : (ptrdiff_t)strlen(cell)));
    g_autoptr(GArray) amounts = g_array_new(false, false, sizeof(Amount));

    if (!read_amounts(import, row, column, number, amounts) ||
        (slash && !read_maximum(import, row, column, slash + 1 + strspn(slash + 1, " "), values)))
        return false;
    for (guint i = 0; i < amounts->len; i++)
        if (!check_value(import, row, column,
                         text_number(g_array_index(amounts, Amount, i).number).text))
            return false;
    import_put_amounts(values, amounts);
    return true;
}

/* A cell that is no number, as a person would have typed it after KEY=; or NULL. */
static const char *typed_form(Call *call, const Column *column, const char *cell, GError **error)
{
    int64_t time = 0;

    if (column->field->type == FIELD_TIME)
        return cell_date(cell, &column->dates, &time, error) ? time_text(call, time) : NULL;
    if (column->field->type == FIELD_FLAG && cell_is_tick(cell))
        return "yes";
    if (g_str_equal(column->key, KEY_STATUS))
        return g_ascii_strcasecmp(cell, "alive") == 0 ? "active" : call_keep(call, text_key(cell));
    return cell;
}

static bool read_value(Import *import, int row, const Column *column, json_t *values)
{
    const char *cell = import_text(import, row, column->index);
    GError *error = NULL;

    if (cell_is_blank(cell))
        return true;
    if (column->field->type == FIELD_NUMBER)
        return read_number(import, row, column, values);
    const char *text = typed_form(import->call, column, cell, &error);

    if (!text)
        return import_fault_error(import, row, column->index, error);
    json_put_text(values, column->key, text);
    return check_value(import, row, column, text);
}

json_t *import_row_values(Import *import, int row)
{
    g_autoptr(json_t) values = json_object();
    bool sound = true;

    for (guint i = 0; i < import->columns->len; i++)
        sound = read_value(import, row, column_at(import, i), values) && sound;
    return sound ? g_steal_pointer(&values) : NULL;
}
