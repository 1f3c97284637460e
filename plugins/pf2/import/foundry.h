/* What the files that read an actor of Foundry's pf2e system share. */
#pragma once

#include "build.h"

typedef struct {
    Build *build;
    const CampaignNode *system;
    const CampaignNode *items; /* the first of them */
} Actor;

/* An actor's or an item's own data. Files from before Foundry 10 call it "data". */
static inline const CampaignNode *system_of(const CampaignNode *node)
{
    const CampaignNode *system = host->child(node, "system");

    return system ? system : host->child(node, "data");
}

static inline bool is_type(const CampaignNode *node, const char *type)
{
    return campaign_same(text_at(node, "type"), type);
}

/* The actor's first item of a type, or NULL. */
static inline const CampaignNode *item_of_type(const Actor *actor, const char *type)
{
    const CampaignNode *item = actor->items;

    while (item && !is_type(item, type))
        item = item->next;
    return item;
}

/* Works the attribute modifiers out from the boosts, unless the actor's were entered by hand. */
void foundry_attributes(const Actor *actor);

/* Applies what an item's rule elements do to hit points, skills and Bulk. */
void foundry_rule_elements(const Actor *actor, const CampaignNode *item);

/* Takes a physical item, or the coins that it is. */
void foundry_belonging(const Actor *actor, const CampaignNode *item);
