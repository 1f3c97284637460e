#include "daemon/import/keep.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/import/headings.h"
#include "daemon/kinds/world/field.h"

FieldType keep_column_type(const Import *import, int column)
{
    DecimalMark decimal = column_decimal_mark(import->spreadsheet, column, import->file->decimal);
    bool numbers = true;
    bool flags = true;
    bool any = false;

    for (int row = 0; row < spreadsheet_rows(import->spreadsheet); row++) {
        const char *cell = spreadsheet_cell(import->spreadsheet, row, column);
        /* As a number, 007 would lose its zeros. */
        bool is_code = cell[0] == '0' && g_ascii_isdigit(cell[1]);
        int64_t number;
        bool flag;

        if (cell_is_blank(cell))
            continue;
        any = true;
        numbers = numbers && !is_code && cell_number(cell, decimal, &number, NULL);
        flags = flags && (cell_is_tick(cell) || text_to_flag(cell, &flag, NULL));
    }
    if (any && numbers)
        return FIELD_NUMBER;
    return any && flags ? FIELD_FLAG : FIELD_TEXT;
}

void keep_heading(Import *import, const char *kind, const char *heading, FieldType type)
{
    Call *call = import->call;
    g_autofree char *key = heading_own_key(heading);

    if (!text_is_key(key) || g_utf8_strlen(key, -1) > LIMIT_NAME_CHARS ||
        g_str_equal(key, KEY_NAME) ||
        declaration_overlap(declarations_find(call_rulebook(call)->records, kind), key))
        return;
    field_define(call, &(OwnField){key, kind, type, -LIMIT_NUMBER, LIMIT_NUMBER, ""});
    /* --secret applies to the first kind of record that is made, and must reach the rows too. */
    call->transaction.secrecy.kind = NULL;
}

void keep_missing_values(Import *import, Id record, json_t *values)
{
    Call *call = import->call;
    const char *typed;
    json_t *value;

    if (!import->file->keep)
        return;
    json_object_foreach (values, typed, value) {
        const char *key = key_stored(call, record_declaration(call, record), typed);
        const Field *field = key ? value_field(call, record, key) : NULL;

        if (!field || !field->record || value_has(call, record, key))
            continue;
        Id owner = value_number(call, record, KEY_OWNER);

        value_write(call, record, key, value_parse(call, field, key, scalar_text(call, value)),
                    CHANGE_SET);
        tell(call, "set", "%s%s%s: %s %s", record_name(call, owner), owner ? "'s " : "",
             record_name(call, record), key_label(call, record, key),
             (char *)call_keep(call, text_excerpt(value_display(call, record, key), 60)));
    }
    journal_settle(call);
    validate_step(call);
}
