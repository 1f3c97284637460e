/*
 * Runs towards a goal, which learn from one another. What the rules do follows from the state of
 * the campaign and the dice alone, and runs keep coming to the same state: a 1 and a 3 leave work
 * where two 2s do. So each state that dice have led to is remembered, with where each throw went
 * from there. A run follows those paths while it can, and plays the rules only where none has gone.
 *
 * It comes to just what it would have by playing every step, with the same dice.
 */
#pragma once

#include "daemon/kinds/forecast/future.h"

typedef struct Paths Paths;

/* `is_met` is asked of each run as it begins, and after each moment at which timers ran. */
Paths *paths_new(Future *future, int64_t deadline, ClockStop *is_met, void *data);
void paths_free(Paths *paths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paths, paths_free)

/* Makes a run, and gives the time at which it met the goal; CAMPAIGN_NEVER if that was not by the
 * deadline. */
int64_t paths_run(Paths *paths);
