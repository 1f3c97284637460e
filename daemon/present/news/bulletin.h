/*
 * One message of news, for the public or for one player. It is laid out for no service in
 * particular: campaign-web fits it to each.
 *
 * An entry that moved the clock is a bulletin of its own, which reads as the tick's letter does.
 * Other entries share one, a line for each event, in their order.
 *
 * A bulletin is {id, campaign, player, title, date, time, lines, events, left_out}. Each of `lines`
 * is {text} or {heading}, on one line and free of control characters. The same news from the same
 * bookmark always has the same `id`.
 */
#pragma once

#include "daemon/engine/call.h"

/*
 * The bulletin that comes after a bookmark, which is moved past it. The call is the game master's,
 * and `player` is 0 for the public. It reads no further than the entry `until`, and only so many
 * entries at a time. So where it gives NULL, for no news, the bookmark may not be at the end yet.
 */
json_t *bulletin_next(Call *call, Id player, json_t *bookmark, int64_t until);

/* A bulletin that only says whom it is for. */
json_t *bulletin_for_test(Call *call, Id player);
