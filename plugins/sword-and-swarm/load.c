/* Movement and Encumbrance: what a character carries, and what it costs in Boots and Shield. */
#include "swarm.h"

/* Far past any load that leaves a point of Boots, and small enough to multiply. */
#define COUNTLESS INT64_C(1000000000000)

static int64_t items_in_coins(CampaignCall *call, CampaignId who)
{
    int64_t per_item = host->rule(call, "load.coins_per_item");
    int64_t coins = 0;

    CAMPAIGN_EACH_TEXT (coin, host->family(call, who, "coins"))
        coins += host->get(call, who, host->key(call, "coins.%s", *coin));
    return coins / per_item + (coins % per_item > 0 && host->rule(call, "load.loose_coins_count"));
}

static int64_t encumbrance(CampaignCall *call, CampaignId who)
{
    int64_t items = items_in_coins(call, who);
    int64_t oversized = 0;

    CAMPAIGN_EACH_ID (item, host->records(call, "item", who)) {
        int64_t count = clamp(host->get(call, *item, "count"), 0, COUNTLESS);

        if (host->get(call, *item, "worn"))
            continue;
        if (host->get(call, *item, "oversized"))
            oversized = clamp(oversized + count, 0, COUNTLESS);
        else
            items += host->get(call, *item, "small") ? count > 0 : count;
    }
    if (host->rule(call, "load.oversized_counts_again"))
        items += oversized;
    return clamp(items / host->rule(call, "load.items_per_point") +
                     oversized * host->rule(call, "load.points_per_oversized") +
                     host->get(call, who, "extra_load"),
                 0, COUNTLESS);
}

static void derive_burdened(CampaignCall *call, CampaignId who, const char *key, int64_t penalty)
{
    int64_t left = after_damage(call, who, key) - penalty;

    host->set(call, who, host->key(call, "effective.%s", key),
              left < 0 && host->rule(call, "load.stops_at_zero") ? 0 : left);
}

void derive_load(CampaignCall *call, CampaignId who)
{
    int64_t points = encumbrance(call, who);
    int64_t borne = host->rule_is(call, "load.mallet", "effective")
                        ? after_damage(call, who, "mallet")
                        : host->get(call, who, "mallet");
    int64_t penalty =
        points > borne ? (points - borne) / host->rule(call, "load.points_per_penalty") : 0;

    host->set(call, who, "encumbrance", points);
    derive_burdened(call, who, "boots", penalty);
    derive_burdened(call, who, "shield", penalty);
}
