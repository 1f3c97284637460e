/*
 * What one run of the future tells, sorted into news and routine. No rule set says which is which,
 * and no sentence is read. Events are of one *series* if they have the same kind and the same
 * cause, and are about the same record. A series of several is routine, and is summed up.
 */
#pragma once

#include "daemon/kinds/forecast/future.h"

typedef struct {
    int64_t time;
    char *kind;
    char *text;
    char *audience; /* as joint_audience_label() has it, or NULL */
} Happening;

typedef struct {
    int64_t count;
    int64_t first_time;
    Happening last;
} Routine;

typedef struct {
    GArray *news;     /* of Happening, in their order */
    GArray *routines; /* of Routine, in the order in which they begin */
} Happenings;

/* Moves a run's clock to a time, and gives what concerns those records, or everything if there are
 * none. */
Happenings happenings_until(Future *future, Call *run, int64_t time, const Id *concerned);

void happenings_clear(Happenings *happenings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Happenings, happenings_clear)

/* Whether a record is one of `concerned`, or belongs to or is about one. All are if that is empty.
 */
bool record_concerns(Call *call, Id record, const Id *concerned);
