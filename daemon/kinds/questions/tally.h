/* Adding up what a number has gained and lost, overall and in groups, for `total`. */
#pragma once

#include "daemon/engine/records.h"

typedef enum {
    BY_CHARACTER,
    BY_SESSION,
    BY_MONTH,
    BY_YEAR,
    BY_REASON,
    BY_KIND,
    BY_NOTHING
} Grouping;

/* What --by calls each but the last, ending with NULL. */
extern const char *const grouping_words[];

typedef struct {
    /* A holder's id, a game session's number, the time at which a month or a year begins, a reason
     * or a kind of event. None for what lies between game sessions, or has no reason. */
    Value group;
    int64_t gained;
    int64_t lost; /* not negative */
} TallyRow;

typedef struct Tally Tally;

/* `filter` is as for movements_new(). */
Tally *tally_new(Call *call, EventFilter filter, Grouping by);

void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)

/* Adds the movements of one of a holder's numbers. The key KEY_COINS is the worth of their whole
 * purse, in which an event that makes change moves only what was paid. */
void tally_add(Tally *tally, Id holder, const char *key);

TallyRow tally_overall(const Tally *tally);

/* The TallyRows in which something moved: holders as they were added, times in their order, and
 * reasons and kinds with the greatest first. */
const GPtrArray *tally_rows(Tally *tally);

/* The most valuable coin that has moved, or NULL. */
const char *tally_largest_coin(const Tally *tally);
