/*
 * Weapons, shields and mounts: what a sheet and the tables of rules.yaml say of them. No weapon is
 * named in C, so a row that a house rule adds can do all that the game's own weapons do.
 */
#include "combat.h"

bool is_mounted(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "mount_movement") > 0 && !host->get(call, who, "knocked_down");
}

int64_t weapon_rule(CampaignCall *call, const char *weapon, const char *column)
{
    return *weapon ? host->rule(call, host->key(call, "weapon.%s.%s", weapon, column)) : 0;
}

static const char *weapon_text(CampaignCall *call, const char *weapon, const char *column)
{
    return *weapon ? host->rule_text(call, host->key(call, "weapon.%s.%s", weapon, column)) : "";
}

const char *weapon_skill(CampaignCall *call, const char *weapon)
{
    const char *skill = weapon_text(call, weapon, "skill");

    return *skill ? skill_name(skill) : weapon;
}

const char *weapon_as_wielded(CampaignCall *call, CampaignId who, const char *weapon)
{
    const char *on_foot = weapon_text(call, weapon, "on_foot");

    return *on_foot && !is_mounted(call, who) ? on_foot : weapon;
}

const char *weapon_damage(CampaignCall *call, CampaignId who, const char *weapon, bool mounted)
{
    const char *mount = host->get_text(call, who, "mount_damage");
    const char *own = weapon_text(call, weapon, "damage");

    if (mounted && *mount && weapon_rule(call, weapon, "mount_damage"))
        return mount;
    if (*own)
        return own;
    return host->has(call, who, "damage") ? host->get_text(call, who, "damage")
                                          : host->rule_text(call, "combat.damage");
}

const char *shield_in_use(CampaignCall *call, CampaignId who, const char *weapon)
{
    const char *shield = host->get_text(call, who, "shield");
    bool no_free_hand = weapon_rule(call, weapon, "shoots") && !host->rule(call, "bow.with_shield");

    return no_free_hand || campaign_same(shield, "none") ? "" : shield;
}

bool is_master_of_skill(CampaignCall *call, CampaignId who, const char *skill)
{
    return host->get(call, who, host->key(call, "mastery.%s", skill)) >=
           host->rule(call, "combat.master_bubbles");
}

bool is_master_of_weapon(CampaignCall *call, CampaignId who, const char *weapon)
{
    return *weapon && is_master_of_skill(call, who, weapon_skill(call, weapon));
}
