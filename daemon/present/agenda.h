/* What falls due, of every kind of record that has a timer. */
#pragma once

#include "daemon/present/list.h"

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

/* Lists an agenda as `due`. `form` gives only its heading, and how much of it is shown. */
void agenda_list(Call *call, const GArray *items, ListForm form);
