/* Help, from the same descriptions that arguments are read by. */
#pragma once

#include "cli/transport/invocation.h"

/* Explains the command that `words` name, or lists those that begin with them. */
bool help_print(Job *job, json_t *words, GError **error);

/* Fails for words that name no command of the job's campaign, with the best guidance that there is.
 */
bool help_unknown(Job *job, json_t *words, GError **error);

/* Fails for a command whose arguments did not fit it. *error, which says so, gives way to a
 * suggestion where a longer command was mistyped: `todo dismis`. */
bool help_misread(Job *job, json_t *words, GError **error);
