/*
 * What time has brought, as a short letter: each character's news and what they are doing now, then
 * the world's, then what waits for a decision. It is read back from the journal, so it can be
 * written for any reader and holds only what that one may see.
 */
#pragma once

#include "daemon/engine/call.h"

/*
 * Adds the letter to the view, for the events after `after`, which began at the time `from`.
 * `known` is the Todos that the reader has seen, or NULL. Without news it adds nothing.
 */
void letter_show(Call *call, int64_t after, int64_t from, const GPtrArray *known);
