/* Foundry stores a character's boosts and flaws, and not the modifiers that they come to. */
#include "foundry.h"

/* The modifier that an apex item raises its attribute to at the least. */
enum { APEX = 4 };

static void boost(Build *build, const char *attribute)
{
    if (!campaign_among(attribute, attributes))
        return;

    const char *partial = host->format(build->call, "partial.%s", attribute);
    if (known_value(build, attribute) >= host->rule(build->call, "boosts.partial_from")) {
        *value_of(build, partial) = !known_value(build, partial);
        if (known_value(build, partial))
            return;
    }
    *value_of(build, attribute) += 1;
}

static void flaw(Build *build, const char *attribute)
{
    if (campaign_among(attribute, attributes))
        *value_of(build, attribute) -= 1;
}

/* What was selected, or the only attribute on offer; "" for a choice that was not made. */
static const char *chosen(const CampaignNode *choice)
{
    const CampaignNode *offered = children(choice, "value");

    return offered && !offered->next ? offered->text : text_at(choice, "selected");
}

static void boost_each(Build *build, const CampaignNode *first)
{
    for (const CampaignNode *each = first; each; each = each->next)
        boost(build, each->type == CAMPAIGN_NODE_MAP ? chosen(each) : each->text);
}

/* The two free boosts that any ancestry may take replace its own boosts and its flaw. */
static void take_ancestry(Build *build, const CampaignNode *ancestry)
{
    const CampaignNode *alternate = children(ancestry, "alternateAncestryBoosts");

    boost_each(build, alternate ? alternate : children(ancestry, "boosts"));
    for (const CampaignNode *each = children(ancestry, "flaws"); each && !alternate;
         each = each->next)
        flaw(build, chosen(each));
    for (const CampaignNode *each = children(ancestry, "voluntary.flaws"); each; each = each->next)
        flaw(build, each->text);
    boost(build, text_at(ancestry, "voluntary.boost"));
}

/* A file may hold the boosts of levels that the character has yet to reach. */
static void take_level_boosts(const Actor *actor)
{
    const CampaignNode *by_level = host->child(actor->system, "build.attributes.boosts");

    if (!by_level)
        by_level = host->child(actor->system, "build.abilities.boosts");
    for (int level = 1; level <= clamp(known_value(actor->build, "level"), 1, MAX_LEVEL); level++)
        boost_each(actor->build, children(by_level, host->format(actor->build->call, "%d", level)));
}

static void take_apex(const Actor *actor)
{
    for (const CampaignNode *item = actor->items; item; item = item->next) {
        const char *attribute = text_at(system_of(item), "apex.attribute");

        if (campaign_same(text_at(system_of(item), "apex.selected"), "true") &&
            campaign_among(attribute, attributes)) {
            *value_of(actor->build, attribute) =
                campaign_max(known_value(actor->build, attribute) + 1, APEX);
            return;
        }
    }
}

/* An NPC's, or those entered by hand. Older files have scores, and newer ones modifiers. */
static void take_as_entered(const Actor *actor)
{
    CampaignCall *call = actor->build->call;

    CAMPAIGN_EACH_TEXT (attribute, attributes) {
        const CampaignNode *entered =
            host->child(host->child(actor->system, "abilities"), *attribute);

        if (*text_at(entered, "mod"))
            *value_of(actor->build, *attribute) = number_at(call, entered, "mod");
        else if (*text_at(entered, "value"))
            take_score(actor->build, *attribute, number_at(call, entered, "value"));
    }
}

void foundry_attributes(const Actor *actor)
{
    if (children(actor->system, "abilities")) {
        take_as_entered(actor);
        return;
    }
    take_ancestry(actor->build, system_of(item_of_type(actor, "ancestry")));
    boost_each(actor->build, children(system_of(item_of_type(actor, "background")), "boosts"));

    const CampaignNode *key = host->child(system_of(item_of_type(actor, "class")), "keyAbility");
    /* A subclass can offer a key attribute that the class does not list. */
    boost(actor->build, *text_at(key, "selected") ? text_at(key, "selected") : chosen(key));
    take_level_boosts(actor);
    take_apex(actor);
}
