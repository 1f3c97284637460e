/*
 * Checking add-ons and scripts before a campaign takes them. Each add-on is read over the rules
 * beneath it, so any change to those has all of them read again, on a rulebook that is then thrown
 * away. What passes is stored as KEY_ADD_ONS, and campaign_load() lays it over the rules.
 */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/host/loader.h"

/* Rules on trial, with the plugins that read add-ons and scripts. It borrows the calendar, and
 * fails if `rulebook`, as a campaign stores it, cannot be read. */
Campaign *trial_begin(const RuleSets *sets, const RuleSet *set, const char *rulebook,
                      const Calendar *calendar, GError **error);
void trial_end(Campaign *trial);

/* Reads an add-on over the trial's rules, and sets its "rulebook". `file` is where it has just been
 * read from, or NULL to read its stored "file". */
bool trial_add(Campaign *trial, json_t *add_on, Document *file, GError **error);

/* Fails with the mistakes of a script, {name, text}, and of its commands. */
bool trial_check_script(Campaign *trial, json_t *script, GError **error);

/* What an add-on is known by: "Town life" is "town-life". */
char *add_on_id(const char *name);
