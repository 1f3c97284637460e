/* Bringing a campaign's data up to a newer rule set or core. The campaign keeps its numbers: one
 * that the new rules.yaml changes becomes a house rule. */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/host/loader.h"

/* Upgrades the rule set's data by its `upgrade` hook, in an entry that undo cannot cross. */
void upgrade_data(Call *call, const RuleSet *set);

/* Whether the core's records are of an earlier release, or the rule set is newer and has no
 * `upgrade` hook. `set` is NULL if it is not installed. */
bool upgrade_waits_silently(const Campaign *campaign, const RuleSet *set);

/* Makes that upgrade. It takes no entry number and no record id, and undo reaches across it. */
void upgrade_silently(Call *call, const RuleSet *set);

/* Stores another rulebook and, unless it is NULL, the game master's file that it was made from.
 * House rules that no longer fit are dropped. */
void replace_rulebook(Call *call, const char *rulebook, const char *file);

/* reload_rules() after declarations have changed. House rules that no longer fit are dropped. */
void reload_changed_rules(Call *call);
