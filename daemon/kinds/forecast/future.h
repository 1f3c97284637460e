/*
 * Playing the real rules forward, and keeping nothing. A Future lays a store in memory over the
 * call's own (store_open_overlay()), so it needs no right to write. Each run is an ordinary call
 * that writes there, and is taken back as it ends.
 *
 * A player's Future begins from what they know. No rule finds a record that is secret from them, so
 * no such timer runs and no such plan begins; secret fields are unset; and everyone is where that
 * player last saw them.
 *
 * Its dice are its own, and always begin from the seed 0, so that the same question gets the same
 * answer.
 */
#pragma once

#include "daemon/engine/time/clock.h"

typedef struct {
    Call *present;     /* the call that asks, which goes on seeing the campaign as it is */
    Campaign campaign; /* a shallow copy of that call's, with the overlay for its store */
    Imagining imagining;
    int64_t runs_made;    /* for reporting progress: 0 and 1, */
    int64_t runs_planned; /* unless the caller sets them */
} Future;

Future *future_new(Call *present);
void future_free(Future *future);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Future, future_free)

/* Begins a run, as a call that may write. There is one at a time. It begins from the present, or
 * else from where an earlier run was when it had those future_changes(). */
Call *future_begin_run(Future *future, GBytes *changes);

/* All in which a run differs from the present, between two moments of its clock. */
GBytes *future_changes(Call *run);

/* Moves a run's clock as clock_advance() does, and gives whether `stop`, which may be NULL, stopped
 * it. It reports progress, and gives up if the asking call is cancelled. */
bool future_advance(Future *future, Call *run, int64_t to, ClockStop *stop, void *data);

/* Reports how far it is, with a run at that time on its way to `to`. False if it is cancelled. */
bool future_pulse(const Future *future, int64_t now, int64_t to);

/* Takes the run back and frees it. Its failure becomes that of the asking call. */
void future_end_run(Future *future, Call *run);
