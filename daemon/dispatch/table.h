/* Every command that the daemon knows: the core's, and those of the loaded rule sets. */
#pragma once

#include "daemon/dispatch/catalog.h"

typedef struct {
    const CampaignCommand *spec;
    const RuleSet *rule_set; /* NULL for the core's */
    const char *topic;
    char *method;
} Command;

typedef struct {
    GPtrArray *commands; /* in the order of --help */
    GHashTable *by_method;
} CommandTable;

/* It borrows from `sets`. */
CommandTable *command_table_new(const RuleSets *sets);
void command_table_free(CommandTable *table);

/* The command with the longest name that the words begin with, and how many it takes. Only a rule
 * set with that id adds any, unless it is NULL. */
const Command *command_for_words(const CommandTable *table, const char *const *words,
                                 const char *rule_set, guint *taken);

/* A command's own parameters, those that a rule set, which may be NULL, adds to it, and then the
 * shared ones. They are borrowed. */
GPtrArray *command_params(const Command *command, const RuleSet *set);

/* The shared parameter that one of those is, or NULL. */
const SharedParam *param_shared(const CampaignParam *param);

/* Whether one that is not shared is the rule set's. */
bool command_param_is_added(const Command *command, const CampaignParam *param);

/* As rpc.discover describes it, with what `only` adds to it; or all of `sets`, if that is NULL. */
json_t *command_to_json(const Command *command, const RuleSets *sets, const RuleSet *only);
