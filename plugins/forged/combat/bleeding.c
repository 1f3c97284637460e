/*
 * Wounds bleed each round until they are stanched or healed. The game gives no rate, so nothing
 * here acts until the house rule combat.bleeding gives one.
 *
 * Rounds pass in two ways. A fight does not move the clock, so a round, or `bleed`, books the loss
 * itself. When the clock does move, the timer of a `blood_loss` record books it round by round.
 * Bleeding ends at a floor of Health, which bounds the work of even the longest advance.
 */
#include "combat.h"

enum { MOST_ROUNDS = 1000000 };

static int64_t open_wounds(CampaignCall *call, CampaignId who)
{
    return campaign_max(0, count_wounds(call, who) - host->get(call, who, "stanched"));
}

void derive_bleeding(CampaignCall *call, CampaignId who)
{
    int64_t rate = open_wounds(call, who) * host->rule(call, "combat.bleeding");

    if (rate > 0)
        host->set(call, who, "bleeding", rate);
    else
        host->unset(call, who, "bleeding");
}

void bleed(CampaignCall *call, CampaignId who, int64_t rounds)
{
    int64_t loss = rounds * host->get(call, who, "bleeding");
    int64_t below_zero =
        host->get(call, who, "health_max") * host->rule(call, "bleeding.floor_percent") / 100;
    int64_t left = host->get(call, who, "health") + below_zero;

    if (loss == 0)
        return;
    lose_health(call, who, campaign_min(loss, left), "to bleeding");
    if (loss < left)
        return;
    host->add(call, who, "stanched", open_wounds(call, who));
    host->tell(call, "bleeding.end", "%s has bled out: death is the game master's call",
               host->name(call, who));
}

static bool bleeds_with_clock(CampaignCall *call, CampaignId who)
{
    return host->rule(call, "bleeding.with_clock") && is_active(call, who) &&
           host->get(call, who, "bleeding") > 0;
}

static void schedule_round(CampaignCall *call, CampaignId blood_loss)
{
    host->schedule(call, blood_loss, host->now(call) + host->rule(call, "combat.round_seconds"));
}

void settle_bleeding(CampaignCall *call, CampaignId who)
{
    CampaignId blood_loss = host->records(call, "blood_loss", who)[0];
    int64_t healed = host->get(call, who, "stanched") - count_wounds(call, who);

    /* A wound that has healed must not leave its dressing to a later one. */
    if (healed > 0)
        host->add(call, who, "stanched", -healed);
    if (blood_loss && !bleeds_with_clock(call, who))
        host->remove(call, blood_loss);
    if (!blood_loss && bleeds_with_clock(call, who))
        schedule_round(call, host->create(call, "blood_loss", who, NULL));
}

void blood_loss_due(CampaignCall *call, CampaignId blood_loss)
{
    schedule_round(call, blood_loss);
    bleed(call, host->get(call, blood_loss, "owner"), 1);
}

void limit_rest_while_bleeding(CampaignCall *call, CampaignId who)
{
    if (bleeds_with_clock(call, who))
        host->limit(call, "%s is bleeding, and would bleed out; `campaign stanch %s` comes first",
                    host->name(call, who), host->name_word(call, who));
}

void list_bleeding(CampaignCall *call, CampaignId who)
{
    int64_t rate = host->get(call, who, "bleeding");

    if (rate > 0)
        host->todo(call, who, host->format(call, "stanch %s", host->name_word(call, who)),
                   "%s is bleeding, for %" PRId64 " Health a round", host->name(call, who), rate);
}

void run_bleed(CampaignCall *call)
{
    int64_t rounds = host->arg_within(call, "rounds", 1, MOST_ROUNDS, 1);
    bool anyone = false;

    CAMPAIGN_EACH_ID (who, host->arg_ids(call, "characters")) {
        anyone |= host->get(call, *who, "bleeding") > 0;
        bleed(call, *who, rounds);
    }
    if (host->rule(call, "combat.bleeding") == 0)
        host->refuse(call, "the game gives no rate of bleeding; `campaign rules set "
                           "combat.bleeding=1` takes 1 Health a round for each wound");
    if (!anyone)
        host->refuse(call, "nobody named has an open wound; `campaign todo` lists who is bleeding");
}

void run_stanch(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    int64_t open = open_wounds(call, who);
    int64_t wounds;

    if (open == 0) {
        host->refuse(call, "%s has no open wound; `campaign todo` lists who is bleeding",
                     host->name(call, who));
        return;
    }
    wounds = host->arg_within(call, "wounds", 1, open, open);
    host->add(call, who, "stanched", wounds);
    host->tell(call, "stanch", "%s has %s stanched (%s still open)", host->name(call, who),
               host->counted(call, wounds, "wound", "wounds"),
               wounds == open ? "none" : host->number_text(call, open - wounds));
    host->put(call, "open_wounds", open - wounds);
    host->put(call, "bleeding", host->get(call, who, "bleeding"));
}
