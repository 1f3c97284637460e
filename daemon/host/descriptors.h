/* Checking what a rule set says of itself, and copying it at today's sizes. */
#pragma once

#include "daemon/host/rule_set.h"

/* Fills in the set's `plugin` and `commands`. */
bool descriptors_copy(RuleSet *set, const CampaignPlugin *offered, GError **error);

/* A description's commands, as a GArray of CampaignCommand that ends with a zeroed one. They borrow
 * their strings. */
GArray *descriptors_copy_commands(const CampaignPlugin *plugin, GError **error);
