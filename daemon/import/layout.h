/*
 * Telling a roster, a ledger and a treasure list apart by their headings.
 *
 * A roster's values are totals and a ledger's are added, so the one read as the other would spoil
 * every character's sheet. Wherever there is a doubt the file is refused, with the --map that says
 * which it is.
 */
#pragma once

#include "daemon/import/import.h"

/* A HeaderTest, whose data is the Import. */
bool layout_is_header(const char *const *cells, int count, void *import);

/* Sets import->layout and takes the columns. False after refusing. */
bool layout_settle(Import *import);

/* Remembers a roster that has been imported, if it could be mistaken for a ledger another time. */
void layout_remember_roster(Import *import);
