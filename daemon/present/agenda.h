/* What falls due, of every kind of record that has a timer. */
#pragma once

#include "daemon/engine/records.h"

typedef struct {
    int64_t time;
    Id record;
    const char *text;
} AgendaItem;

/*
 * The visible AgendaItems up to a time, soonest first. A timer that repeats surely comes at each of
 * its repeats from `from` on; others, whose future is the rules' to decide, come once.
 */
GArray *agenda(Call *call, int64_t from, int64_t until);

/* Adds an agenda to the view as a table, and to the result as a list under `key`. */
void agenda_show(Call *call, const GArray *items, const char *key);
