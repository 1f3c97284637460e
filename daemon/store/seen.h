/* What spreadsheets have brought in, so that importing one again adds only its new rows. */
#pragma once

#include "daemon/store/store.h"

typedef struct {
    int64_t identity; /* a hash that tells which row it is */
    int64_t content;  /* a hash of what the row said, to tell whether it has been edited */
    int64_t entry;    /* that imported it */
} Seen;

/* Finds an identity, whether or not its entry still stands. */
bool store_seen(Store *store, int64_t identity, Seen *seen);

void store_put_seen(Store *store, Seen seen);

/* The first import after an entry, whether or not it still stands; or 0. */
int64_t store_import_after(Store *store, int64_t entry);
