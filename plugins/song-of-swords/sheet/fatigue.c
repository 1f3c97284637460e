/* Fatigue, load, and the rests that recover fatigue. */
#include "plugins/song-of-swords/sheet/character.h"

#include <inttypes.h>

/* Far more than anyone can lift, and small enough that no sum of items overflows. */
static const int64_t max_weight = 1000000000;

static int64_t carried_weight(CampaignCall *call, CampaignId who)
{
    int64_t total = 0;

    CAMPAIGN_EACH_ID (item, host->records(call, "item", who)) {
        int64_t count = campaign_min(host->get(call, *item, "count"), max_weight);

        if (!host->get(call, *item, "stowed"))
            total = campaign_min(total + count * host->get(call, *item, "weight"), max_weight);
    }
    return total;
}

/* A column of the load table. A load with no row of its own takes the nearest lighter one. */
static int64_t under_load(CampaignCall *call, int64_t load, const char *column)
{
    for (int64_t step = campaign_min(load, host->rule(call, "overload.from")); step >= 0; step--) {
        const char *row = host->format(call, "%" PRId64, step);

        if (has_cell(call, "load", row, column))
            return cell(call, "load", row, column);
    }
    return 0;
}

/* A column of the fatigue table, at the worst step that the character has reached. */
static int64_t under_fatigue(CampaignCall *call, CampaignId who, const char *column)
{
    int64_t over = host->get(call, who, "fatigue") - host->get(call, who, "hlt");
    int64_t penalty = 0;

    CAMPAIGN_EACH_TEXT (step, host->rule_rows(call, "fatigue"))
        if (has_cell(call, "fatigue", *step, "over") && over > cell(call, "fatigue", *step, "over"))
            penalty = campaign_max(penalty, cell(call, "fatigue", *step, column));
    return penalty;
}

Burden burden_derive(CampaignCall *call, CampaignId who, int64_t car)
{
    int64_t weight = carried_weight(call, who);
    int64_t load = weight / campaign_max(1, car);
    int64_t tiredness = under_fatigue(call, who, "penalty");

    host->set(call, who, "carried_weight", weight);
    host->set(call, who, "load", load);
    host->set(call, who, "fatigue_penalty", tiredness);
    return (Burden){
        .combat_pool = tiredness + under_load(call, load, "combat_pool"),
        .mob = tiredness + under_load(call, load, "mob"),
        .overloaded = load >= host->rule(call, "overload.from"),
    };
}

void burden_skill_test(CampaignCall *call, CampaignId who, Sum *pool)
{
    sum_add(call, pool, -under_load(call, host->get(call, who, "load"), "skill"), "load");
    sum_add(call, pool, -under_fatigue(call, who, "skill"), "fatigue");
}

static void exert(CampaignCall *call, CampaignId who, int64_t effort)
{
    int64_t percent = under_load(call, host->get(call, who, "load"), "exhaustion_percent");
    int64_t gained = (effort * percent + (host->rule(call, "exert.rounds_up") ? 99 : 0)) / 100;

    host->add(call, who, "fatigue", gained);
    host->tell(
        call, "exert", "%s gains %" PRId64 " fatigue%s (now %" PRId64 ", combat pool %" PRId64 ")",
        host->name(call, who), gained,
        gained > effort ? host->format(call, ", %" PRId64 " of it for the load", gained - effort)
                        : "",
        host->get(call, who, "fatigue"), host->get(call, who, "combat_pool"));
}

void run_exert(CampaignCall *call)
{
    int64_t effort = host->arg_within(call, "fatigue", 1, 1000, 1);

    CAMPAIGN_EACH_ID (who, host->arg_ids(call, "characters"))
        exert(call, *who, effort);
}

void fatigue_recover(CampaignCall *call, CampaignId who, const char *rest)
{
    bool night = campaign_same(rest, "night");
    int64_t fatigue = host->get(call, who, "fatigue");
    int64_t percent = under_load(call, host->get(call, who, "load"), "recovery_percent");
    int64_t recovered = night ? share(call, fatigue, "rest.night.recovery_percent")
                              : campaign_min(fatigue, host->get(call, who, "end") * percent / 100);
    const char *rests = night ? "sleeps" : "takes a breather";

    if (fatigue == 0) {
        host->tell(call, "rest", "%s %s", host->name(call, who), rests);
        return;
    }
    host->add(call, who, "fatigue", -recovered);
    host->tell(call, "rest", "%s %s and recovers %" PRId64 " fatigue%s (now %" PRId64 ")",
               host->name(call, who), rests, recovered,
               !night && percent < 100 ? " under a heavy load" : "", fatigue - recovered);
}
