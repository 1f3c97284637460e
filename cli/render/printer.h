/* All output goes through a printer, so that escaping and colour live in one place. */
#pragma once

#include "common/json.h"
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_DIM,
    STYLE_STRONG,
    STYLE_WARNING,
    STYLE_HEADING,
    STYLE_EMPHASIS,
    STYLE_LINK,
    STYLE_SERIES, /* the first of SERIES_STYLES colours for a chart's lines */
} Style;

enum { SERIES_STYLES = 6 };

typedef struct {
    FILE *file; /* NULL to print nothing */
    int width;  /* in columns; 0 where there is no limit */
    bool terminal;
    bool colour;
    const char *banner; /* a line to print before anything else is, or NULL */

    int spaces;      /* owed before the next text, so that no line ends in any */
    bool in_line;    /* something is on the present line */
    bool after_text; /* the line before was not empty */
    GArray *columns; /* the widths of the last table, for its next page */
} Printer;

/* A printer that suits the file, by its terminal, $COLUMNS, $TERM and $NO_COLOR. */
Printer printer_for(FILE *file);

void printer_clear(Printer *printer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printer, printer_clear)

/* Adds any bytes to the present line, escaped. */
void printer_text(Printer *printer, Style style, const char *text);

/* Leaves that many columns free before the next text, if it is above 0. */
void printer_pad(Printer *printer, int columns);

void printer_end_line(Printer *printer);

/* Leaves one empty line, unless at the top or after another. */
void printer_gap(Printer *printer);

/* Prints whole lines, wrapped to the width. */
void printer_lines(Printer *printer, Style style, int indent, const char *text);

/* Prints whole lines, never wrapped. */
void printer_unwrapped(Printer *printer, Style style, int indent, const char *text);

/* Prints a file's content as it is. */
void printer_bytes(Printer *printer, const char *bytes);

/* Prints JSON on one line, or indented if `pretty`. */
void printer_json(Printer *printer, const json_t *value, bool pretty);

/* Fails if anything could not be written. */
bool printer_flush(Printer *printer, GError **error);

/* Prints "campaign: message" on standard error, in one write: clients that share a log, as under
 * cron, then never run into each other's lines. */
void complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
