/* What every write goes through, before and after its handler. */
#pragma once

#include "daemon/dispatch/request.h"

/* If the request's `once` key has been used, answers as it was answered then, or refuses, and
 * gives true. */
bool transaction_repeats(Call *call);

/* The same for a command that makes the campaign of that name: it may be there because this very
 * request made it, and its answer was lost. */
bool transaction_repeats_in(Call *call, const char *name);

bool transaction_need_unarchived(Call *call);

/* Makes the upgrade of the call's campaign, if one is due that is silent. It commits that, and
 * begins the call's transaction again. */
void transaction_upgrade_silently(Call *call, bool writes);

/* Refuses unless the campaign's rule set is there and fits its data. Older data is upgraded first,
 * in an entry of its own. */
bool transaction_need_rule_set(Call *call);

/* Lets the call write, and runs a handler. `named` is what arguments_bind() gave, and decides the
 * entry's game session where several could. */
void transaction_perform(Call *call, const Id *named, Handler *handler);

/* Settles and validates the entry, and puts it in the result. */
void transaction_conclude(Call *call);

/* Concludes the entry, and commits it unless it is a dry run or a step. `todos` is the
 * todo_snapshot() from before, or NULL. */
void transaction_finish(Call *call, const GPtrArray *todos);

/* Frees a finished draft, which may be NULL after a failure. Unless the call has failed or is a dry
 * run, its file becomes the campaign of its name. */
void transaction_publish(Call *call, Campaign *draft);
