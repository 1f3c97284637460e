/*
 * Decides who carries out a command line: help, the client itself, or the daemon.
 *
 * The client knows no command but its own few. It asks the daemon for a description, reads the line
 * by that (parse/), sends the request (transport/) and prints the view that comes back (render/).
 * So a rule set's commands need no code here. What the client does by itself is in local/. Includes
 * point down the order shell, local, transport, render, parse.
 */
#pragma once

#include "cli/transport/invocation.h"

/* Carries the invocation out. Its `status` may tell of a failure even where this succeeds. */
bool run_invocation(Invocation *invocation, GError **error);
