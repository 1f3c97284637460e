#include "cli/render/csv.h"

#include "cli/render/layout.h"
#include "cli/render/table.h"

static void append_text(GString *record, const char *text)
{
    bool quoted = strpbrk(text, ",\"\r\n") != NULL;

    if (quoted)
        g_string_append_c(record, '"');
    /* A spreadsheet would run it as a formula. */
    if (*text && strchr("=+-@\t\r", *text))
        g_string_append_c(record, '\'');
    for (; *text; text++) {
        if (*text == '"')
            g_string_append_c(record, '"');
        g_string_append_c(record, *text);
    }
    if (quoted)
        g_string_append_c(record, '"');
}

static void append_cell(GString *record, const json_t *cell)
{
    g_autofree char *text = layout_value(cell);

    if (!json_is_number(cell)) {
        append_text(record, text);
        return;
    }
    for (const char *at = text; *at; at++) {
        if (*at != ',')
            g_string_append_c(record, *at);
    }
}

static void print_record(Printer *printer, const json_t *cells)
{
    g_autoptr(GString) record = g_string_new(NULL);
    size_t i;
    json_t *cell;

    json_array_foreach (cells, i, cell) {
        if (i > 0)
            g_string_append_c(record, ',');
        append_cell(record, cell);
    }
    if (printer->terminal)
        printer_unwrapped(printer, STYLE_PLAIN, 0, record->str);
    else
        printer_bytes(printer, g_string_append_c(record, '\n')->str);
}

bool csv_print(Printer *printer, const json_t *view, bool with_header)
{
    const json_t *table = NULL;
    size_t i;
    json_t *item;

    json_array_foreach (view, i, item) {
        if (!json_member_is(item, "type", "table"))
            continue;
        if (table)
            return false;
        table = item;
    }
    if (!table)
        return false;
    if (with_header && table_has_header(table))
        print_record(printer, json_object_get(table, "columns"));
    json_array_foreach (json_object_get(table, "rows"), i, item)
        print_record(printer, item);
    return true;
}
