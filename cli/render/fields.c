#include "cli/render/fields.h"

#include "cli/render/block.h"
#include "cli/render/layout.h"

enum { USUAL_WIDTH = 80, MOST_COLUMNS = 4, LABEL_GAP = 2, GUTTER = 4, LONG_VALUE = 28 };

/* A label and its value as they are printed, with their widths in columns. */
typedef struct {
    char *label, *value;
    int label_width, value_width;
} Pair;

/* The widths of each column's labels and values. */
typedef struct {
    guint columns;
    int label[MOST_COLUMNS], value[MOST_COLUMNS];
} Grid;

static void pair_clear(void *data)
{
    Pair *pair = data;

    g_free(pair->label);
    g_free(pair->value);
}

static GArray *pairs_new(void)
{
    GArray *pairs = g_array_new(false, false, sizeof(Pair));

    g_array_set_clear_func(pairs, pair_clear);
    return pairs;
}

static Pair pair_read(const json_t *item)
{
    char *label = layout_value(json_array_get(item, 0));
    char *value = layout_value(json_array_get(item, 1));

    return (Pair){label, value, layout_width(label), layout_width(value)};
}

static Grid measure(const GArray *pairs, guint columns)
{
    Grid grid = {.columns = columns};

    for (guint i = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);

        grid.label[i % columns] = MAX(grid.label[i % columns], pair->label_width);
        grid.value[i % columns] = MAX(grid.value[i % columns], pair->value_width);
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

/* As few rows as fit, and then as few columns as fill them: six pairs are 3 by 2, not 4 and 2. */
static Grid choose_grid(const GArray *pairs, int room)
{
    for (guint most = MOST_COLUMNS; most > 1 && pairs->len > 0; most--) {
        guint rows = (pairs->len + most - 1) / most;
        Grid grid = measure(pairs, (pairs->len + rows - 1) / rows);

        if (grid_width(&grid) <= room)
            return grid;
    }
    return measure(pairs, 1);
}

static void print_label(Printer *printer, const Pair *pair, int width)
{
    printer_text(printer, STYLE_DIM, pair->label);
    printer_pad(printer, width - pair->label_width + LABEL_GAP);
}

static void print_grid(Printer *printer, const GArray *pairs, const Grid *grid, int indent)
{
    for (guint i = 0, column = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);

        printer_pad(printer, column == 0 ? indent : GUTTER);
        print_label(printer, pair, grid->label[column]);
        printer_text(printer, STYLE_PLAIN, pair->value);
        printer_pad(printer, grid->value[column] - pair->value_width);
        if (++column == grid->columns || i + 1 == pairs->len) {
            printer_end_line(printer);
            column = 0;
        }
    }
}

static void print_long(Printer *printer, const Pair *pair, int label_width, int indent)
{
    int margin = indent + label_width + LABEL_GAP;
    int room = printer->width ? MAX(printer->width - margin, GUTTER) : 0;
    g_autoptr(GPtrArray) lines = layout_wrap(pair->value, room);

    printer_pad(printer, indent);
    print_label(printer, pair, label_width);
    for (guint i = 0; i < lines->len; i++) {
        printer_pad(printer, i > 0 ? margin : 0);
        printer_text(printer, STYLE_PLAIN, lines->pdata[i]);
        printer_end_line(printer);
    }
}

/* Long values would stretch a column, so each gets lines of its own under the others. */
void fields_print(Printer *printer, const json_t *block)
{
    g_autoptr(GArray) brief = pairs_new();
    g_autoptr(GArray) lengthy = pairs_new();
    int indent = block_indent(block);
    int room = (printer->width ? printer->width : USUAL_WIDTH) - indent;
    size_t i;
    json_t *item;

    json_array_foreach (json_object_get(block, "fields"), i, item) {
        Pair pair = pair_read(item);
        bool fits = pair.value_width <= MIN(LONG_VALUE, room / 3) && !strchr(pair.value, '\n');

        g_array_append_val(fits ? brief : lengthy, pair);
    }

    Grid grid = choose_grid(brief, room);
    int label_width = MAX(grid.label[0], measure(lengthy, 1).label[0]);

    if (grid_width(&grid) + label_width - grid.label[0] <= room)
        grid.label[0] = label_width;
    print_grid(printer, brief, &grid, indent);
    for (i = 0; i < lengthy->len; i++)
        print_long(printer, &g_array_index(lengthy, Pair, i), label_width, indent);
}
