/* Having news sent. The sending is campaign-web's work, so that this program links no web library.
 */
#pragma once

#include "cli/transport/invocation.h"

/* `notify send` and `notify test`. A target that fails sets the invocation's status. */
bool notify_run(Invocation *invocation, GError **error);

/* Sends what waits after a tick, if anything does. It complains of a failure, and of nothing else,
 * and leaves the status alone: the tick has been kept. */
void notify_after_tick(Invocation *invocation);
