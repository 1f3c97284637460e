#include "cli/render/view.h"

#include "cli/render/block.h"
#include "cli/render/chart.h"
#include "cli/render/fields.h"
#include "cli/render/layout.h"
#include "cli/render/marked.h"
#include "cli/render/qr.h"
#include "cli/render/table.h"

static Style line_style(const json_t *block)
{
    return style_named(json_get_text(block, "style"));
}

static void print_title(Printer *printer, const char *text)
{
    int width = layout_width(text);

    printer_gap(printer);
    printer_lines(printer, STYLE_STRONG, 0, text);
    for (int i = 0; i < (printer->width ? MIN(width, printer->width) : width); i++)
        printer_text(printer, STYLE_DIM, "─");
    printer_end_line(printer);
}

static void print_block(Printer *printer, const json_t *block, bool alone)
{
    const char *text = json_member_text(block, "text");
    bool line = json_member_is(block, "type", "line");

    if (json_member_is(block, "type", "title")) {
        print_title(printer, text);
    } else if (json_member_is(block, "type", "heading")) {
        printer_gap(printer);
        printer_lines(printer, STYLE_HEADING, 0, text);
    } else if (json_member_is(block, "type", "raw") || (line && alone && !printer->terminal)) {
        /* A lone line may be a value that a script reads, whatever $COLUMNS is. */
        printer_unwrapped(printer, line_style(block), block_indent(block), text);
    } else if (line && (json_object_get(block, "marks") || json_object_get(block, "hang"))) {
        marked_print(printer, block);
    } else if (line) {
        printer_lines(printer, line_style(block), block_indent(block), text);
    } else if (json_member_is(block, "type", "table")) {
        table_print(printer, block);
    } else if (json_member_is(block, "type", "fields")) {
        fields_print(printer, block);
    } else if (json_member_is(block, "type", "chart")) {
        chart_print(printer, block);
    } else if (json_member_is(block, "type", "qr")) {
        qr_print(printer, text);
    }
}

void view_print(Printer *printer, const json_t *view)
{
    size_t i;
    json_t *block;

    json_array_foreach (view, i, block)
        print_block(printer, block, json_array_size(view) == 1);
}
