/*
 * How much room text takes on a terminal. Widths are of the text as the printer will escape it,
 * with wide and combining characters counted, so that columns line up in any script.
 */
#pragma once

#include "common/json.h"

/* The columns that its widest line takes. */
int layout_width(const char *text);

/* Its lines, broken at spaces where it can be so that none is wider than `width`, if that is above
 * 0. There is always at least one. */
GPtrArray *layout_wrap(const char *text, int width);

/* A number for a reader: thousands grouped, and at most three decimals. */
char *layout_decimal(double number);

/* A view's value for a reader. Null is "", and a flag is yes or no. */
char *layout_value(const json_t *value);
