/*
 * The Mortal Hero's sheet: stats, what derives from them, bubbles, Health and wounds. The other
 * chapters read and describe a sheet through these functions.
 */
#include "forged.h"

/* There are five stats and five senses. */
enum { MOST_CHECKS = 5 };

static const char *const stats[MOST_CHECKS + 1] = {"size", "strength", "dexterity", "prowess",
                                                   "appearance"};
static const char *const senses[MOST_CHECKS + 1] = {"sight", "hearing", "awareness", "memory",
                                                    "cunning"};
static const char *const bubble_families[] = {"heroic", "mastery", "style", NULL};
const char *const wound_kinds[] = {"major", "critical", "mortal", NULL};

bool is_active(CampaignCall *call, CampaignId hero)
{
    return campaign_same(host->get_text(call, hero, "status"), "active");
}

const char *skill_name(const char *key)
{
    const char *dot = strrchr(key, '.');

    return dot ? dot + 1 : key;
}

const char *member_of(const char *key, const char *family)
{
    size_t length = strlen(family);

    return campaign_starts_with(key, family) && key[length] == '.' ? key + length + 1 : NULL;
}

const char *stat_or_sense(const char *key)
{
    if (campaign_among(key, stats))
        return "stat";
    return campaign_among(key, senses) ? "sense" : NULL;
}

const char *health_text(CampaignCall *call, CampaignId hero)
{
    return host->format(call, "%" PRId64 "/%" PRId64, host->get(call, hero, "health"),
                        host->get(call, hero, "health_max"));
}

void lose_health(CampaignCall *call, CampaignId hero, int64_t amount, const char *cause)
{
    if (amount <= 0)
        return;
    host->add(call, hero, "health", -amount);
    host->tell(call, "hurt", "%s loses %s Health %s (now %s)", host->name(call, hero),
               host->number_text(call, amount), cause, health_text(call, hero));
}

int64_t count_wounds(CampaignCall *call, CampaignId hero)
{
    int64_t wounds = 0;

    CAMPAIGN_EACH_TEXT (kind, wound_kinds)
        wounds += host->get(call, hero, host->joined(call, "wounds", ".", *kind));
    return wounds;
}

int64_t most_bubbles(CampaignCall *call, CampaignId hero, const char *family)
{
    int64_t most = 0;

    CAMPAIGN_EACH_TEXT (name, host->family(call, hero, family))
        most = campaign_max(most, host->get(call, hero, host->key(call, "%s.%s", family, *name)));
    return most;
}

int64_t bonus_of(CampaignCall *call, CampaignId hero, const char *family, const char *name,
                 const char *column)
{
    int64_t bubbles = host->get(call, hero, host->key(call, "%s.%s", family, name));

    if (!host->rule(call, "bubbles.stack"))
        bubbles = campaign_min(bubbles, 1);
    return bubbles * host->rule(call, host->key(call, "%s.%s.%s", family, name, column));
}

int64_t bubble_bonus(CampaignCall *call, CampaignId hero, const char *family, const char *column)
{
    int64_t bonus = 0;

    CAMPAIGN_EACH_TEXT (name, host->family(call, hero, family))
        bonus += bonus_of(call, hero, family, *name, column);
    return bonus;
}

static bool has_bubbles(CampaignCall *call, CampaignId hero)
{
    CAMPAIGN_EACH_TEXT (family, bubble_families) {
        if (most_bubbles(call, hero, *family) > 0)
            return true;
    }
    return false;
}

void give_free_bubble(CampaignCall *call, CampaignId hero)
{
    bool gets_free = !has_bubbles(call, hero) || host->rule(call, "bubbles.free_for_all");

    if (gets_free && !host->has(call, hero, "free_bubbles"))
        host->add(call, hero, "free_bubbles", host->rule(call, "bubbles.free"));
}

/* A Heroic Attribute helps the checks against a stat, and leaves the stat itself alone. */
static void derive_checks(CampaignCall *call, CampaignId hero, const char *const *keys)
{
    int64_t bonuses[MOST_CHECKS] = {0};

    CAMPAIGN_EACH_TEXT (name, host->family(call, hero, "heroic")) {
        const char *helped = host->rule_text(call, host->key(call, "heroic.%s.stat", *name));

        for (int i = 0; keys[i]; i++)
            if (campaign_same(keys[i], helped))
                bonuses[i] += bonus_of(call, hero, "heroic", *name, "check");
    }
    for (int i = 0; keys[i]; i++) {
        const char *key = host->joined(call, "check", ".", keys[i]);
        int64_t check = host->get(call, hero, keys[i]) + bonuses[i];

        if (check > 0)
            host->set(call, hero, key, check);
        else
            host->unset(call, hero, key);
    }
}

static int64_t xp_ever_earned(CampaignCall *call, CampaignId hero)
{
    return host->get(call, hero, "xp") + host->get(call, hero, "xp_turned_in") -
           host->get(call, hero, "xp_owed");
}

void derive_experience(CampaignCall *call, CampaignId hero)
{
    host->set(call, hero, "xp_total", xp_ever_earned(call, hero));
}

void derive_stats(CampaignCall *call, CampaignId hero)
{
    int64_t strength = host->get(call, hero, "strength");
    int64_t health_max =
        host->get(call, hero, "size") + strength + host->get(call, hero, "bonus.health_max");
    int64_t pace = strength + host->get(call, hero, "dexterity");
    int64_t divisor = host->rule(call, "movement_divisor");

    host->set(call, hero, "health_max", health_max);
    host->set(call, hero, "knockout_level",
              health_max * host->rule(call, "knockout_percent") / 100);
    host->set(call, hero, "movement",
              (pace + divisor / 2) / divisor + host->get(call, hero, "bonus.movement"));
    derive_checks(call, hero, stats);
    derive_checks(call, hero, senses);
}

void validate_hero(CampaignCall *call, CampaignId hero)
{
    CAMPAIGN_EACH_TEXT (family, bubble_families) {
        const char *rule = host->key(call, "bubbles.%s", *family);
        int64_t most = most_bubbles(call, hero, *family);

        if (most > host->rule(call, rule))
            host->refuse(call,
                         "%s would have %s in one item, but the house rule %s allows %" PRId64,
                         host->name(call, hero), host->counted(call, most, "bubble", "bubbles"),
                         rule, host->rule(call, rule));
    }
    if (xp_ever_earned(call, hero) < 0)
        host->refuse(call, "%s would lose %s XP more than was ever earned; take back less",
                     host->name(call, hero), host->number_text(call, -xp_ever_earned(call, hero)));
}

void refuse_level_up(CampaignCall *call, CampaignId hero)
{
    host->refuse(call, "FORGED has no levels; heroes grow by `campaign hero spend %s KEY POINTS`",
                 host->name_word(call, hero));
}
