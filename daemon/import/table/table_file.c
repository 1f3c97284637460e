#include "daemon/import/table/table_file.h"

#include "common/limits.h"
#include "daemon/import/spreadsheet/spreadsheet.h"
#include "daemon/import/table/foundry.h"
#include "daemon/import/table/grid.h"
#include "daemon/import/table/totals.h"
#include "daemon/import/table/written.h"

static bool read_json(TableDraft *draft, const char *text, GError **error)
{
    json_error_t why;
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, &why);

    if (!json)
        return draft_fail(draft, why.line, error, "it is not JSON: %s", why.text);
    g_autoptr(Document) document = document_from_json(draft->file, json);

    return foundry_table_read(draft, document_root(document), error);
}

static bool read_yaml(TableDraft *draft, const char *text, GError **error)
{
    g_autoptr(Document) document = document_from_yaml(draft->file, text, strlen(text), error);

    return document && foundry_table_read(draft, document_root(document), error);
}

static bool opens_table(const char *const *cells, int count, void *draft)
{
    int filled = 0;
    bool opens = false;

    for (int i = 0; i < count; i++) {
        filled += *cells[i] != '\0';
        opens = opens || grid_is_opening(draft, cells[i]);
    }
    return filled > 1 && opens;
}

static bool has_columns(const char *const *cells, int count, void *data G_GNUC_UNUSED)
{
    return count > 1 && *cells[0] && *cells[1];
}

static bool read_sheet(TableDraft *draft, const Spreadsheet *sheet, GError **error)
{
    g_autoptr(GArray) grid = grid_new();
    int rows = MIN(spreadsheet_rows(sheet), LIMIT_TABLE_ROWS + 1);

    for (int row = -1; row < rows; row++) {
        int line = rows == 0 ? 1 : spreadsheet_line(sheet, MAX(row, 0)) - (row < 0);
        GPtrArray *cells = grid_add_row(grid, line);

        for (int column = 0; column < spreadsheet_columns(sheet); column++)
            g_ptr_array_add(
                cells, (void *)written_text(draft, row < 0 ? spreadsheet_header(sheet, column)
                                                           : spreadsheet_cell(sheet, row, column)));
    }
    return grid_read(draft, grid, error);
}

/* One without columns is a list, whose lines a spreadsheet may have put in quotes. */
static bool read_spreadsheet(TableDraft *draft, TableFile file, GError **error)
{
    HeaderTest *const tests[] = {opens_table, has_columns};

    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        GError *why = NULL;
        g_autoptr(Spreadsheet) sheet =
            spreadsheet_read(file.name, file.text, tests[i], draft, &why);

        if (sheet)
            return read_sheet(draft, sheet, error);
        if (why->code != ERROR_NOT_FOUND) {
            g_propagate_error(error, why);
            return false;
        }
        g_error_free(why);
    }
    const char *lines = draft_replace(draft, file.text, "(?m)^\"|\"$|\"(?=\")", "");

    return written_read(draft, lines, file.pick, error);
}

static bool read_layout(TableDraft *draft, TableFile file, GError **error)
{
    if (pattern_found("\\.json$", file.name) || pattern_found("^\\s*\\{\\s*\"", file.text))
        return read_json(draft, file.text, error);
    if (pattern_found("\\.ya?ml$", file.name))
        return read_yaml(draft, file.text, error);
    /* Cells that are pasted from a spreadsheet or a web page have tabs between them. */
    if (pattern_found("\\.[ct]sv$", file.name) ||
        (pattern_found("^\\s*[^\\s|][^\\n\\t|]*\\t\\S[^\\n\\t]*\\t", file.text) &&
         !pattern_found("\\.md$", file.name)))
        return read_spreadsheet(draft, file, error);
    return written_read(draft, file.text, file.pick, error);
}

/* "2d4 wolves" asks for a roll and "deals 2d4 damage" does not, so that is the user's choice. */
static void treat_bare_dice(TableDraft *draft, bool rolled)
{
    static const char bare[] = "(?:\\{[^}]*\\}|\\[\\[[^]]*\\]\\])(*SKIP)(*FAIL)|"
                               "\\b\\d*d\\d+\\b(?: ?[-+*] ?\\d+\\b)*";

    for (guint i = 0; i < draft->rows->len; i++) {
        TableRow *row = &g_array_index(draft->rows, TableRow, i);

        if (rolled) {
            row->text = draft_replace(draft, row->text, bare, "{\\0}");
        } else if (pattern_found(bare, row->text)) {
            draft_warn(
                draft, row->line,
                "dice outside braces stay as words; write them as {2d6}, or give --roll-all");
            return;
        }
    }
}

TableDraft *table_file_read(TableFile file, const Calendar *calendar, GError **error)
{
    g_autoptr(TableDraft) draft = draft_new(file.name, calendar);

    draft->dice = file.dice;
    draft->column = file.column;
    if (!read_layout(draft, file, error) || !totals_settle(draft, error))
        return NULL;
    if (draft->column) {
        draft_fail(draft, 0, error, "it has no columns to choose from; leave --column out");
        return NULL;
    }
    treat_bare_dice(draft, file.rolls_bare_dice);
    return g_steal_pointer(&draft);
}
