/*
 * `shell`: commands at a prompt, over one connection.
 *
 * Each line is carried out in a child process, as in any shell. So it behaves exactly as it does
 * on a command line, whether it asks for dice, reads standard input or follows the log, and Ctrl-C
 * can end it at any point without harm to the shell. The child borrows the connection. Where it may
 * have left that in the midst of an answer, the shell closes it, which also cancels the request.
 */
#pragma once

#include "cli/transport/invocation.h"

/* Carries out one command line, as run_invocation() does. */
typedef bool Runner(Invocation *invocation, GError **error);

/* Runs until the input ends. Where that is no terminal, the invocation's status becomes the worst
 * of its lines'. */
bool shell_run(Invocation *invocation, Runner *run, GError **error);
