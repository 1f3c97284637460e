/*
 * Counters: uses that come back, such as spell slots or a wand's charges. A counter is four values
 * on a character's sheet, and an occasion refills it: a kind of rest, a game session, or dawn.
 *
 * Dawn is no command, so it takes a timer. That is a record of its own, which exists only while a
 * counter waits for it: a campaign whose counters are full moves its clock at no cost.
 */
#pragma once

#include "daemon/engine/records.h"

#define KEY_COUNTER "counter"             /* four families: how much of a counter is left, */
#define KEY_COUNTER_MAX "counter_max"     /* how much it holds, */
#define KEY_COUNTER_RESET "counter_reset" /* the occasion that refills it, */
#define KEY_COUNTER_REGAIN CORE_PREFIX "counter_regain" /* and by how much, if not wholly */

#define KIND_DAWN CORE_PREFIX "dawn"

#define OCCASION_SESSION "session"
#define OCCASION_DAWN "dawn" /* unless the rule set has a rest of that name */

extern const Kind kind_dawn;

/* Refills the character's counters that an occasion resets. */
void counters_refill(Call *call, Id character, const char *occasion);

/* Whether a key is a counter's amount, maximum or occasion, which decide if it waits for dawn. */
bool counter_has_key(const char *key);

/* After a counter has changed: if any waits for dawn, sets a timer for the first one after `now`,
 * which is the character's own time. */
void counters_await_dawn(Call *call, Id character, int64_t now);

/* Gives a character who has gone ahead of the world, as far as `now`, the dawns on the way. */
void counters_pass_dawns(Call *call, Id character, int64_t now);

/* Refuses an amount to regain that is neither a number nor plain dice. */
void counters_validate(Call *call, Id character);
