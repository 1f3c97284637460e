/*
 * A view's `chart` block, drawn in box characters. Lines go in steps, since a value holds until it
 * next changes.
 */
#pragma once

#include "cli/render/printer.h"

/* Prints nothing for a chart without points. */
void chart_print(Printer *printer, const json_t *chart);
