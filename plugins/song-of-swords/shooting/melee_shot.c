/*
 * A shot inside a bout. The guide has it made at a chosen zone and rolled as any melee attack is,
 * so range, movement, cover and Aim do not count, and a miss hits nobody else. The defender's
 * maneuver is rolled at the table, and its successes are given here.
 */
#include "plugins/song-of-swords/sheet/character.h"
#include "plugins/song-of-swords/shooting/attack.h"
#include "plugins/song-of-swords/skirmish/skirmish.h"

const CampaignParam melee_shot_params[] = {
    SHOOTER_AND_TARGET_PARAMS,
    CAMPAIGN_PARAM("zone", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT,
                   "the target zone, such as head, chest or left-lower-arm"),
    CAMPAIGN_PARAM("pool", CAMPAIGN_NUMBER, 0, "the dice to spend; all that are left by default"),
    CAMPAIGN_PARAM("defense", CAMPAIGN_NUMBER, 0, "the successes of the target's defense"),
    WEAPON_PARAM,
    DAMAGE_AND_TN_PARAMS,
    AMMO_AND_AP_PARAMS,
    EXTRA_DICE_PARAM,
    EXTRA_RS_PARAM,
    FROM_PARAM,
    CAMPAIGN_END,
};

/* The combat pool for a thrown weapon, and the missile pool for others. */
static Sum whole_pool(CampaignCall *call, const Attack *attack)
{
    if (cell(call, "weapon", attack->weapon.type, "uses_combat_pool"))
        return sum_of(call, host->get(call, attack->shooter, "combat_pool"), "combat pool");
    return missile_pool_with(call, attack->shooter, attack->weapon.type);
}

/* The dice that the shooter puts into this shot, out of those that the phase has left. */
static Sum dice_spent(CampaignCall *call, const Attack *attack)
{
    Sum pool = whole_pool(call, attack);
    int64_t earlier = host->rule(call, "melee_shot.pool_lasts_phase")
                          ? dice_spent_in_bout(call, attack->shooter)
                          : 0;

    sum_add(call, &pool, -campaign_min(earlier, pool.total), "spent in this phase");

    int64_t wanted = host->arg_within(call, "pool", 1, MAX_POOL, pool.total);

    if (wanted > pool.total || (earlier > 0 && wanted == 0))
        host->limit(call, "%s has %s left for this phase; %s", host->name(call, attack->shooter),
                    host->counted(call, pool.total, "die", "dice"),
                    earlier > 0 && pool.total == 0 ? "`campaign skirmish next` moves on"
                                                   : "give a smaller --pool");
    sum_add(call, &pool, wanted - pool.total, wanted < pool.total ? "held back" : "forced");
    return pool;
}

static Sum defense(CampaignCall *call)
{
    int64_t successes = host->arg_within(call, "defense", 0, MAX_POOL, 0);
    int64_t least = host->rule(call, "melee_shot.least_rs");

    return successes >= least ? sum_of(call, successes, "defense")
                              : sum_of(call, least, "at the least");
}

/* Reads the attack, and the dice that it takes from the shooter's pool. False if it is refused. */
static bool read_attack(CampaignCall *call, Attack *attack, int64_t *spent)
{
    *attack = attack_begin(call);
    attack->weapon = weapon_read(call, attack->shooter);
    attack->exposure = exposure_of_zone(call, key_arg(call, "zone"));
    attack->pool = dice_spent(call, attack);
    attack->rs = defense(call);
    *spent = attack->pool.total;
    return attack_finish(call, attack);
}

void run_melee_shoot(CampaignCall *call)
{
    Attack attack;
    int64_t spent = 0;

    if (!read_attack(call, &attack, &spent))
        return;
    bout_spend_shot(call, attack.shooter, attack.target, spent);

    const char *weapon = weapon_spend(call, attack.shooter, &attack.weapon, 1);

    host->tell(call, "melee.shoot", "%s shoots at %s's %s in melee (%s)",
               host->name(call, attack.shooter), host->name(call, attack.target),
               host->words(call, key_arg(call, "zone")), weapon);
    attack_roll(call, &attack);
}

void run_melee_odds(CampaignCall *call)
{
    Attack attack;
    int64_t spent = 0;

    if (read_attack(call, &attack, &spent))
        attack_show_odds(call, &attack);
}
