/* Attributes, what follows from them, and tests. */
#include "plugins/song-of-swords/sheet/character.h"

#include <inttypes.h>

bool is_attribute(const char *key)
{
    static const char *const attributes[] = {"str", "agi", "end", "hlt", "wil",
                                             "wit", "int", "per", NULL};

    return campaign_among(key, attributes);
}

bool is_proficient(CampaignCall *call, CampaignId who, const char *type)
{
    return host->get(call, who, host->key(call, "proficiency.%s", type));
}

Sum missile_pool_with(CampaignCall *call, CampaignId who, const char *type)
{
    return is_proficient(call, who, type)
               ? sum_of(call, host->get(call, who, "school_level"), "level")
               : sum_of(call, 0, "(not proficient)");
}

static int64_t grit_of(CampaignCall *call, int64_t wil)
{
    return wil / host->rule(call, "grit.divisor");
}

void character_create(CampaignCall *call, CampaignId who)
{
    const char *school = host->get_text(call, who, "school");

    if (!host->has(call, who, "tou"))
        host->set(call, who, "tou", host->rule(call, "tou.base"));
    if (!host->has(call, who, "grit"))
        host->set(call, who, "grit",
                  grit_of(call, host->get(call, who, "wil")) +
                      cell(call, "school", school, "grit"));
    if (!host->has(call, who, "arc_earned"))
        host->add(call, who, "arc_earned", host->get(call, who, "arc_points"));
    school_check_proficiencies(call, who);
}

void character_changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                       int64_t after)
{
    if (campaign_same(key, "school") || (campaign_starts_with(key, "proficiency.") && after != 0))
        school_check_proficiencies(call, who);
    if (!campaign_same(key, "wil") || !host->rule(call, "grit.follows_wil"))
        return;

    int64_t grit = host->get(call, who, "grit");
    int64_t change = campaign_max(grit_of(call, after) - grit_of(call, before), -grit);

    if (change == 0)
        return;
    host->add(call, who, "grit", change);
    host->tell(call, "grit", "%s's Grit follows WIL to %" PRId64, host->name(call, who),
               grit + change);
}

static int64_t fresh_combat_pool(CampaignCall *call, int64_t adr, int64_t level)
{
    int64_t pool = host->rule(call, "combat_pool.adds_adr") ? adr : 0;

    return level == 0 ? pool : pool + level + host->rule(call, "combat_pool.school_bonus");
}

static bool has_missile_proficiency(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (type, host->rule_rows(call, "weapon"))
        if (is_proficient(call, who, *type))
            return true;
    return false;
}

/* `move` is "engage" or "charge". */
static int64_t reach(CampaignCall *call, const char *move, int64_t mob)
{
    int64_t full = host->rule(call, host->format(call, "%s.reach", move));
    int64_t per_mob = host->rule(call, host->format(call, "%s.slow_per_mob", move));

    if (mob > host->rule(call, "slow.mob"))
        return full;
    return campaign_min(full, campaign_max(0, per_mob * mob - host->rule(call, "slow.reach_lost")));
}

static void derive_movement(CampaignCall *call, CampaignId who, int64_t mob)
{
    int64_t charge = reach(call, "charge", mob);

    host->set(call, who, "effective.mob", mob);
    host->set(call, who, "engage_reach", reach(call, "engage", mob));
    host->set(call, who, "charge_reach", charge < host->rule(call, "charge.least") ? 0 : charge);
}

void character_derive(CampaignCall *call, CampaignId who)
{
    int64_t agi = host->get(call, who, "agi");
    int64_t wit = host->get(call, who, "wit");
    int64_t level = host->get(call, who, "school_level");
    int64_t car = host->get(call, who, "str") + host->get(call, who, "end");
    int64_t adr = (agi + wit) / host->rule(call, "adr.divisor");
    int64_t mob = (car + agi) / host->rule(call, "mob.divisor");
    int64_t presence = host->get(call, who, "wil") + wit + host->get(call, who, "per");
    Burden burden = burden_derive(call, who, car);
    int64_t felt_pain = wounds_derive(call, who);
    int64_t pool = fresh_combat_pool(call, adr, level) - burden.combat_pool - felt_pain;

    host->set(call, who, "adr", adr);
    host->set(call, who, "mob", mob);
    host->set(call, who, "car", car);
    host->set(call, who, "cha", presence / host->rule(call, "cha.divisor"));
    host->set(call, who, "combat_pool", burden.overloaded ? 0 : campaign_max(0, pool));
    host->set(call, who, "missile_pool", has_missile_proficiency(call, who) ? level : 0);
    derive_movement(call, who, burden.overloaded ? 0 : campaign_max(0, mob - burden.mob));
    school_derive(call, who);
}

static bool names_a_skill(CampaignCall *call, const char *formula)
{
    CAMPAIGN_EACH_TEXT (name, host->formula_names(call, formula))
        if (campaign_starts_with(*name, "skill."))
            return true;
    return false;
}

/* The dice of a test. Its working is "" unless load or fatigue takes some away. */
static Sum test_pool(CampaignCall *call, CampaignId who, const char *formula)
{
    Sum pool = {host->evaluate(call, formula, who, "the pool"), ""};

    if (host->rule(call, "test.skills_feel_burden") && names_a_skill(call, formula))
        burden_skill_test(call, who, &pool);
    pool.total = campaign_max(0, pool.total);
    return pool;
}

void run_test(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *formula = host->arg_text(call, "pool");
    int64_t tn = host->arg_within(call, "tn", 1, D10, host->rule(call, "test.tn"));
    int64_t rs = host->arg_within(call, "rs", 1, MAX_POOL, 1);
    Sum pool = test_pool(call, who, formula);
    int64_t successes = roll_successes(call, pool.total, tn, "the test");
    bool passed = successes >= rs;

    host->put(call, "pool", pool.total);
    host->put(call, "tn", tn);
    host->put(call, "rs", rs);
    host->put(call, "successes", successes);
    host->put_flag(call, "success", passed);
    host->put(call, "bs", campaign_max(0, successes - rs));
    host->tell(call, "test", "%s tests %s%s (%s at TN %" PRId64 "): %s against RS %" PRId64 ", %s",
               host->name(call, who), formula, pool.working,
               host->counted(call, pool.total, "die", "dice"), tn,
               host->counted(call, successes, "success", "successes"), rs,
               passed ? host->format(call, "passed with %" PRId64 " BS", successes - rs)
                      : "failed");
}
