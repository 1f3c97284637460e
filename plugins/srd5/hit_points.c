/*
 * Hit points and damage. The maximum is derived as the sum of the levels, so that a changed
 * Constitution counts for each of them. `hp_bonus` holds whatever a sheet has beyond that sum.
 */
#include "srd5.h"

#include <inttypes.h>

int64_t ability_modifier(int64_t score)
{
    return score / 2 - 5;
}

int64_t con_modifier(CampaignCall *call, CampaignId who)
{
    return ability_modifier(
        campaign_max(host->get(call, who, "con") - host->get(call, who, "reduced.con"), 0));
}

const char *hp_roll_key(CampaignCall *call, const char *class, int64_t level)
{
    return host->format(call, "hp_roll.%s_%" PRId64, class, level);
}

int64_t level_hit_points(CampaignCall *call, int die, int64_t face, int64_t modifier)
{
    return campaign_max((face > 0 ? face : die / 2 + 1) + modifier,
                        host->rule(call, "hp.least_per_level"));
}

static int64_t class_hit_points(CampaignCall *call, CampaignId who, const char *class)
{
    bool first = campaign_same(class, host->get_text(call, who, "class"));
    int64_t levels = campaign_min(class_level(call, who, class), MAX_LEVEL);
    int64_t modifier = con_modifier(call, who);
    int die = hit_die(call, who, class);
    int64_t total = levels * host->get(call, who, "hp_per_level");

    for (int64_t level = 1; level <= levels; level++) {
        int64_t face =
            first && level == 1 ? die : host->get(call, who, hp_roll_key(call, class, level));
        total += level_hit_points(call, die, face, modifier);
    }
    return total;
}

static int64_t hit_points_from_levels(CampaignCall *call, CampaignId who)
{
    int64_t total = 0;

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        total += class_hit_points(call, who, *class);
    return total;
}

static bool is_halved(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "exhaustion") >= host->rule(call, "exhaustion.halves_at");
}

void hit_points_derive(CampaignCall *call, CampaignId who)
{
    int64_t full =
        campaign_max(hit_points_from_levels(call, who) + host->get(call, who, "hp_bonus"), 0);
    int64_t left = campaign_max(full - host->get(call, who, "reduced.hp_max"), 0);

    host->set(call, who, "hp_full", full);
    host->set(call, who, "hp_max", is_halved(call, who) ? left / 2 : left);
}

/* The maximum that a new character's values ask for: the one given, else their hit points, where
 * those are higher than their levels give and nothing else speaks of the maximum. */
static int64_t wanted_maximum(CampaignCall *call, CampaignId who)
{
    int64_t maximum = host->get(call, who, "hp_max");

    if (host->has(call, who, "hp_max_given"))
        return host->get(call, who, "hp_max_given");
    if (host->has(call, who, "hp_bonus") || maximum != host->get(call, who, "hp_full"))
        return maximum;
    return campaign_max(maximum, host->get(call, who, "hp"));
}

void hit_points_create(CampaignCall *call, CampaignId who)
{
    int64_t wanted = wanted_maximum(call, who);

    CAMPAIGN_EACH_TEXT (roll, host->family(call, who, "hp_roll"))
        check_hp_roll(call, who, host->key(call, "hp_roll.%s", *roll));
    if (wanted != host->get(call, who, "hp_max")) {
        host->set(call, who, "hp_bonus", wanted - hit_points_from_levels(call, who));
        if (!host->has(call, who, "hp_max_given") && host->get(call, who, "level") > 0)
            host->say(call, "%s's hit points are above the average, and hp_bonus keeps the rest",
                      host->name(call, who));
    }
    host->unset(call, who, "hp_max_given");
    if (host->get(call, who, "hp") > host->get(call, who, "hp_max"))
        host->refuse(
            call, "%s's maximum is %s; give hp no higher, and any more as hp_temp=N",
            host->name(call, who),
            host->counted(call, host->get(call, who, "hp_max"), "hit point", "hit points"));
}

void check_hp_roll(CampaignCall *call, CampaignId who, const char *key)
{
    const char *member = key + strlen("hp_roll.");
    const char *last_part = strrchr(member, '_');
    const char *class =
        last_part ? host->format(call, "%.*s", (int)(last_part - member), member) : "";
    int die = *class ? hit_die(call, who, class) : 0;
    bool names_level = false;

    if (!host->has(call, who, key))
        return;
    for (int64_t level = 1; level <= MAX_LEVEL && die > 0; level++)
        names_level = names_level || campaign_same(key, hp_roll_key(call, class, level));
    if (!names_level)
        host->refuse(call, "%s names no level of a class; write it like hp_roll.fighter_2", key);
    else if (host->get(call, who, key) > die)
        host->refuse(call, "a %s's hit die is a d%d; give %s a face of it", class, die, key);
}

int64_t regain_hit_points(CampaignCall *call, CampaignId who, int64_t amount)
{
    int64_t room = host->get(call, who, "hp_max") - host->get(call, who, "hp");
    int64_t regained = campaign_max(campaign_min(amount, room), 0);

    host->add(call, who, "hp", regained);
    return regained;
}

void follow_maximum(CampaignCall *call, CampaignId who, int64_t rise)
{
    if (host->rule(call, "hp.rise_with_maximum") && regain_hit_points(call, who, rise) > 0)
        host->tell(
            call, "hp.rise", "%s's hit points rise with the maximum (HP %" PRId64 "/%" PRId64 ")",
            host->name(call, who), host->get(call, who, "hp"), host->get(call, who, "hp_max"));
}

/* Temporary hit points go first, and hit points stop at 0. */
void take_damage(CampaignCall *call, CampaignId who, int64_t amount)
{
    int64_t absorbed = campaign_min(amount, host->get(call, who, "hp_temp"));

    host->add(call, who, "hp_temp", -absorbed);
    host->add(call, who, "hp", -campaign_min(amount - absorbed, host->get(call, who, "hp")));
    if (absorbed > 0)
        host->say(call, "%s's temporary hit points take %s (%s left)", host->name(call, who),
                  host->number_text(call, absorbed),
                  host->number_text(call, host->get(call, who, "hp_temp")));
}
