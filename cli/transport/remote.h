/*
 * Commands that the daemon carries out. One command may take many requests: for each page, for each
 * campaign that `tick` moves, or for as long as `log --follow` runs.
 */
#pragma once

#include "cli/transport/invocation.h"

/* Sends the invocation's requests, as many as its pages and its scope need, and delivers their
 * results. */
bool remote_run(Invocation *invocation, GError **error);
