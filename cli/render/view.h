/* Prints the views that docs/protocol.md describes. */
#pragma once

#include "cli/render/printer.h"

/* Prints a list of blocks, passing over those of an unknown type. */
void view_print(Printer *printer, const json_t *view);

/* Prints the view's table as CSV. False, with nothing printed, unless it has exactly one. */
bool view_print_csv(Printer *printer, const json_t *view, bool with_header);

/* Each prints one block. */
void table_print(Printer *printer, const json_t *table);
void fields_print(Printer *printer, const json_t *block);
void chart_print(Printer *printer, const json_t *chart);

/* A block's indent, within reason. */
int block_indent(const json_t *block);

/* Whether any of a table's columns has a title. */
bool table_has_header(const json_t *table);
