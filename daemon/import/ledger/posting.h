/* One amount of a ledger, and putting such amounts in the books. */
#pragma once

#include "daemon/import/import.h"

/* Those of a row are neighbours, in the order of their columns. */
typedef struct {
    Id holder;
    Id first_holder;    /* whom its name meant when it was first imported */
    const char *key;    /* these two last as long as the import */
    const char *reason; /* as it is written, so it may be blank */
    int64_t time;
    int64_t amount;
    int32_t session; /* or 0 */
    int32_t row;
    int32_t column;
} Posting;

/* Plays Postings in date order, or writes them down as history. It stops at the first fault. */
void postings_post(Import *import, GArray *postings, bool as_history);
