/* Fitting a table's rows to its dice, whatever layout they were read from: every total that the
 * dice can make must have one row. */
#pragma once

#include "daemon/import/table/draft.h"

/* Sorts the rows, finds the dice if the file named none, and refuses gaps and overlaps. */
bool totals_settle(TableDraft *draft, GError **error);
