/* Having a rule set translate a user's file. */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/host/loader.h"

/*
 * Makes a game master's rule file into a rulebook, as the JSON that a campaign stores. The set must
 * have the read_rules hook. It fails with every mistake in the file.
 */
char *translate_rules(const RuleSet *set, const Calendar *calendar, Document *file, GError **error);

/* The same for an add-on, as JSON. Its declarations are added to the rulebook of `beneath`, which
 * is a campaign without a store. */
json_t *translate_add_on(Campaign *beneath, const char *id, Document *file, GError **error);

/* Another tool's character file as {name, values, left_out}. NULL if the campaign's rule set does
 * not know such files, or after failing the call with the file's mistakes. */
json_t *translate_character(Call *call, Document *file);
