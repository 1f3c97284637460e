/* What `new` shares with the `rules` commands. */
#pragma once

#include "daemon/dispatch/request.h"

/* A campaign's rules as it stores them, kept by the call. */
typedef struct {
    const RuleSet *set; /* NULL after a refusal */
    const char *rulebook;
    const char *file; /* the game master's own, or NULL */
} ChosenRules;

/* The rules that a TYPE_RULES or TYPE_FILE argument stands for. */
ChosenRules rules_choose(Call *call, const char *param, const Calendar *calendar);

/* Stores and tells each house rule of an object of KEY: VALUE. The rule set hears of them unless
 * the campaign is only beginning. */
void house_rules_set(Call *call, json_t *pairs, bool beginning);
