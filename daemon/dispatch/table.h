/* Every command that the daemon knows: the core's, and those of the loaded rule sets. */
#pragma once

#include "daemon/dispatch/catalog.h"

typedef struct {
    const CampaignCommand *spec;
    const RuleSet *rule_set; /* NULL for the core's */
    const char *topic;
    char *method;

    /* In a campaign's own table. */
    guint layer;                    /* the one whose command it is, from 1; else 0 */
    const CampaignCommand *offered; /* as that layer describes it, whatever `spec` calls it */
    GArray *added; /* of CampaignParam: all that the rule set and the layers add; or NULL */
} Command;

typedef struct {
    GPtrArray *commands; /* in the order of --help */
    GHashTable *by_method;
    GPtrArray *held;  /* of GPtrArray: the memory that the layers' commands point into */
    GPtrArray *lists; /* of GArray: those commands */
} CommandTable;

/* It borrows from `sets`. */
CommandTable *command_table_new(const RuleSets *sets);
void command_table_free(CommandTable *table);

/*
 * Adds the commands of a layer whose plugin has been made, in a campaign that plays `set`. They
 * count as that rule set's. One whose name is taken, or begins or continues a name that is, gets
 * the add-on's id as a first word: so no script can stand in the way of another command.
 */
void command_table_add_layer(CommandTable *table, const RuleSet *set, const Layer *layer,
                             guint number);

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
