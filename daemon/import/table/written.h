/*
 * Random tables as people write them in notes: a Markdown table, a numbered list, or bare lines.
 * Every fault must name its line, and a cell's own marks for dice and tables must come through as
 * they were typed. So this goes by lines, and not by way of a Markdown library's tree.
 */
#pragma once

#include "daemon/import/table/draft.h"

/* A cell or a line without its Markdown, and with the calls of Obsidian's Dice Roller as ours. */
const char *written_text(TableDraft *draft, const char *text);

/* Of several Markdown tables, it takes the one whose heading or ^block-id is `wanted`. */
bool written_read(TableDraft *draft, const char *text, const char *wanted, GError **error);
