/* Walking and filling the small tables row by row, as an export and its import do. */
#pragma once

#include "daemon/store/journal.h"
#include "daemon/store/seen.h"

typedef struct {
    int64_t entry;
    Reversal reversal;
} ReversalRow;

typedef struct {
    int64_t place; /* in the order of writing */
    char *key;
    char *author;
    char *request;
    int64_t entry;
    char *result;
} OnceRow;

void once_row_clear(OnceRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OnceRow, once_row_clear)

int64_t store_last_once(Store *store);

/* The next three read the first row from a key onwards, and are false if there is none. */
bool store_reversal_row(Store *store, int64_t target, int64_t entry, ReversalRow *row);
bool store_seen_row(Store *store, int64_t identity, Seen *row);
bool store_once_row(Store *store, int64_t place, OnceRow *row);

/* These two are false where the table has a row with that key already. */
bool store_add_seen_row(Store *store, const Seen *row);
bool store_add_once_row(Store *store, const OnceRow *row);
