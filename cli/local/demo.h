/*
 * `campaign demo` makes a campaign to look around in. It plays an installed file of ordinary
 * command lines, so the demo is also an example that a person can read.
 */
#pragma once

#include "cli/transport/invocation.h"

bool demo_run(Invocation *invocation, GError **error);
