#include "cli/render/view.h"

#include "cli/render/layout.h"

enum { USUAL_WIDTH = 80, MOST_COLUMNS = 4, LABEL_GAP = 2, GUTTER = 4, LONG_VALUE = 28 };

typedef struct {
    char *label, *value;
    int label_width, value_width;
} Field;

/* The widths of each column's labels and values. */
typedef struct {
    guint columns;
    int label[MOST_COLUMNS], value[MOST_COLUMNS];
} Grid;

static void field_clear(void *data)
{
    Field *field = data;

    g_free(field->label);
    g_free(field->value);
}

static GArray *fields_new(void)
{
    GArray *fields = g_array_new(false, false, sizeof(Field));

    g_array_set_clear_func(fields, field_clear);
    return fields;
}

static Field field_read(const json_t *pair)
{
    char *label = layout_value(json_array_get(pair, 0));
    char *value = layout_value(json_array_get(pair, 1));

    return (Field){label, value, layout_width(label), layout_width(value)};
}

static Grid measure(const GArray *fields, guint columns)
{
    Grid grid = {.columns = columns};

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);

        grid.label[i % columns] = MAX(grid.label[i % columns], field->label_width);
        grid.value[i % columns] = MAX(grid.value[i % columns], field->value_width);
    }
    return grid;
}

static int grid_width(const Grid *grid)
{
    int width = -GUTTER;

    for (guint i = 0; i < grid->columns; i++)
        width += grid->label[i] + LABEL_GAP + grid->value[i] + GUTTER;
    return width;
}

/* As few rows as fit, and then as few columns as fill them: six fields are 3 by 2, not 4 and 2. */
static Grid choose_grid(const GArray *fields, int room)
{
    for (guint most = MOST_COLUMNS; most > 1 && fields->len > 0; most--) {
        guint rows = (fields->len + most - 1) / most;
        Grid grid = measure(fields, (fields->len + rows - 1) / rows);

        if (grid_width(&grid) <= room)
            return grid;
    }
    return measure(fields, 1);
}

static void print_label(Printer *printer, const Field *field, int width)
{
    printer_text(printer, STYLE_DIM, field->label);
    printer_pad(printer, width - field->label_width + LABEL_GAP);
}

static void print_grid(Printer *printer, const GArray *fields, const Grid *grid, int indent)
{
    for (guint i = 0, column = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);

        printer_pad(printer, column == 0 ? indent : GUTTER);
        print_label(printer, field, grid->label[column]);
        printer_text(printer, STYLE_PLAIN, field->value);
        printer_pad(printer, grid->value[column] - field->value_width);
        if (++column == grid->columns || i + 1 == fields->len) {
            printer_end_line(printer);
            column = 0;
        }
    }
}

static void print_long(Printer *printer, const Field *field, int label_width, int indent)
{
    int margin = indent + label_width + LABEL_GAP;
    int room = printer->width ? MAX(printer->width - margin, GUTTER) : 0;
    g_autoptr(GPtrArray) lines = layout_wrap(field->value, room);

    printer_pad(printer, indent);
    print_label(printer, field, label_width);
    for (guint i = 0; i < lines->len; i++) {
        printer_pad(printer, i > 0 ? margin : 0);
        printer_text(printer, STYLE_PLAIN, lines->pdata[i]);
        printer_end_line(printer);
    }
}

/* Long values would stretch a column, so each gets lines of its own under the others. */
void fields_print(Printer *printer, const json_t *block)
{
    g_autoptr(GArray) brief = fields_new();
    g_autoptr(GArray) lengthy = fields_new();
    int indent = block_indent(block);
    int room = (printer->width ? printer->width : USUAL_WIDTH) - indent;
    size_t i;
    json_t *pair;

    json_array_foreach (json_object_get(block, "fields"), i, pair) {
        Field field = field_read(pair);
        bool fits = field.value_width <= MIN(LONG_VALUE, room / 3) && !strchr(field.value, '\n');

        g_array_append_val(fits ? brief : lengthy, field);
    }

    Grid grid = choose_grid(brief, room);
    int label_width = MAX(grid.label[0], measure(lengthy, 1).label[0]);

    if (grid_width(&grid) + label_width - grid.label[0] <= room)
        grid.label[0] = label_width;
    print_grid(printer, brief, &grid, indent);
    for (i = 0; i < lengthy->len; i++)
        print_long(printer, &g_array_index(lengthy, Field, i), label_width, indent);
}
