/*
 * Whom the names in a ledger or a treasure list stand for.
 *
 * A spreadsheet that is imported again still has the old name of one who has been renamed since,
 * and its old rows must be known again. So a name is remembered with the record that it first
 * meant.
 */
#pragma once

#include "daemon/import/import.h"

/* In the place of a record: each of those whom @party or @present stands for. Campaigns store
 * digests of these numbers. */
enum { EACH_OF_PARTY = -1, EACH_PRESENT = -2 };

typedef struct {
    Id now;   /* a character, a group or one of the two above; 0 after a refusal */
    Id first; /* whom the name meant in the earliest import that stands; else the same */
} Holder;

typedef struct Holders Holders;

Holders *holders_new(Import *import);
void holders_free(Holders *holders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Holders, holders_free)

/* The holder that a row names. One that is not found is a fault of the import. */
Holder holders_find(Holders *holders, int row);

/* Whether a row is a sum, and not that of somebody called Total. */
bool holders_is_total(const Holders *holders, int row);

/* The active characters of EACH_OF_PARTY, EACH_PRESENT or a group. None is a fault of the row. */
const Id *holders_members(Import *import, int row, Id holder);

/* Call it once the rows are in the journal. */
void holders_remember(const Holders *holders);
