/*
 * Prints a view: the list of blocks in which the daemon lays a result out for a person
 * (docs/protocol.md). The daemon chooses the words, and the client fits them to the terminal.
 */
#pragma once

#include "cli/render/printer.h"

/* Prints a list of blocks, passing over those of an unknown type. */
void view_print(Printer *printer, const json_t *view);
