/* How a request's call gets a campaign to work on, and lets go of it. */
#pragma once

#include "daemon/dispatch/request.h"

/*
 * Opens a campaign for the call, begins its transaction, and works out who the caller is in it.
 * Someone who is no player there is told the same whether it exists or not.
 */
bool request_enter(Call *call, const char *name, bool writes);

/* Begins a call of its own on a campaign, with the same caller, as for a listing of campaigns.
 * It may have failed. End it with request_leave(). */
Call *request_visit(const Call *call, const char *name);

/* Fails the call unless this process may write that campaign. The request is then run again, from
 * its start, by the one that may. */
bool request_claim(Call *call, const char *name);

/* For a command that writes the side file and no entry: enters the request's campaign to read it,
 * and claims it. */
bool request_enter_as_worker(Call *call);

/* Lets long statements of the open transaction show progress and be cancelled. */
void request_watch_store(Call *call);

/* Rolls back what has not been committed, and lets go of the campaign. */
void request_leave(Call *call);
