/* What falls due, of every kind of record that has a timer. */
#pragma once

#include "daemon/present/list.h"

typedef struct {
    int64_t time;
    Id record;
    const char *text;
    /* An activity's daily step is in the JSON alone. Its end is listed there apart from timers. */
    enum { AGENDA_DUE, AGENDA_QUIET_STEP, AGENDA_END } what;
} AgendaItem;

/*
 * The visible AgendaItems up to a time, soonest first. A timer that repeats surely comes at each of
 * its repeats from `from` on; others, whose future is the rules' to decide, come once. So does the
 * end of each activity, where it is known.
 */
GArray *agenda(Call *call, int64_t from, int64_t until);

/* Lists it in the view, and in the result as `due` and `ending`. The form needs no field or
 * columns. Gives the number of rows that a person would see. */
size_t agenda_list(Call *call, const GArray *items, ListForm form);
