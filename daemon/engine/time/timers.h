/* Each record may have one timer. clock.h runs them. */
#pragma once

#include "daemon/engine/values.h"

/* Has its timer run out at a time, and not repeat. */
void timer_once(Call *call, Id record, int64_t time);

/* It first runs out `periods` durations after `anchor`, and then after each further one. A
 * period too short for the pace to keep up with is refused. */
void timer_repeat(Call *call, Id record, const char *duration, int64_t anchor, int64_t periods);

void timer_stop(Call *call, Id record);

/* Puts off a timer, and all its repeats. */
void timer_delay(Call *call, Id record, int64_t seconds);

/* A timer has run out: sets it for its next period, or stops it. */
void timer_rewind(Call *call, Id record);

/* How often a timer will run out from now up to a time. */
int64_t timer_turns_by(Call *call, Id record, int64_t time);

/* When it will run out for the nth time from now, counting from 1; or CAMPAIGN_NEVER. */
int64_t timer_turn_time(Call *call, Id record, int64_t nth);

/* The fewest periods after `anchor` that reach `time`. */
int64_t periods_to_reach(Call *call, int64_t anchor, const char *every, int64_t time);
