#include "cli/render/table.h"

#include "cli/render/block.h"
#include "cli/render/layout.h"

enum { GUTTER = 2, LEAST_WIDTH = 4 };

typedef struct {
    int width;
    int cell_width; /* of the widest cell, without the title */
    bool has_text;  /* some cell does not look like a number */
} Column;

bool table_has_header(const json_t *table)
{
    size_t i;
    json_t *title;

    json_array_foreach (json_object_get(table, "columns"), i, title) {
        if (json_string_length(title) > 0)
            return true;
    }
    return false;
}

/* "4,500", "+2", "21/27", "40%" and "#12" do, and so does a dash for none. A date does not. */
static bool looks_like_number(const char *text)
{
    if (g_str_equal(text, "–") || g_str_equal(text, "—"))
        return true;
    text += strspn(text, "+-#");
    return !*text || (g_ascii_isdigit(*text) && !text[strspn(text, "0123456789,./%")]);
}

static void measure(Column *column, const json_t *table, size_t index)
{
    const char *title = json_string_value(json_array_get(json_object_get(table, "columns"), index));
    int title_width = title ? layout_width(title) : 0;
    size_t i;
    json_t *row;

    json_array_foreach (json_object_get(table, "rows"), i, row) {
        g_autofree char *text = layout_value(json_array_get(row, index));
        int width = layout_width(text);

        column->cell_width = MAX(column->cell_width, width);
        column->has_text = column->has_text || !looks_like_number(text);
    }
    column->width = MAX(column->cell_width, title_width);
}

static int total_width(const Column *columns, size_t count)
{
    int total = -GUTTER;

    for (size_t i = 0; i < count; i++)
        total += columns[i].width ? columns[i].width + GUTTER : 0;
    return total;
}

/* Narrows the widest columns until all fit. A number is never broken. */
static void narrow(Column *columns, size_t count, int room)
{
    for (int excess = total_width(columns, count) - room; excess > 0; excess--) {
        Column *widest = NULL;

        for (Column *column = columns; column < columns + count; column++) {
            if (column->width > MAX(LEAST_WIDTH, column->has_text ? 0 : column->cell_width) &&
                (!widest || column->width > widest->width))
                widest = column;
        }
        if (!widest)
            return;
        widest->width--;
    }
}

static void print_cell(Printer *printer, const Column *column, const char *text, Style style)
{
    int spare = column->width - layout_width(text);

    if (column->width == 0)
        return;
    printer_pad(printer, column->has_text ? 0 : spare);
    printer_text(printer, style, text);
    printer_pad(printer, (column->has_text ? spare : 0) + GUTTER);
}

static void print_row(Printer *printer, const json_t *row, int indent, Style style)
{
    const Column *columns = (const Column *)printer->columns->data;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint height = 0;

    for (guint i = 0; i < printer->columns->len; i++) {
        g_autofree char *text = layout_value(json_array_get(row, i));
        GPtrArray *lines = layout_wrap(text, columns[i].width);

        g_ptr_array_add(cells, lines);
        height = MAX(height, lines->len);
    }
    for (guint line = 0; line < height; line++) {
        printer_pad(printer, indent);
        for (guint i = 0; i < cells->len; i++) {
            const GPtrArray *lines = cells->pdata[i];

            print_cell(printer, &columns[i], line < lines->len ? lines->pdata[line] : "", style);
        }
        printer_end_line(printer);
    }
}

/* A continued table starts from the columns of its page before. */
static void lay_out(Printer *printer, const json_t *table, int indent)
{
    guint count = (guint)json_array_size(json_object_get(table, "columns"));

    if (!printer->columns)
        printer->columns = g_array_new(false, true, sizeof(Column));
    if (!json_get_flag(table, "continued"))
        g_array_set_size(printer->columns, 0);
    g_array_set_size(printer->columns, count);

    Column *columns = (Column *)printer->columns->data;

    for (guint i = 0; i < count; i++)
        measure(&columns[i], table, i);
    if (printer->width)
        narrow(columns, count, printer->width - indent);
}

void table_print(Printer *printer, const json_t *table)
{
    const json_t *rows = json_object_get(table, "rows");
    int indent = block_indent(table);
    size_t i;
    json_t *row;

    if (json_array_size(rows) == 0)
        return;
    lay_out(printer, table, indent);
    if (table_has_header(table) && !json_get_flag(table, "continued"))
        print_row(printer, json_object_get(table, "columns"), indent, STYLE_DIM);
    json_array_foreach (rows, i, row)
        print_row(printer, row, indent, STYLE_PLAIN);
}
