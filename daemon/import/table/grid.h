/*
 * A random table that is laid out in columns, as in Markdown or a spreadsheet. A column holds
 * totals, weights or results, and may be for one season. Long tables are often printed as several
 * such sets of columns side by side.
 */
#pragma once

#include "daemon/import/table/draft.h"

typedef struct {
    int line;
    GPtrArray *cells; /* of trimmed strings, which last as long as the draft */
} GridRow;

/* An array of GridRows, which frees their arrays. */
GArray *grid_new(void);

/* Adds a row without cells, and gives its array. */
GPtrArray *grid_add_row(GArray *grid, int line);

/* Whether a cell could begin a table in a spreadsheet: it is a total, or a heading for totals. */
bool grid_is_opening(TableDraft *draft, const char *cell);

/* The first row is the headings, unless it begins with a total. */
bool grid_read(TableDraft *draft, const GArray *grid, GError **error);
