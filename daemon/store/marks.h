/*
 * What is stored outside the journal, because undo must not take it back: how far the paced clock
 * has been ticked, and the results of requests that had a `once` key.
 */
#pragma once

#include "daemon/store/store.h"

/* The real time up to which ticks have moved the game's clock. */
#define PACE_MARK "pace"

/* How much real time after that mark ticks have left unspent, because a game session was open. */
#define PACE_DEFERRED "pace deferred"

/* The game time that ticks have counted but not yet passed, because an entry was full. */
#define PACE_OWED "pace owed"

/* A named number, or 0 if it was never put. */
int64_t store_mark(Store *store, const char *name);
void store_put_mark(Store *store, const char *name, int64_t value);

/* The result of an author's earlier request with that key, or NULL. `same` tells whether that
 * request had this digest. */
char *store_once(Store *store, const char *author, const char *key, const char *digest, bool *same);

/* Remembers a result. A key that begins with ~ is forgotten some time after 1,000 more entries. */
void store_put_once(Store *store, const char *author, const char *key, const char *digest,
                    int64_t entry, const char *result);
