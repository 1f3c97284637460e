/*
 * A view's `fields` block: pairs of a label and a value, flowed into as many columns as fit, so
 * that a character sheet takes one screen.
 */
#pragma once

#include "cli/render/printer.h"

void fields_print(Printer *printer, const json_t *block);
