#include "cli/render/marked.h"

#include "cli/render/block.h"
#include "cli/render/layout.h"

Style style_named(const char *name)
{
    static const char *const names[] = {[STYLE_DIM] = "dim",
                                        [STYLE_STRONG] = "strong",
                                        [STYLE_WARNING] = "warning",
                                        [STYLE_EMPHASIS] = "emphasis",
                                        [STYLE_LINK] = "link"};

    for (size_t i = 0; name && i < G_N_ELEMENTS(names); i++)
        if (g_strcmp0(names[i], name) == 0)
            return (Style)i;
    return STYLE_PLAIN;
}

/* The style of each byte of the block's text. */
static guint8 *styles_of(const json_t *block, size_t length)
{
    guint8 *styles = g_malloc(length + 1);
    size_t i;
    json_t *mark;

    memset(styles, style_named(json_get_text(block, "style")), length + 1);
    json_array_foreach (json_object_get(block, "marks"), i, mark) {
        size_t from = (size_t)json_integer_value(json_array_get(mark, 0));
        size_t to = MIN((size_t)json_integer_value(json_array_get(mark, 1)), length);

        if (from < to)
            memset(styles + from, style_named(json_string_value(json_array_get(mark, 2))),
                   to - from);
    }
    return styles;
}

static void print_runs(Printer *printer, const char *text, const guint8 *styles)
{
    for (size_t from = 0, to = 0; text[from]; from = to) {
        while (text[to] && styles[to] == styles[from])
            to++;

        g_autofree char *run = g_strndup(text + from, to - from);

        printer_text(printer, styles[from], run);
    }
}

/* `lead` is what the first line hangs from, such as a bullet. The later lines repeat only the bars
 * of a quotation, and have spaces for the rest. */
static void print_lead(Printer *printer, const char *lead, bool first)
{
    if (first) {
        printer_text(printer, STYLE_PLAIN, lead);
        return;
    }
    for (; *lead; lead = g_utf8_next_char(lead)) {
        if (g_str_has_prefix(lead, "│"))
            printer_text(printer, STYLE_PLAIN, "│");
        else
            printer_pad(printer, 1);
    }
}

void marked_print(Printer *printer, const json_t *block)
{
    const char *text = json_member_text(block, "text");
    int hang = (int)CLAMP(json_get_number(block, "hang"), 0, g_utf8_strlen(text, -1));
    const char *rest = g_utf8_offset_to_pointer(text, hang);
    g_autofree char *lead = g_strndup(text, (gsize)(rest - text));
    int indent = block_indent(block);
    int width = printer->width ? MAX(printer->width - indent - hang, printer->width / 4) : 0;
    g_autofree guint8 *styles = styles_of(block, strlen(text));
    g_autoptr(GPtrArray) lines = layout_wrap(rest, width);

    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];

        /* Wrapping drops only white space, so each line is the next match. */
        rest = strstr(rest, line);
        printer_pad(printer, indent);
        print_lead(printer, lead, i == 0);
        print_runs(printer, line, styles + (rest - text));
        printer_end_line(printer);
        rest += strlen(line);
    }
}
