/* Checking what a rule set says of itself, and copying it at today's sizes. */
#pragma once

#include "daemon/host/rule_set.h"

/* Fills in the set's `plugin` and `commands`. */
bool descriptors_copy(RuleSet *set, const CampaignPlugin *offered, GError **error);
