/*
 * Commands that wait for the game master's approval. Any command can, a rule set's too, because
 * what is kept is the request itself. It is rehearsed as it is asked, and takes the usual path as
 * it is approved, with its player's rights and sight.
 */
#pragma once

#include "daemon/dispatch/request.h"

/* The kind of the bookkeeping event that marks an entry as approved. */
#define EVENT_APPROVED "request.approved"

/* In place of running the call's command: checks it, and files it as a petition. */
void approval_ask(Call *call);

/* Runs a waiting petition as its player's entry, which becomes the call's own. The call's --force,
 * --dice and --session apply to it, and its reason is the reply. */
void approval_give(Call *call, Id petition);
