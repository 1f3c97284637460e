/* Help, made from the same descriptions that arguments are read by, so the two cannot disagree. */
#pragma once

#include "cli/transport/invocation.h"

/* Explains the command that `words` name, or lists those that begin with them, or else those of
 * that topic. The campaign's own commands come first, and then those of every rule set. */
bool help_print(Invocation *invocation, json_t *words, GError **error);

/* The same, among those commands alone. False, with nothing printed, if the words name none. */
bool help_explain(const Invocation *invocation, const json_t *commands, const json_t *words);
