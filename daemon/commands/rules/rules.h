/* What `new` shares with the `rules` commands. */
#pragma once

#include "daemon/dispatch/request.h"

/* Stores and tells each house rule of an object of KEY: VALUE. The rule set hears of them unless
 * the campaign is only beginning. */
void house_rules_set(Call *call, json_t *pairs, bool beginning);
