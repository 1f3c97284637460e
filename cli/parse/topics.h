/* The names by which `help` takes a topic: a rule set's id, or the core's heading in lower case and
 * without its "The". */
#pragma once

#include "common/json.h"

/* A topic that every command is in. */
#define EVERY_TOPIC "all"

/* The topics of the rule sets, or else of the core, in the commands' order and ending with NULL. */
GPtrArray *topic_names(const json_t *commands, bool of_rule_sets);

/* A new list, which is empty if there is no such topic. Case does not matter. */
json_t *commands_of_topic(const json_t *commands, const char *name);
