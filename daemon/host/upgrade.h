/* Replacing the declarations that a campaign stores. */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/host/loader.h"

/* Brings a campaign's data up to a newer version of its rule set. The campaign keeps its numbers:
 * one that the new rules.yaml changes becomes a house rule. Unless it is silent, the upgrade is an
 * entry of its own, which undo cannot cross. */
void upgrade_data(Call *call, const RuleSet *set);

/* Whether the campaign waits for an upgrade that converts no value, as the set has no `upgrade`
 * hook. Such a one takes no entry number, and undo reaches across it. `set` may be NULL. */
bool upgrade_is_silent(const Campaign *campaign, const RuleSet *set);

/* Stores another rulebook and, unless it is NULL, the game master's file that it was made from.
 * House rules that no longer fit are dropped. */
void replace_rulebook(Call *call, const char *rulebook, const char *file);

/* Makes what has been written to RULES take effect. */
bool reload_rules(Call *call);
