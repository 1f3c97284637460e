/*
 * The commands that the client carries out itself. The daemon still describes them, with the scope
 * `client`, so that help and completion treat them like any other.
 */
#pragma once

#include "cli/transport/invocation.h"

/* Runs an invocation whose command has been looked up. */
bool builtin_run(Invocation *invocation, GError **error);
