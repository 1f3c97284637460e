/* Finding and loading rule sets. */
#pragma once

#include "daemon/host/rule_set.h"

typedef struct {
    GPtrArray *loaded;      /* of RuleSet */
    GPtrArray *skipped;     /* "PATH: why", for each file that is no usable rule set */
    RuleSet *script_reader; /* the plugin that runs scripts, which is no rule set; or NULL */
    bool skimmed; /* no rules.yaml was parsed: a set has no `rulebook`, and its id is its name */
} RuleSets;

/* Loads the .so files in each folder and in the folders just below it, and then the games in those
 * below. The first with an id wins. */
RuleSets *rule_sets_load(const char *const *folders, bool skim);

/* Parses the rules.yaml of sets that were only skimmed, and skips those where that fails. */
void rule_sets_finish(RuleSets *sets);

void rule_sets_free(RuleSets *sets);

/* NULL if none has that id. */
const RuleSet *rule_sets_find(const RuleSets *sets, const char *id);

/* Reads the `rulebook` of a set that was only skimmed. */
bool rule_set_need_rulebook(const RuleSet *set, GError **error);

/* The plugins with the hooks `read_add_on` and `read_script`. Either may be NULL. */
const CampaignPlugin *rule_sets_add_on_reader(const RuleSets *sets);
const CampaignPlugin *rule_sets_script_reader(const RuleSets *sets);

/* Parses a set's rules.yaml, or an installed game's game.yaml. */
Document *rule_set_file(const RuleSet *set, GError **error);
