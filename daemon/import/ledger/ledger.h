/*
 * A spreadsheet of amounts to add. All its rows are read first, so that every fault is found before
 * any is played. Then those imported before are dropped (repeats.h), and the rest posted
 * (posting.h).
 */
#pragma once

#include "daemon/import/ledger/posting.h"

void ledger_import(Import *import);

/* Appends a Posting for each amount in the row of `posting`, which gives all but the amount. */
void ledger_read_amounts(Import *import, Posting posting, GArray *postings);

/* Posts those of the Postings that are new, and remembers them. False after failing the call. */
bool ledger_book(Import *import, GArray *postings, bool as_history);
