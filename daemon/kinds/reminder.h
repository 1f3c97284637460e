/* Reminders, and the agenda of everything that falls due. */
#pragma once

#include "daemon/engine/records.h"

/* With `every`, `time` may be in the past: it then first comes at the next repeat. */
Id reminder_create(Call *call, const char *text, int64_t time, const char *every);

/* Tells it, and files it in the todo list. */
void reminder_due(Call *call, Id reminder);

typedef struct {
    int64_t time;
    Id record;
    const char *text;
} AgendaItem;

/*
 * The visible AgendaItems up to a time, soonest first. Reminders and payments come at each of their
 * repeats from `from` on; other timers, whose future is the rules' to decide, come once.
 */
GArray *agenda(Call *call, int64_t from, int64_t until);

/* Adds an agenda to the view as a table, and to the result as a list under `key`. */
void agenda_show(Call *call, const GArray *items, const char *key);
