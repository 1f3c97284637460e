/* A view's table as CSV, for a spreadsheet: numbers are bare, and text never runs as a formula. */
#pragma once

#include "cli/render/printer.h"

/* False, with nothing printed, unless the view has exactly one table. */
bool csv_print(Printer *printer, const json_t *view, bool with_header);
