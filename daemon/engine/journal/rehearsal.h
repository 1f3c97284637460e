/*
 * Trying a write out inside another, and keeping nothing of it. A rule set's hooks can only be
 * asked whether they would refuse by running them, and a refusal sticks to its call. So they are
 * run in a call of their own, whose writes the store then takes back.
 */
#pragma once

#include "daemon/engine/call.h"

/* Begins a call that may write, and that sees what `call` has written. `call` must not be used
 * until rehearsal_end(). Its dice are the host's, never the table's. */
Call *rehearsal_begin(Call *call, Viewer viewer, bool forced);

/* Settles and validates it, takes it all back and frees it. Gives its refusal, or NULL. A failure
 * that is no refusal, such as a full disk, becomes the outer call's. */
GError *rehearsal_end(Call *rehearsal);

/* The same, but a refusal fails the outer call, and brings its data along. */
void rehearsal_end_refusing(Call *rehearsal);
