/*
 * Finds the command that a line names. The daemon is asked for that one description alone, which
 * keeps every command quick; the whole list is fetched only to guide someone who got the line
 * wrong.
 */
#pragma once

#include "cli/transport/invocation.h"

/* Fills in the invocation's `command` and `params`, or fails with the best guidance there is. */
bool lookup_command(Invocation *invocation, GError **error);
