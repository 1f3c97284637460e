/* An open campaign: its store, and the rules and calendar that it keeps there. */
#pragma once

#include "daemon/engine/kind.h"

/* A house rule is a value of RULES, with this before the rule's key. */
#define HOUSE_RULE_PREFIX KEY_RULE "."

typedef struct {
    char *name;
    Store *store;
    bool borrows_store;

    /* Read from RULES by campaign_load(). */
    bool loaded;
    json_t *read_from; /* the values of RULES, as they were then */
    char *rule_set;
    int64_t data_version;
    int64_t core_version;
    Calendar *calendar;
    Rulebook *rulebook; /* with the house rules applied */

    const CampaignPlugin *plugin;        /* NULL unless it is installed and can read this data */
    const CampaignPlugin *add_on_reader; /* the plugins that play its layers; either may be NULL */
    const CampaignPlugin *script_reader;

    int backup_day; /* a real day whose backup has been seen to */
} Campaign;

/* Takes the store. */
Campaign *campaign_new(const char *name, Store *store);

void campaign_free(Campaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Campaign, campaign_free)

/* Reads the rules and the calendar, again if need be. On failure the old ones stay. */
bool campaign_load(Campaign *campaign, GError **error);

/* The same, unless they are as they were when they were last read. Nothing may have altered the
 * rulebook since. */
bool campaign_refresh(Campaign *campaign, GError **error);

/* A copy that borrows the store, and has the campaign's own fields as they were after an event.
 * NULL if they are still the same. */
Campaign *campaign_with_fields_of(const Campaign *campaign, int64_t event);

/* Has the rules read afresh before they are next used. */
void campaign_forget_rules(Campaign *campaign);

/* Reads a rulebook from the JSON text in which a campaign stores it. */
Rulebook *rulebook_from_stored(const char *json, const Calendar *calendar, GError **error);

/* A value of RULES that holds JSON, such as KEY_ADD_ONS; NULL for none, and for what is no JSON. */
static inline json_t *json_from_stored(const char *text)
{
    return text ? json_loads(text, 0, NULL) : NULL;
}
