/* Rest and the healing of wounds. The game gives no rate, so all of this is our ruling. */
#include "forged.h"

static int64_t missing_health(CampaignCall *call, CampaignId hero)
{
    return host->get(call, hero, "health_max") - host->get(call, hero, "health");
}

static void heal_wounds(CampaignCall *call, CampaignId hero)
{
    int64_t wounds = count_wounds(call, hero);

    if (wounds == 0 || host->rule_is(call, "wounds_heal", "by_hand"))
        return;
    CAMPAIGN_EACH_TEXT (kind, wound_kinds) {
        const char *key = host->key(call, "wounds.%s", *kind);

        host->add(call, hero, key, -host->get(call, hero, key));
    }
    host->tell(call, "wounds.heal", "%s recovers from %s", host->name(call, hero),
               host->counted(call, wounds, "wound", "wounds"));
}

void settle_recovery(CampaignCall *call, CampaignId hero)
{
    if (missing_health(call, hero) > 0)
        return;
    heal_wounds(call, hero);
    CAMPAIGN_EACH_ID (activity, host->records(call, "activity", hero)) {
        if (campaign_same(host->get_text(call, *activity, "name"), "rest"))
            host->halt(call, *activity, "%s is back at full Health and stops resting",
                       host->name(call, hero));
    }
}

static void regain_health(CampaignCall *call, CampaignId hero)
{
    int64_t missing = missing_health(call, hero);
    int64_t gain;

    if (missing <= 0 && !host->rule(call, "rest.needless_dice"))
        return;
    gain = host->evaluate(call, host->rule_text(call, "rest.week.health"), hero,
                          host->format(call, "%s's rest", host->name(call, hero)));
    gain = campaign_min(campaign_max(gain, 0), missing);
    host->add(call, hero, "health", gain);
    host->tell(call, "rest", "%s rests and regains %" PRId64 " Health (now %s)",
               host->name(call, hero), gain, health_text(call, hero));
}

void end_week_of_rest(CampaignCall *call, CampaignId hero, const char *rest)
{
    (void)rest;
    if (host->get(call, hero, "knocked_down"))
        host->set(call, hero, "knocked_down", false);
    regain_health(call, hero);
    settle_recovery(call, hero);
}
