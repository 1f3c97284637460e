/*
 * A view's `table` block, in aligned columns. The client lays tables out because only it knows the
 * terminal's width: text is wrapped to fit, and numbers stand whole, to the right.
 */
#pragma once

#include "cli/render/printer.h"

/* Prints nothing for a table without rows. One that is `continued` keeps the earlier columns. */
void table_print(Printer *printer, const json_t *table);

/* Whether any of a table's columns has a title. */
bool table_has_header(const json_t *table);
