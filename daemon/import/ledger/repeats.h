/*
 * Telling a ledger's new rows from those that were imported before.
 *
 * A row with an id is known by it. Any other amount is known by what it means (who, when, how much
 * of what, why) and by how many equal ones come before it in the file. So the order of rows, their
 * spelling and the file's name do not matter, and a column that is added later brings only its own
 * amounts.
 */
#pragma once

#include "daemon/import/ledger/posting.h"

/* Drops the Postings that were imported before, and counts the rows of each sort. Gives what
 * repeats_remember() takes. */
GArray *repeats_sift(Import *import, GArray *postings);

/* Call it once the Postings that were left are in the journal. */
void repeats_remember(Import *import, const GArray *seen);
