#include "daemon/import/roster.h"

#include "common/text.h"
#include "daemon/engine/names.h"
#include "daemon/import/cells.h"
#include "daemon/import/characters.h"
#include "daemon/import/columns.h"
#include "daemon/import/layout.h"
#include "daemon/kinds/character.h"

static bool check_required(Import *import, int row)
{
    bool complete = true;

    for (guint i = 0; i < import->columns->len; i++) {
        const Column *column = column_at(import, i);

        if (column->field->required && cell_is_blank(import_text(import, row, column->index))) {
            import_fault(import, row, column->index, "every character needs it; fill it in");
            complete = false;
        }
    }
    return complete;
}

/* `lines` has the line on which each name was first met, by its handle. */
static bool check_name(Import *import, GHashTable *lines, int row, const char *name)
{
    Call *call = import->call;

    if (import_need_name(call, name)) {
        const char *handle = name_handle(call, KIND_CHARACTER, 0, name);
        int line = GPOINTER_TO_INT(g_hash_table_lookup(lines, handle));

        if (line)
            call_fail(call, ERROR_CONFLICT, "%s is on line %d too; give each character one row",
                      name, line);
        else
            g_hash_table_insert(lines, g_strdup(handle),
                                GINT_TO_POINTER(spreadsheet_line(import->spreadsheet, row)));
    }
    return import_passed(import, row, import->roles[ROLE_WHO]);
}

static void take_row(Import *import, GHashTable *lines, int row)
{
    const char *name = import_text(import, row, import->roles[ROLE_WHO]);
    const char *place =
        call_format(import->call, "line %d", spreadsheet_line(import->spreadsheet, row));

    if (import_is_total(import, row)) {
        import_leave_out(import, "%s, which is a total", place);
        return;
    }
    bool sound = check_name(import, lines, row, name);

    if (sound && !import_known_character(import, name))
        sound = check_required(import, row);

    g_autoptr(json_t) values = import_row_values(import, row);

    if (sound && values)
        import_character(import, place, name, values);
    import_passed(import, row, import->roles[ROLE_WHO]);
}

static bool has_new_character(Import *import)
{
    for (int row = 0; row < spreadsheet_rows(import->spreadsheet); row++)
        if (!import_known_character(import, import_text(import, row, import->roles[ROLE_WHO])))
            return true;
    return false;
}

/* One message for the whole spreadsheet, where each row would have the same. */
static void check_required_columns(Import *import)
{
    Call *call = import->call;
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    g_autoptr(GPtrArray) missing = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->required && !columns_have(import, field->key))
            g_ptr_array_add(missing, (void *)field->key);
    }
    if (missing->len > 0 && has_new_character(import))
        call_fail(call, ERROR_FILE,
                  "%s has no column for %s, which every character needs; add one, or name yours "
                  "with --map HEADER=%s",
                  import->file->name, (char *)call_keep(call, text_list(missing, "or")),
                  (const char *)missing->pdata[0]);
}

void roster_import(Import *import)
{
    Call *call = import->call;
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    check_required_columns(import);
    for (int row = 0;
         row < spreadsheet_rows(import->spreadsheet) && import_goes_on(import, "Importing", row);
         row++) {
        guint mark = call_mark(call);

        take_row(import, lines, row);
        records_forget(call);
        call_release(call, mark);
    }
    if (!import_check(import))
        return;
    layout_remember_roster(import);
    import_report(import, "characters", "character");
}
