/* The pace at which game time follows real time, as far as more than `tick` needs to know of it. */
#pragma once

#include "daemon/engine/values.h"

/* ---- Of WORLD ---- */
#define KEY_PACE_STEP "pace.step"   /* the game time that passes */
#define KEY_PACE_EVERY "pace.every" /* in so many seconds of real time */
#define KEY_PACE_IN_SESSION "pace.in_session"
#define KEY_PACE_PAUSED "pace.paused"

/* Whether there is a pace, and it is not paused. */
bool pace_runs(Call *call);

/* Whether a timer with that period would run out more often, in one step of the pace, than one
 * entry can hold. False without a pace. */
bool pace_is_outrun_by(Call *call, const char *every);

/*
 * Ticks have been counted up to a real time, the mark. If that is later than `real_now`, as after a
 * tick under a wrong system clock, no game time passes until then. This warns of that, and gives
 * the mark as JSON; else null.
 */
json_t *pace_warn_of_wait(Call *call, int64_t real_now);

/* Drops the real time that went by until then, but for what a game session has deferred. */
void pace_count_from(Call *call, int64_t real_now);
