/* Moving the one clock. Cost follows what falls due, not the days. */
#pragma once

#include "daemon/engine/call.h"

/* Asked after each moment at which timers ran: whether the clock is to stop there. */
typedef bool ClockStop(Call *call, void *data);

/*
 * Runs what falls due up to a time, by time and then by owner, and sets the clock; the caller's
 * next event holds that change. `stop` may be NULL. Gives whether it stopped the clock early.
 */
bool clock_advance(Call *call, int64_t to, ClockStop *stop, void *data);

/*
 * The same, but where clock_advance() would refuse an entry as past the limit of events, this stops
 * the clock early. It then gives words for what fell due most often; else NULL.
 */
const char *clock_advance_what_fits(Call *call, int64_t to);
