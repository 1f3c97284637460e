/*
 * `run FILE`. Each line is read as a command line of its own would be, and all go to the daemon in
 * one rpc.transaction, which keeps all or none. So what only the client knows, such as standard
 * input and --json, is refused here, and what a command may do is the daemon's to say.
 */
#pragma once

#include "cli/transport/invocation.h"

bool run_file(Invocation *invocation, GError **error);
