/* Reading the rule files and scripts that a request brings. Each function fails the call with every
 * mistake that it finds. */
#pragma once

#include "daemon/dispatch/request.h"

/* A campaign's rules as it stores them, kept by the call. */
typedef struct {
    const RuleSet *set; /* NULL after a refusal */
    const char *rulebook;
    const char *file;   /* the game's rule file, or NULL */
    const char *script; /* that file's, or NULL */
} ChosenRules;

/* The rules that a TYPE_RULES or TYPE_FILE argument stands for, with the argument "script". */
ChosenRules rules_choose(Call *call, const char *param, const Calendar *calendar);

/* The rules of a rule set that `is_game`, as they are installed now. */
ChosenRules rules_of_installed_game(Call *call, const RuleSet *set, const Calendar *calendar);

/* Reads the arguments "file" and "script" as an add-on, and puts it among `add_ons`, in place of
 * one with its name or else last. Then all are tried over `rules`. It gives the add-on, borrowed.
 */
json_t *add_on_read(Call *call, ChosenRules rules, const Calendar *calendar, json_t *add_ons);

/* Tries stored add-ons over `rules`, and brings their declarations up to date. */
bool add_ons_try(Call *call, ChosenRules rules, const Calendar *calendar, json_t *add_ons);

/* The place among them of the one with that name or id, or their number if there is none. */
size_t add_ons_find(const json_t *add_ons, const char *name);

#define SCRIPT_OPTION OPTION("script", TYPE_FILE, "the rule file's script, in Lua")
