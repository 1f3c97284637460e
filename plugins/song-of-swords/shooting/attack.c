/* What every missile attack has, whether it is made at range or inside a bout. */
#include "plugins/song-of-swords/shooting/attack.h"

#include <inttypes.h>

/* The side that the shot comes from: "front", "side" or "behind". */
static const char *from_arg(CampaignCall *call)
{
    static const char *const sides[] = {"front", "side", "behind", NULL};
    const char *from = host->given(call, "from") ? key_arg(call, "from") : "front";

    if (!campaign_among(from, sides))
        host->refuse(call, "a shot cannot come from '%s'; say front, side or behind", from);
    return from;
}

Attack attack_begin(CampaignCall *call)
{
    Attack attack = {
        .shooter = host->arg(call, "character"),
        .target = host->arg(call, "target"),
        .shots = 1,
        .exposure = in_the_open,
        .critical = critical_hit,
    };

    if (attack.shooter == attack.target)
        host->refuse(call, "%s is both shooter and target; name another target",
                     host->name(call, attack.shooter));
    from_arg(call);
    return attack;
}

bool attack_finish(CampaignCall *call, Attack *attack)
{
    sum_add(call, &attack->rs, host->arg_within(call, "extra_rs", -100, 100, 0), "extra");
    sum_add(call, &attack->pool, host->arg_within(call, "extra_dice", -100, 100, 0), "extra");
    attack->rs.total = campaign_max(1, attack->rs.total);
    attack->pool.total = campaign_min(campaign_max(0, attack->pool.total), MAX_POOL);
    return !host->failed(call);
}

static const char *describe_doubt(CampaignCall *call, Doubt doubt, const char *what)
{
    if (doubt.percent == 0)
        return "";
    return host->format(call, ", and %" PRId64 " more for %s on %" PRId64 "%%", doubt.rs, what,
                        doubt.percent);
}

void attack_show(CampaignCall *call, const Attack *attack)
{
    host->put(call, "pool", attack->pool.total);
    host->put(call, "tn", attack->weapon.tn);
    host->put(call, "rs", attack->rs.total);
    host->put(call, "round_up_percent", attack->farther.percent);
    host->put(call, "faster_percent", attack->faster.percent);
    host->say(call, "Pool %" PRId64 "\t= %s, at TN %" PRId64, attack->pool.total,
              attack->pool.working, attack->weapon.tn);
    host->say(call, "RS %" PRId64 "\t= %s%s%s", attack->rs.total, attack->rs.working,
              describe_doubt(call, attack->farther, "range"),
              describe_doubt(call, attack->faster, "speed"));
    weapon_show(call, &attack->weapon);
}

Blow attack_blow(CampaignCall *call, const Attack *attack, CampaignId victim, int64_t bs)
{
    /* A shield guards the front, or the back while it is slung. */
    const char *guarded = host->get(call, victim, "shield_slung") ? "behind" : "front";

    return (Blow){
        .excess = attack->weapon.damage + bs - host->get(call, victim, "tou"),
        .ap = attack->weapon.ap,
        .graze = bs == 0,
        .meets_shield = campaign_same(from_arg(call), guarded),
    };
}
