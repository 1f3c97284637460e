/* A line of someone's Markdown: parts of it have styles, and it may hang from a bullet. */
#pragma once

#include "cli/render/printer.h"

/* The style that a view names, which may be NULL. */
Style style_named(const char *name);

/* Prints a `line` block that has `marks` or `hang`. */
void marked_print(Printer *printer, const json_t *block);
