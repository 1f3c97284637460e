/* Coins and lifestyle expenses. Prices are in copper. */
#include "srd5.h"

/* The coins that prices are named in, largest first. */
static const char *const everyday_coins[] = {"gp", "sp", "cp", NULL};

static int64_t worth(CampaignCall *call, const char *coin)
{
    return campaign_max(host->rule(call, host->key(call, "coin.%s", coin)), 1);
}

const char *price_text(CampaignCall *call, int64_t copper)
{
    const char *text = "";

    CAMPAIGN_EACH_TEXT (coin, everyday_coins) {
        int64_t count = copper / worth(call, *coin);

        copper %= worth(call, *coin);
        if (count > 0)
            text = host->joined(call, text, " ",
                                host->format(call, "%s %s", host->number_text(call, count), *coin));
    }
    return *text ? text : "nothing";
}

bool pay_copper(CampaignCall *call, CampaignId who, int64_t copper)
{
    const char *const *coin = everyday_coins;

    while (coin[1] && copper % worth(call, *coin) != 0)
        coin++;
    return copper == 0 || host->pay(call, who, copper / worth(call, *coin), *coin);
}

static int64_t lifestyle_rule(CampaignCall *call, const char *lifestyle, const char *column)
{
    return *lifestyle ? host->rule(call, host->key(call, "lifestyle.%s.%s", lifestyle, column)) : 0;
}

static int64_t beyond_wages(CampaignCall *call, CampaignId activity, int64_t cost)
{
    const char *work = host->get_text(call, activity, "subject_kind");
    const char *kept = host->rule_text(call, host->key(call, "profession.%s.lifestyle", work));
    int64_t wages = lifestyle_rule(call, kept, "cost");

    if (cost <= wages)
        return 0;
    return host->rule(call, "profession_pays_part") ? cost - wages : cost;
}

int64_t lifestyle_cost(CampaignCall *call, CampaignId activity)
{
    const char *name = host->get_text(call, activity, "name");
    const char *lifestyle = host->get_text(call, host->get(call, activity, "owner"), "lifestyle");
    int64_t cost = lifestyle_rule(call, lifestyle, "cost");

    if (campaign_same(name, "craft"))
        return cost - cost * lifestyle_rule(call, lifestyle, "craft_discount") / 100;
    return campaign_same(name, "profession") ? beyond_wages(call, activity, cost) : cost;
}

/* ---- The house rule `lifestyle.when_idle` ---- */

/* One record holds the timer for everyone, and exists only while the rule is on. It has no owner,
 * so it runs before the activities whose day ends at the same moment, and nobody pays twice. */
void schedule_idle_days(CampaignCall *call)
{
    CampaignId timer = host->records(call, "upkeep", 0)[0];
    bool wanted = host->rule(call, "lifestyle.when_idle");

    if (wanted && !timer)
        host->repeat(call, host->create(call, "upkeep", 0, "lifestyle while idle"), "1d");
    else if (timer && !wanted)
        host->remove(call, timer);
}

static bool is_game_session_open(CampaignCall *call)
{
    CAMPAIGN_EACH_ID (session, host->records(call, "session", 0))
        if (!host->has(call, *session, "ended"))
            return true;
    return false;
}

/* What a day costs a player character who is neither away nor in downtime; else 0. */
static int64_t idle_cost(CampaignCall *call, CampaignId who)
{
    int64_t cost = lifestyle_rule(call, host->get_text(call, who, "lifestyle"), "cost");

    if (cost == 0 || host->get(call, who, "npc") || host->has(call, who, "away_until"))
        return 0;
    return host->records(call, "activity", who)[0] ? 0 : cost;
}

static const char *idle_day_text(CampaignCall *call, CampaignId who)
{
    return host->format(call, "%s for a day of their %s lifestyle",
                        price_text(call, idle_cost(call, who)),
                        host->words(call, host->get_text(call, who, "lifestyle")));
}

void end_idle_day(CampaignCall *call)
{
    /* Days that pass at the table are an adventure's, and lifestyle is for those between. */
    if (is_game_session_open(call))
        return;
    CAMPAIGN_EACH_ID (who, host->characters(call, CAMPAIGN_WORLD)) {
        int64_t cost = idle_cost(call, *who);

        if (cost == 0)
            continue;
        if (pay_copper(call, *who, cost)) {
            host->unset(call, *who, "lifestyle_unpaid");
            /* An event each, so that one secret character does not hide everyone's payment. */
            host->tell(call, "lifestyle", "%s", "");
        } else if (!host->get(call, *who, "lifestyle_unpaid")) {
            host->set(call, *who, "lifestyle_unpaid", true);
            host->tell(call, "lifestyle.unpaid", "%s cannot pay %s", host->name(call, *who),
                       idle_day_text(call, *who));
        }
    }
}

void expenses_todo(CampaignCall *call, CampaignId who)
{
    if (host->rule(call, "lifestyle.when_idle") && host->get(call, who, "lifestyle_unpaid") &&
        idle_cost(call, who) > 0)
        host->todo(call, who,
                   host->format(call, "set %s lifestyle=wretched", host->name_word(call, who)),
                   "%s could not pay %s", host->name(call, who), idle_day_text(call, who));
}
