/*
 * The movements of a number: what each event added to it or took from it, as a viewer may know
 * that. They are the rows of `why` that stand, and the imported history. The values that a record
 * began with are not among them.
 *
 * A campaign may have a million of them. So each is read from the table of changes alone, and its
 * event is looked up only where a filter, the viewer's audience or the visitor needs it.
 */
#pragma once

#include "daemon/engine/records.h"

typedef struct Movements Movements;

/* Of `filter`, only the game session, the dates and the words count. A reason that the viewer may
 * not see has none of the words. */
Movements *movements_new(Call *call, EventFilter filter);

void movements_free(Movements *movements);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Movements, movements_free)

/* What one event did to one number. */
typedef struct {
    const char *member; /* of a family, or ""; it lasts as long as the Movements */
    int64_t amount;     /* never 0 */
} Movement;

/* Receives one event's movements, of which there is one unless they are a family's. What it keeps
 * in the call is released after it. */
typedef void MovementVisitor(void *data, const Movement *moved, guint count);

/* Visits the movements of one of a record's numbers, in no order that can be relied on. */
void movements_of_value(Movements *movements, Id record, const char *key, MovementVisitor *visit,
                        void *data);

/* The same for all the members of a family. */
void movements_of_family(Movements *movements, Id record, const char *family,
                         MovementVisitor *visit, void *data);

/* For a visitor: the event that it is being told of, and its visible reason or NULL. */
const Event *movements_event(Movements *movements);
const char *movements_reason(Movements *movements);
