/*
 * How a fighter enters a bout and gets out of it. One who gets out owns a `parting` record for each
 * foe left behind, which limits what both may do in the next phase.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

/* ---- Entering a bout ---- */

static void enter(CampaignCall *call, Fighter fighter, CampaignId bout, bool side,
                  const char *orientation_param)
{
    host->set(call, fighter.state, "bout", bout);
    host->set(call, fighter.state, "bout_side", side);
    host->unset(call, fighter.state, "covering_fire");
    host->unset(call, fighter.state, "still_to_sprint");
    drop_aim(call, fighter);
    orient(call, fighter, orientation_param);
}

/* A newcomer faces everyone on the target's side of the bout. */
static void face_side_of(CampaignCall *call, Fighter fighter, Fighter target)
{
    CampaignId bout = bout_of(call, target);
    bool side = host->get(call, target.state, "bout_side");
    Roster roster = roster_of(call, fighter.skirmish);

    for (int i = 0; i < roster.count; i++) {
        Fighter foe = roster.at[i];

        if (bout_of(call, foe) != bout || host->get(call, foe.state, "bout_side") != side)
            continue;
        if (has_parted(call, fighter, foe) && !host->rule(call, "after_bout.may_reengage"))
            host->limit(call, "%s has just left a bout with %s; wait a phase, or engage another",
                        host->name(call, fighter.who), host->name(call, foe.who));

        CampaignId pairing = host->create(call, "pairing", bout, NULL);

        host->set(call, pairing, "first", fighter.who);
        host->set(call, pairing, "second", foe.who);
    }
    enter(call, fighter, bout, !side, "orientation");
}

static void engage(CampaignCall *call, Fighter fighter, bool charge)
{
    Fighter target = target_arg(call, fighter);

    if (bout_of(call, fighter) != 0)
        host->refuse(call, "%s is in a bout already; disengage or flee first",
                     host->name(call, fighter.who));
    take_action(call, fighter, charge ? "charge" : "engage", false);
    close_in(call, fighter, charge);
    if (host->failed(call))
        return;

    bool begins = bout_of(call, target) == 0;

    if (begins)
        enter(call, target, host->create(call, "bout", fighter.skirmish, NULL), false,
              "target_orientation");
    face_side_of(call, fighter, target);
    host->set(call, fighter.state, "target", target.who);
    host->unset(call, fighter.state, "cover");
    if (campaign_same(host->get_text(call, target.state, "cover"), OUT_OF_SIGHT))
        host->unset(call, target.state, "cover");

    const char *tokens = deal_tokens(call, fighter);

    host->tell(call, charge ? "bout.charge" : "bout.engage", "%s %s %s: %s",
               host->name(call, fighter.who), charge ? "charges" : "engages",
               host->name(call, target.who), tokens);
    if (begins && tokens_of(call, fighter) + tokens_of(call, target) == 0)
        act_standoff(call, fighter);
}

void act_engage(CampaignCall *call, Fighter fighter)
{
    engage(call, fighter, false);
}

void act_charge(CampaignCall *call, Fighter fighter)
{
    if (*left_bout_by(call, fighter) != '\0' && !host->rule(call, "after_bout.may_charge"))
        host->limit(call, "%s has just left a bout and cannot charge; wait a phase",
                    host->name(call, fighter.who));
    engage(call, fighter, true);
}

/* ---- Leaving a bout ---- */

bool counts_as_in_melee(CampaignCall *call, Fighter fighter)
{
    return bout_of(call, fighter) != 0 || (host->get(call, fighter.state, "was_in_bout") &&
                                           host->rule(call, "after_bout.melee_lasts_phase"));
}

static void step_out(CampaignCall *call, Fighter fighter)
{
    host->set(call, fighter.state, "was_in_bout", true);
    host->unset(call, fighter.state, "bout");
    host->unset(call, fighter.state, "bout_side");
    host->unset(call, fighter.state, "orientation");
    host->unset(call, fighter.state, "locking");
}

bool leave_bout(CampaignCall *call, Fighter fighter)
{
    CampaignId bout = bout_of(call, fighter);

    if (bout == 0)
        return false;
    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout))
        if (foe_in(call, *pairing, fighter.who) != 0)
            host->remove(call, *pairing);
    step_out(call, fighter);
    if (pairings_of(call, bout)[0] != 0)
        return false;
    CAMPAIGN_EACH_ID (state, host->records(call, "combatant", 0))
        if (host->get(call, *state, "bout") == bout)
            step_out(call, fighter_of(call, owner_of(call, *state)));
    host->remove(call, bout);
    return true;
}

void forget_parting(CampaignCall *call, Fighter fighter)
{
    CAMPAIGN_EACH_ID (parting, host->records(call, "parting", fighter.who))
        host->remove(call, *parting);
    host->unset(call, fighter.state, "left_by");
    host->unset(call, fighter.state, "left_in_phase");
}

static void break_away(CampaignCall *call, Fighter fighter, const char *how, const char *verb)
{
    forget_parting(call, fighter);
    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter))) {
        CampaignId foe = foe_in(call, *pairing, fighter.who);

        if (foe != 0)
            host->set(call, host->create(call, "parting", fighter.who, NULL), "foe", foe);
    }
    if (action_is(call, fighter, "") || action_is(call, fighter, "wait"))
        host->set_text(call, fighter.state, "action", how);
    host->set_text(call, fighter.state, "left_by", how);
    host->set(call, fighter.state, "left_in_phase",
              host->get(call, fighter.skirmish, "phases_ended"));

    bool dissolved = leave_bout(call, fighter);

    host->put_flag(call, "left_bout", true);
    host->tell(call, host->format(call, "bout.%s", how), "%s %s%s", host->name(call, fighter.who),
               verb, dissolved ? ", and the bout dissolves" : "");
}

/* Lock and Disengage are the choice of one who has the initiative. At a standoff anyone may stand
 * down. */
static void need_initiative(CampaignCall *call, Fighter fighter, const char *choice)
{
    if (tokens_of(call, fighter) == 0)
        host->limit(call, "%s has no initiative and so cannot %s; gain or steal it, or flee",
                    host->name(call, fighter.who), choice);
}

void act_lock(CampaignCall *call, Fighter fighter)
{
    need_initiative(call, fighter, "lock");
    host->set(call, fighter.state, "locking", true);
    host->tell(call, "bout.lock", "%s locks, and stays in the bout", host->name(call, fighter.who));
}

static CampaignId locking_foe(CampaignCall *call, Fighter fighter)
{
    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter))) {
        Fighter foe = fighter_of(call, foe_in(call, *pairing, fighter.who));

        if (host->get(call, *pairing, "threaded") && host->rule(call, "bout.thread_slips_lock"))
            continue;
        if (foe.state != 0 && is_active(call, foe.who) && host->get(call, foe.state, "locking"))
            return foe.who;
    }
    return 0;
}

void act_disengage(CampaignCall *call, Fighter fighter)
{
    CampaignId foe = locking_foe(call, fighter);

    if (foe != 0 && host->rule(call, "bout.lock_stops_disengage")) {
        host->unset(call, fighter.state, "locking");
        host->put_flag(call, "left_bout", false);
        host->tell(call, "bout.held", "%s fails to disengage while %s locks",
                   host->name(call, fighter.who), host->name(call, foe));
        return;
    }
    if (host->get(call, bout_of(call, fighter), "standoffs") == 0)
        need_initiative(call, fighter, "disengage");
    break_away(call, fighter, "disengage", "disengages");
}

void act_flee(CampaignCall *call, Fighter fighter)
{
    break_away(call, fighter, "flee", "flees");
}
