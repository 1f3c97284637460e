#include "cli/render/printer.h"

#include "cli/render/layout.h"
#include "common/error.h"
#include "common/paths.h"
#include "common/text.h"
#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, LEAST_WIDTH = 20, MOST_WIDTH = 1000 };

static const char *const style_codes[STYLE_SERIES + SERIES_STYLES] = {
    [STYLE_DIM] = "2",     "1",  "33", "1;36", "3",  "4",
    [STYLE_SERIES] = "36", "33", "35", "32",   "31", "34",
};

static int width_of(FILE *file, bool terminal)
{
    const char *columns = paths_variable("COLUMNS");
    gint64 width = columns ? g_ascii_strtoll(columns, NULL, 10) : 0;
    struct winsize size;

    if (width <= 0 && !terminal)
        return 0;
    if (width <= 0)
        width =
            ioctl(fileno(file), TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : USUAL_WIDTH;
    return (int)CLAMP(width, LEAST_WIDTH, MOST_WIDTH);
}

Printer printer_for(FILE *file)
{
    bool terminal = isatty(fileno(file));

    return (Printer){
        .file = file,
        .width = width_of(file, terminal),
        .terminal = terminal,
        .colour =
            terminal && !paths_variable("NO_COLOR") && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
    };
}

void printer_clear(Printer *printer)
{
    g_clear_pointer(&printer->columns, g_array_unref);
}

static void put_styled(const Printer *printer, Style style, const char *text)
{
    g_autofree char *safe = text_escape(text);

    if (printer->colour && style != STYLE_PLAIN)
        fprintf(printer->file, "\033[%sm%s\033[0m", style_codes[style], safe);
    else
        fputs(safe, printer->file);
}

/* Prints the banner if it is still owed. False if this printer prints nothing. */
static bool begin(Printer *printer)
{
    if (printer->file && printer->banner) {
        put_styled(printer, STYLE_DIM, g_steal_pointer(&printer->banner));
        fputc('\n', printer->file);
    }
    return printer->file != NULL;
}

void printer_text(Printer *printer, Style style, const char *text)
{
    if (!*text || !begin(printer))
        return;
    for (; printer->spaces > 0; printer->spaces--)
        fputc(' ', printer->file);
    put_styled(printer, style, text);
    printer->in_line = true;
}

void printer_pad(Printer *printer, int columns)
{
    printer->spaces += MAX(columns, 0);
}

void printer_end_line(Printer *printer)
{
    printer_bytes(printer, "\n");
    printer->after_text = printer->in_line;
    printer->in_line = false;
    printer->spaces = 0;
}

void printer_gap(Printer *printer)
{
    if (printer->after_text)
        printer_end_line(printer);
}

static void put_lines(Printer *printer, Style style, int indent, int width, const char *text)
{
    g_autoptr(GPtrArray) lines = layout_wrap(text, width);

    for (guint i = 0; i < lines->len; i++) {
        printer_pad(printer, indent);
        printer_text(printer, style, lines->pdata[i]);
        printer_end_line(printer);
    }
}

void printer_lines(Printer *printer, Style style, int indent, const char *text)
{
    if (printer->width)
        indent = MIN(indent, printer->width / 2);
    put_lines(printer, style, indent, printer->width ? printer->width - indent : 0, text);
}

void printer_unwrapped(Printer *printer, Style style, int indent, const char *text)
{
    put_lines(printer, style, indent, 0, text);
}

void printer_bytes(Printer *printer, const char *bytes)
{
    if (*bytes && begin(printer))
        fputs(bytes, printer->file);
}

/* The controls that jansson leaves as they are: it escapes only those below 0x20. They can occur
 * only within strings, so writing them as \u escapes leaves the JSON's meaning alone. */
static bool upsets_terminal(gunichar c)
{
    return c >= 0x7f && c <= 0xffff &&
           (g_unichar_iscntrl(c) || g_unichar_type(c) == G_UNICODE_FORMAT);
}

void printer_json(Printer *printer, const json_t *value, bool pretty)
{
    size_t flags =
        JSON_ENCODE_ANY | JSON_REAL_PRECISION(15) | (pretty ? JSON_INDENT(2) : JSON_COMPACT);
    g_autofree char *text = json_dumps(value, flags);

    if (!text || !printer->file)
        return;

    const char *written = text;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if ((guchar)*at >= 0x7f && upsets_terminal(g_utf8_get_char(at))) {
            fwrite(written, 1, (size_t)(at - written), printer->file);
            fprintf(printer->file, "\\u%04x", g_utf8_get_char(at));
            written = g_utf8_next_char(at);
        }
    }
    fprintf(printer->file, "%s\n", written);
}

bool printer_flush(Printer *printer, GError **error)
{
    if (!printer->file || (fflush(printer->file) == 0 && !ferror(printer->file)))
        return true;
    return fail(error, ERROR_STORAGE, "cannot write the output: %s", strerror(errno));
}

void complain(const char *format, ...)
{
    g_autoptr(GString) message = g_string_new("campaign: ");
    va_list args;

    va_start(args, format);
    g_string_append_vprintf(message, format, args);
    va_end(args);

    g_autoptr(GPtrArray) lines = layout_wrap(message->str, 0);

    g_string_truncate(message, 0);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *safe = text_escape(lines->pdata[i]);

        g_string_append_printf(message, "%s\n", safe);
    }
    fflush(stdout);
    fputs(message->str, stderr);
}
