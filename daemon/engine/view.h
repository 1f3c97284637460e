/* A result laid out for a person (docs/protocol.md). Where no view was asked for, these do nothing.
 */
#pragma once

#include "daemon/engine/call.h"

/* Appends a block of that type, and gives it; NULL without a view. */
json_t *view_block(Call *call, const char *type);

/* Each of these four appends a block of its type. */
void view_title(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
void view_heading(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
void view_line(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
void view_raw(Call *call, const char *text);

/* `style` is "dim", "strong", "warning" or NULL. */
void view_styled(Call *call, const char *style, int indent, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Begins a table whose column titles are separated by tabs. It is for a grid, which is not in the
 * result; a list is made by daemon/present/list.h. */
json_t *view_table(Call *call, const char *titles);

/* A table without titles, set in under a heading. */
json_t *view_list(Call *call, int columns);

/* Adds a row, and gives it for more cells. `types` has t for each text, which may be NULL, and i
 * for each int64_t. */
json_t *view_row(json_t *table, const char *types, ...);

/* Begins a block of labelled values. */
json_t *view_fields(Call *call);
void view_field(json_t *fields, const char *label, const char *value);

/* A line, or a row of a table if it has tabs. */
void view_say(Call *call, const char *text);
