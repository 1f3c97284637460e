/*
 * Commands that the daemon carries out. One command may take many requests: for each page, for each
 * campaign that `tick` moves, or for as long as `log --follow` runs.
 */
#pragma once

#include "cli/transport/exchange.h"

/* Sends the invocation's requests, as many as its pages and its scope need, and delivers their
 * results. */
bool remote_run(Invocation *invocation, GError **error);

/* The same for a request that has been prepared, and added to. */
bool remote_send(Invocation *invocation, Exchange *exchange, GError **error);
