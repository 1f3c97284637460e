/* Finding and loading rule sets. */
#pragma once

#include "daemon/host/rule_set.h"

typedef struct {
    GPtrArray *loaded;  /* of RuleSet */
    GPtrArray *skipped; /* "PATH: why", for each file that is no usable rule set */
    bool skimmed; /* no rules.yaml was parsed: a set has no `rulebook`, and its id is its name */
} RuleSets;

/* Loads the .so files in each folder and in the folders just below it. The first with an id wins.
 */
RuleSets *rule_sets_load(const char *const *folders, bool skim);

/* Parses the rules.yaml of sets that were only skimmed, and skips those where that fails. */
void rule_sets_finish(RuleSets *sets);

void rule_sets_free(RuleSets *sets);

/* NULL if none has that id. */
const RuleSet *rule_sets_find(const RuleSets *sets, const char *id);

/* Reads the `rulebook` of a set that was only skimmed. */
bool rule_set_need_rulebook(const RuleSet *set, GError **error);
