/* A ledger on its way in: read (import_ledger.c), sifted (ledger_repeats.c), then posted
 * (ledger_posting.c). */
#pragma once

#include "daemon/import/private.h"

/* One amount of a row. Those of a row are neighbours, in the order of their columns. */
typedef struct {
    Id holder;
    Id first_holder; /* whom its name meant when it was first imported */
    int64_t time;
    int64_t amount;
    int32_t session; /* or 0 */
    int32_t row;
    int32_t column; /* among the import's columns */
} Posting;

static inline const Column *posting_column(const Import *import, const Posting *posting)
{
    return &g_array_index(import->columns, Column, posting->column);
}

/* Drops the Postings that were imported before, and counts the rows of each sort. Gives the Seen to
 * store once the rest are posted; those of this entry have no `entry` yet. */
GArray *ledger_sift(Import *import, GArray *postings);

/* Plays Postings in date order, or writes them down as history. It stops at the first fault. */
void ledger_post(Import *import, GArray *postings);
