/*
 * Exhaustion, and the hunger and thirst that cause it in the 2024 rules. `exhaustion` counts every
 * level; `hunger` and `thirst` say how many of them wait for a full day's food or water.
 */
#include "srd5.h"

#include <inttypes.h>

static int64_t d20_penalty(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "exhaustion") * host->rule(call, "exhaustion.d20_penalty");
}

void exhaustion_derive(CampaignCall *call, CampaignId who)
{
    int64_t penalty = d20_penalty(call, who);
    int64_t feet = host->get(call, who, "exhaustion") * host->rule(call, "exhaustion.feet_lost");
    const char *effect =
        host->joined(call, penalty ? host->format(call, "-%" PRId64 " on d20 tests", penalty) : "",
                     ", ", feet ? host->format(call, "-%" PRId64 " feet of speed", feet) : "");

    if (*effect)
        host->set_text(call, who, "exhaustion_effect", effect);
    else
        host->unset(call, who, "exhaustion_effect");
}

static void lower_to(CampaignCall *call, CampaignId who, const char *key, int64_t most)
{
    host->add(call, who, key, campaign_min(most - host->get(call, who, key), 0));
}

void exhaustion_changed(CampaignCall *call, CampaignId who)
{
    int64_t levels = host->get(call, who, "exhaustion");

    lower_to(call, who, "hunger", levels);
    lower_to(call, who, "thirst", levels - host->get(call, who, "hunger"));
    if (levels >= host->rule(call, "exhaustion.kills_at") &&
        !campaign_same(host->get_text(call, who, "status"), "dead"))
        host->kill(call, who, "exhaustion");
}

int64_t ease_exhaustion(CampaignCall *call, CampaignId who, int64_t levels)
{
    int64_t waiting =
        plays_2024(call) ? host->get(call, who, "hunger") + host->get(call, who, "thirst") : 0;
    int64_t eased =
        campaign_max(campaign_min(levels, host->get(call, who, "exhaustion") - waiting), 0);

    host->add(call, who, "exhaustion", -eased);
    return eased;
}

void feed(CampaignCall *call, CampaignId who)
{
    lower_to(call, who, "hunger", 0);
    lower_to(call, who, "thirst", 0);
    lower_to(call, who, "days_unfed", 0);
}

int64_t con_save(CampaignCall *call, CampaignId who)
{
    const char *class = host->get_text(call, who, "class");
    bool proficient = *class && host->rule(call, host->key(call, "class.%s.con_save", class));
    const char *purpose = host->format(call, "%s's Constitution save", host->name(call, who));

    return host->roll(call, 1, 20, purpose, NULL) + con_modifier(call, who) +
           (proficient ? host->get(call, who, "proficiency_bonus") : 0) - d20_penalty(call, who);
}

/* ---- A day's food and water ---- */

/* How much of a day's need was met. SCANT is some, but less than half. */
typedef enum { FULL, HALF, SCANT, NONE } Ration;

static Ration ration_of(CampaignCall *call, const char *param)
{
    static const char *const names[] = {"full", "half", "scant", "none"};

    if (!host->given(call, param))
        return FULL;
    for (Ration ration = FULL; ration <= NONE; ration++)
        if (campaign_same(host->arg_text(call, param), names[ration]))
            return ration;
    host->refuse(call, "--%s must be full, half, scant (less than half) or none", param);
    return FULL;
}

/* `cause` is "hunger" or "thirst". */
static void gain_level(CampaignCall *call, CampaignId who, const char *cause)
{
    if (host->get(call, who, "exhaustion") >= MAX_EXHAUSTION)
        return;
    host->add(call, who, "exhaustion", 1);
    host->add(call, who, cause, 1);
}

/* These two settle the day, and return the words that follow the character's name. */
static const char *eat(CampaignCall *call, CampaignId who, Ration food)
{
    if (food == NONE) {
        host->add(call, who, "days_unfed", 1);

        int64_t days = host->get(call, who, "days_unfed");
        if (days >= host->rule(call, "hunger.days"))
            gain_level(call, who, "hunger");
        return host->format(call, "has eaten nothing for %s",
                            host->counted(call, days, "day", "days"));
    }
    lower_to(call, who, "days_unfed", 0);
    if (food == FULL)
        lower_to(call, who, "hunger", 0);
    if (food != SCANT)
        return food == FULL ? "eats a full day's food" : "eats half a day's food";

    int64_t save = con_save(call, who);
    int64_t dc = host->rule(call, "hunger.dc");
    if (save < dc)
        gain_level(call, who, "hunger");
    return host->format(call, "eats too little, %s the save (%" PRId64 " against DC %" PRId64 ")",
                        save < dc ? "fails" : "makes", save, dc);
}

static const char *drink(CampaignCall *call, CampaignId who, Ration water)
{
    if (water == FULL) {
        lower_to(call, who, "thirst", 0);
        return "drinks enough";
    }
    if (water == HALF)
        return "drinks half a day's water";
    gain_level(call, who, "thirst");
    return "goes thirsty";
}

void eat_rations(CampaignCall *call)
{
    Ration food = ration_of(call, "food");
    Ration water = ration_of(call, "water");

    if (!plays_2024(call))
        host->refuse(call, "hunger and thirst are kept only under `rules set edition=2024`; "
                           "here, use `adjust WHO exhaustion 1` and `rest long --unfed`");
    CAMPAIGN_EACH_ID (who, host->arg_ids(call, "characters")) {
        const char *eaten = eat(call, *who, food);
        const char *drunk = drink(call, *who, water);

        host->tell(call, "rations", "%s %s and %s (exhaustion %" PRId64 ")", host->name(call, *who),
                   eaten, drunk, host->get(call, *who, "exhaustion"));
    }
}
