#include "daemon/import/columns.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/import/headings.h"
#include "daemon/import/keep.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/item.h"

static const char *const role_names[][ROLE_COUNT] = {
    [LAYOUT_ROSTER] = {"name"},
    [LAYOUT_LEDGER] = {"character", "date", "reason", "session", "id"},
    [LAYOUT_TREASURE] = {[ROLE_WHO] = "holder", [ROLE_ITEM] = "item"},
};

const Declaration *columns_kind(const Import *import)
{
    const Rulebook *book = call_rulebook(import->call);

    return import->layout == LAYOUT_TREASURE ? declarations_find(book->records, KIND_ITEM)
                                             : book->character;
}

static json_t *taken_columns(const Import *import)
{
    json_t *taken = json_object_get(import->call->output->result, "columns");

    return taken ? taken : json_put_object(import->call->output->result, "columns");
}

bool columns_have(const Import *import, const char *key)
{
    return json_object_get(taken_columns(import), key_shown(columns_kind(import), key)) != NULL;
}

/* Enters a column in the result. A ledger adds up the columns that --map gives one key. */
static void claim(Import *import, int column, const char *key, bool may_share)
{
    Call *call = import->call;
    const char *heading = spreadsheet_header(import->spreadsheet, column);
    const char *earlier = json_get_text(taken_columns(import), key);

    if (earlier && !may_share)
        call_fail(call, ERROR_FILE,
                  "%s: column %d, '%s', is a second one for %s; rename or delete one of the two",
                  import->file->name, spreadsheet_column_number(import->spreadsheet, column),
                  heading_shown(import, column), key);
    json_put_text(taken_columns(import), key,
                  earlier ? call_format(call, "%s + %s", earlier, heading) : heading);
}

/* The role that a heading names in this layout, or ROLE_COUNT. */
static Role role_named(const Import *import, const char *heading)
{
    const char *const *names = role_names[import->layout];
    Role role = 0;

    while (role < ROLE_COUNT && !(names[role] && headings_equal(heading, names[role])))
        role++;
    return role;
}

static bool take_role(Import *import, int column, const char *heading)
{
    Role role = role_named(import, heading);

    if (role == ROLE_COUNT)
        return false;
    import->roles[role] = column;
    claim(import, column, role_names[import->layout][role], false);
    return true;
}

/* Whether --map leads to a key, in any column. */
static bool is_mapped_to(const Import *import, const char *key)
{
    for (const char *const *pair = import->file->map; *pair; pair++)
        if (g_strcmp0(heading_key(import->call, columns_kind(import), strrchr(*pair, '=') + 1),
                      key) == 0)
            return true;
    return false;
}

static void take_value(Import *import, int index, const char *key, bool subtracts)
{
    Call *call = import->call;
    GError *error = NULL;
    Column column = {
        .index = index,
        .key = key,
        .field = declaration_field(columns_kind(import), key),
        .decimal = column_decimal_mark(import->spreadsheet, index, import->file->decimal),
        .dates = {call_calendar(call), call->now, import->file->dates},
        .subtracts = subtracts,
    };

    claim(import, index,
          call_format(call, "%s%s", subtracts ? "-" : "", key_shown(columns_kind(import), key)),
          import->layout == LAYOUT_LEDGER && (subtracts || is_mapped_to(import, key)));
    if (column.field->type == FIELD_TIME &&
        !column_date_order(import->spreadsheet, index, &column.dates, &error))
        call_take_error(call, error, NULL);
    g_array_append_val(import->columns, column);
}

void columns_take_as(Import *import, int index, const char *key)
{
    take_value(import, index, key, false);
}

/* Why a column of that field cannot be taken, or NULL. */
static const char *objection(const Import *import, const Field *field)
{
    if (!field)
        return "is no value that these rules know";
    if (import->layout == LAYOUT_ROSTER && (g_str_equal(field->key, KEY_STATUS) || field->given_as))
        return NULL;
    if (field->derived)
        return "is worked out from other values";
    if (field->internal || field->type == FIELD_RECORD)
        return "is changed only by its own commands";
    if (import->layout == LAYOUT_LEDGER && field->type != FIELD_NUMBER)
        return "is no number to add to";
    return NULL;
}

static const char *suggest_key(const Import *import, const char *heading)
{
    const GPtrArray *fields = columns_kind(import)->fields;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (!field->internal && !field->derived && !field_is_family(field))
            g_ptr_array_add(keys, (void *)key_shown(columns_kind(import), field->key));
    }
    for (Role role = 0; role < ROLE_COUNT && import->layout != LAYOUT_ROSTER; role++)
        if (role_names[import->layout][role])
            g_ptr_array_add(keys, (void *)role_names[import->layout][role]);
    return text_nearest(heading, keys);
}

/* Whether --keep can make a field of a column, and of which type. A ledger takes only numbers. */
static bool can_be_kept(const Import *import, int index, FieldType *type)
{
    *type = keep_column_type(import, index);
    return import->layout != LAYOUT_LEDGER || *type == FIELD_NUMBER;
}

/* The ways to take a column that the rules have no value for. */
static const char *ways_to_take(Import *import, int index, const char *near)
{
    FieldType type;
    bool offers_keep = !import->file->keep && can_be_kept(import, index, &type);

    return call_format(import->call, "; %s would take it%s",
                       heading_map_option(import, index, near ? near : "KEY"),
                       offers_keep ? ", or --keep as a field of its own" : "");
}

/* A column that --map named must be taken. Any other is left out, with a word on why. */
static void pass_over(Import *import, int index, const char *heading, const Field *field)
{
    Call *call = import->call;
    bool mapped = heading_mapped(import, spreadsheet_header(import->spreadsheet, index));
    const char *why = objection(import, field);
    const char *near = field ? NULL : suggest_key(import, heading);

    if (!*heading)
        import_leave_out(import, "column %d, %s",
                         spreadsheet_column_number(import->spreadsheet, index),
                         mapped ? "as asked" : "which has no heading");
    else if (mapped)
        call_fail(call, ERROR_VALUE, "--map: '%s' %s%s",
                  (char *)call_keep(call, text_excerpt(heading, 60)), why,
                  near ? call_format(call, "; did you mean %s?", near) : "; name another key");
    else if (import->layout == LAYOUT_LEDGER && headings_equal(heading, "item"))
        import_leave_out(import, "the column '%s'; with %s the file is a list of items",
                         heading_shown(import, index),
                         heading_map_option(import, heading_find(import, "character"), "holder"));
    else
        import_leave_out(import, "the column '%s', which %s%s", heading_shown(import, index), why,
                         field ? "" : ways_to_take(import, index, near));
}

/* A column's heading after --map. */
static const char *heading_of(const Import *import, int index)
{
    const char *written = spreadsheet_header(import->spreadsheet, index);
    const char *mapped = heading_mapped(import, written);

    return mapped ? mapped : written;
}

/* The word that a treasure list's heading stands for, unless another column has that very word. */
static const char *treasure_word(const Import *import, const char *heading)
{
    static const char *const synonyms[][2] = {
        {"owner", "holder"},   {"character", "holder"}, {"qty", "count"},
        {"quantity", "count"}, {"notes", "note"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (headings_equal(heading, synonyms[i][0]) && !columns_have(import, synonyms[i][1]) &&
            heading_find(import, synonyms[i][1]) == NO_COLUMN)
            return synonyms[i][1];
    return heading;
}

/* The key that a roster's heading loosely names, unless another column names it exactly. */
static const char *loose_key(const Import *import, const char *heading)
{
    const char *key = heading_loose_key(columns_kind(import), heading);

    for (int i = 0; key && i < spreadsheet_columns(import->spreadsheet); i++)
        if (g_strcmp0(heading_key(import->call, columns_kind(import), heading_of(import, i)),
                      key) == 0)
            return NULL;
    return key;
}

/* Books write a debit as 20, or as -20. To subtract the second kind would pay it in. */
static void check_debits(Import *import, int index, const char *key)
{
    int negative = 0;

    for (int row = 0; row < spreadsheet_rows(import->spreadsheet); row++) {
        const char *cell = spreadsheet_cell(import->spreadsheet, row, index);

        if (!strpbrk(cell, "123456789"))
            continue;
        if (*cell != '(' && cell_dash_length(cell) == 0)
            return;
        negative++;
    }
    if (negative > 0)
        call_fail(import->call, ERROR_VALUE,
                  "%s: the amounts under '%s' are negative already; give %s, without the minus",
                  import->file->name, heading_shown(import, index),
                  heading_map_option(import, index, key));
}

static const char *key_named(const Import *import, const char *heading)
{
    const char *key = heading_key(import->call, columns_kind(import), heading);

    return !key && import->layout == LAYOUT_ROSTER ? loose_key(import, heading) : key;
}

static void keep_if_unknown(Import *import, int index)
{
    const char *heading = heading_of(import, index);
    FieldType type;

    if (import->layout == LAYOUT_TREASURE)
        heading = treasure_word(import, heading);
    if (import->layout == LAYOUT_LEDGER && *heading == '-')
        heading++;
    if (role_named(import, heading) == ROLE_COUNT && !key_named(import, heading) &&
        can_be_kept(import, index, &type))
        keep_heading(import, import->layout == LAYOUT_TREASURE ? KIND_ITEM : KIND_CHARACTER,
                     heading, type);
}

static void take_column(Import *import, int index)
{
    const char *heading = heading_of(import, index);
    bool subtracts = import->layout == LAYOUT_LEDGER && *heading == '-' &&
                     heading != spreadsheet_header(import->spreadsheet, index);

    if (import->layout == LAYOUT_TREASURE)
        heading = treasure_word(import, heading);
    if (subtracts)
        check_debits(import, index, ++heading);
    else if (take_role(import, index, heading))
        return;
    const char *key = key_named(import, heading);
    const Field *field = key ? declaration_field(columns_kind(import), key) : NULL;

    if (objection(import, field))
        pass_over(import, index, heading, field);
    else
        take_value(import, index, key, subtracts);
}

static bool has_comma(const Import *import, const Column *column)
{
    for (int row = 0; row < spreadsheet_rows(import->spreadsheet); row++)
        if (strchr(spreadsheet_cell(import->spreadsheet, row, column->index), ','))
            return true;
    return false;
}

/* Where one column shows decimal commas and none shows points, another's 1.200 holds thousands. */
static void share_decimal_comma(Import *import)
{
    bool shown[DECIMAL_MIXED + 1] = {false};

    for (guint i = 0; i < import->columns->len; i++)
        if (column_at(import, i)->field->type == FIELD_NUMBER)
            shown[column_at(import, i)->decimal] = true;
    if (!shown[DECIMAL_COMMA] || shown[DECIMAL_POINT] || shown[DECIMAL_MIXED])
        return;
    for (guint i = 0; i < import->columns->len; i++)
        if (!has_comma(import, column_at(import, i)))
            g_array_index(import->columns, Column, i).decimal = DECIMAL_COMMA;
}

void columns_take(Import *import)
{
    for (int column = 0; import->file->keep && column < spreadsheet_columns(import->spreadsheet);
         column++)
        keep_if_unknown(import, column);
    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++)
        take_column(import, column);
    share_decimal_comma(import);
}
