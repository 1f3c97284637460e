/*
 * Who faces whom. A bout owns a `pairing` record for each two opposed characters, since the guide
 * gives each such pair its own initiative token. Thread the Needle parts a pair for one phase.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

CampaignId bout_of(CampaignCall *call, Fighter fighter)
{
    return fighter.state != 0 ? host->get(call, fighter.state, "bout") : 0;
}

bool share_bout(CampaignCall *call, CampaignId a, CampaignId b)
{
    CampaignId bout = bout_of(call, fighter_of(call, a));

    return bout != 0 && bout == bout_of(call, fighter_of(call, b));
}

const CampaignId *pairings_of(CampaignCall *call, CampaignId bout)
{
    static const CampaignId none[] = {0};

    return bout != 0 ? host->records(call, "pairing", bout) : none;
}

CampaignId foe_in(CampaignCall *call, CampaignId pairing, CampaignId who)
{
    CampaignId first = host->get(call, pairing, "first");
    CampaignId second = host->get(call, pairing, "second");

    if (who == first)
        return second;
    return who == second ? first : 0;
}

CampaignId pairing_of(CampaignCall *call, Fighter fighter, CampaignId foe)
{
    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter)))
        if (foe_in(call, *pairing, fighter.who) == foe)
            return *pairing;
    return 0;
}

/* Those whom a fighter faces, but for any that Thread the Needle has parted from them. */
static Roster foes_in_reach(CampaignCall *call, Fighter fighter)
{
    Roster foes = {0};

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter))) {
        CampaignId foe = foe_in(call, *pairing, fighter.who);

        if (foe != 0 && !host->get(call, *pairing, "threaded") && foes.count < MAX_FIGHTERS)
            foes.at[foes.count++] = fighter_of(call, foe);
    }
    return foes;
}

void check_reach(CampaignCall *call, Fighter fighter, CampaignId foe)
{
    CampaignId pairing = pairing_of(call, fighter, foe);

    if (pairing != 0 && host->get(call, pairing, "threaded"))
        host->limit(call, "Thread the Needle keeps %s from %s until `campaign skirmish next`",
                    host->name(call, fighter.who), host->name(call, foe));
}

static void refuse_targets(CampaignCall *call, Fighter fighter)
{
    Roster foes = foes_in_reach(call, fighter);

    if (foes.count == 0)
        host->refuse(call,
                     "Thread the Needle leaves %s no foe in reach until `campaign skirmish next`",
                     host->name(call, fighter.who));
    else
        host->refuse(call, "%s faces %s; name one with --target", host->name(call, fighter.who),
                     roster_names(call, &foes));
}

Roster foes_arg(CampaignCall *call, Fighter fighter)
{
    Roster foes = {0};

    if (!host->given(call, "target")) {
        foes = foes_in_reach(call, fighter);
        if (foes.count != 1)
            refuse_targets(call, fighter);
    }
    CAMPAIGN_EACH_ID (target, host->arg_ids(call, "target")) {
        if (pairing_of(call, fighter, *target) == 0)
            refuse_targets(call, fighter);
        else if (foes.count < MAX_FIGHTERS)
            foes.at[foes.count++] = fighter_of(call, *target);
        check_reach(call, fighter, *target);
    }
    return host->failed(call) ? (Roster){0} : foes;
}

void act_thread(CampaignCall *call, Fighter fighter)
{
    Roster slipped = foes_arg(call, fighter);

    for (int i = 0; i < slipped.count; i++)
        host->set(call, pairing_of(call, fighter, slipped.at[i].who), "threaded", true);

    Roster faced = foes_in_reach(call, fighter);

    if (faced.count == 0)
        host->refuse(call,
                     "Thread the Needle must leave %s one foe to face; `flee` leaves them all",
                     host->name(call, fighter.who));
    host->tell(
        call, "bout.thread", "%s threads the needle past %s, and faces only %s in this phase",
        host->name(call, fighter.who), roster_names(call, &slipped), roster_names(call, &faced));
}

void end_threading(CampaignCall *call, CampaignId skirmish)
{
    CAMPAIGN_EACH_ID (bout, host->records(call, "bout", skirmish))
        CAMPAIGN_EACH_ID (pairing, pairings_of(call, *bout))
            host->unset(call, *pairing, "threaded");
}
