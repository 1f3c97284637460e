/*
 * The whole history of one number, for charts and totals. It is visited a change at a time, since
 * ten years of daily changes need not be held in memory.
 */
#pragma once

#include "daemon/store/journal.h"

/* One change of a number. Its strings last while it is visited. */
typedef struct {
    int64_t entry;
    const char *kind; /* of its event */
    int64_t time;
    Value before;
    Value after;
    bool stands; /* its entry is not undone, and is no undo or redo */
    bool backdated;
} Step;

/* Gives whether to go on. */
typedef bool StepVisitor(void *data, const Step *step);

/* Visits the changes of a value in the order that they were made. */
void store_each_step(Store *store, Id record, const char *key, StepVisitor *visit, void *data);

/* Visits those up to and including an event, newest first. */
void store_each_step_back(Store *store, Id record, const char *key, int64_t event,
                          StepVisitor *visit, void *data);

/* Visits the history imported for either of two keys, by date. The amounts are in `after`. */
void store_each_past_step(Store *store, Id record, const char *key, const char *other_key,
                          StepVisitor *visit, void *data);

/* Visits only the backdated changes of a value, by their dates. */
void store_each_backdated_step(Store *store, Id record, const char *key, StepVisitor *visit,
                               void *data);

/* Receives a change without its event's particulars, and gives whether to go on. `member` is "" for
 * a value that is not visited with its family. A text is given as the number 0. */
typedef bool MoveVisitor(void *data, int64_t event, const char *member, Value before, Value after);

/* Visits the changes of a value among some events, in order. It reads no other table, and so is
 * several times as quick as store_each_step(). */
void store_each_move(Store *store, Id record, const char *key, Stretch within, MoveVisitor *visit,
                     void *data);

/* The same for every member that a family has ever had. */
void store_each_family_move(Store *store, Id record, const char *family, Stretch within,
                            MoveVisitor *visit, void *data);

/* Where to begin, for the changes from a game time on: no earlier event both stands and is filed
 * under that time or a later one, unless it is imported history. */
int64_t store_first_event_from(Store *store, int64_t time);
