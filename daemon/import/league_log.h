/*
 * The CSV that adventurersleaguelog.com exports for one character: two rows about them, then their
 * log of adventures and purchases, each followed by rows for its magic items.
 *
 * The file has no totals, so a new character starts with the sums of the log, which goes in as
 * history. When a later export is imported, its new entries are played. The log's dates are real
 * ones and mean nothing in the game's calendar, so its entries happen now.
 */
#pragma once

#include "daemon/import/import.h"

/* Whether text may be such a log. */
bool league_log_is_likely(const char *text);

/* A HeaderTest for the log's entries. */
bool league_log_is_header(const char *const *cells, int count, void *unused);

void league_log_import(Import *import);
