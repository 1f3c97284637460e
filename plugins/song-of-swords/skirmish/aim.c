/*
 * What a shooter holds from one moment to the next: Aim, Covering Fire and a declared shot. The
 * shot itself is rolled by `shoot`, which asks here what the skirmish remembers, and then spends
 * it.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

static bool aims_at(CampaignCall *call, Fighter fighter, CampaignId target)
{
    return host->get(call, fighter.state, "aim") > 0 &&
           host->get(call, fighter.state, "aim_target") == target;
}

/* Dead, out of the skirmish, or out of sight. */
static bool is_gone(CampaignCall *call, Fighter seeker, CampaignId who)
{
    Fighter target = fighter_of(call, who);

    return target.skirmish != seeker.skirmish || !is_active(call, who) ||
           campaign_same(cover_of(call, target), OUT_OF_SIGHT);
}

static Fighter visible_target_arg(CampaignCall *call, Fighter fighter)
{
    Fighter target = target_arg(call, fighter);

    if (target.state != 0 && is_gone(call, fighter, target.who))
        host->refuse(call, "%s is out of sight; aim with --area, or give Covering Fire",
                     host->name(call, target.who));
    return target;
}

/* ---- Aim and Covering Fire ---- */

/* `target` is 0 for an area. */
static bool holds_aim(CampaignCall *call, Fighter fighter, CampaignId target)
{
    return aims_at(call, fighter, target) && host->rule(call, "skirmish.aim_holds");
}

static void aim_a_phase(CampaignCall *call, Fighter fighter, CampaignId target, const char *verb)
{
    host->add(call, fighter.state, "aim", 1);
    host->tell(call, "skirmish.aim", "%s %s at %s (%s)", host->name(call, fighter.who), verb,
               target != 0 ? host->name(call, target) : "an area",
               host->counted(call, host->get(call, fighter.state, "aim"), "phase", "phases"));
}

void act_aim(CampaignCall *call, Fighter fighter)
{
    CampaignId target = host->arg(call, "area") ? 0 : visible_target_arg(call, fighter).who;

    take_action(call, fighter, "aim", holds_aim(call, fighter, target));
    if (!aims_at(call, fighter, target))
        drop_aim(call, fighter);
    if (target != 0)
        host->set(call, fighter.state, "aim_target", target);
    aim_a_phase(call, fighter, target, "aims");
}

static void lose_aim(CampaignCall *call, Fighter fighter)
{
    drop_aim(call, fighter);
    host->tell(call, "skirmish.aim_lost", "%s's Aim is lost", host->name(call, fighter.who));
}

void act_lose_aim(CampaignCall *call, Fighter fighter)
{
    if (host->get(call, fighter.state, "aim") == 0)
        host->refuse(call, "%s is not aiming; see `campaign skirmish show`",
                     host->name(call, fighter.who));
    drop_aim(call, fighter);
    host->tell(call, "skirmish.aim_lost", "%s's Aim is disrupted", host->name(call, fighter.who));
}

void lose_aims_at(CampaignCall *call, Fighter fighter)
{
    Roster roster = roster_of(call, fighter.skirmish);

    for (int i = 0; i < roster.count; i++)
        if (aims_at(call, roster.at[i], fighter.who))
            lose_aim(call, roster.at[i]);
}

void skirmish_wounded(CampaignCall *call, CampaignId who)
{
    Fighter fighter = fighter_of(call, who);

    if (fighter.state == 0 || host->get(call, fighter.state, "aim") == 0 ||
        !host->rule(call, "aim.lost_to_wound"))
        return;
    drop_aim(call, fighter);
    host->tell(call, "skirmish.aim_lost", "The wound disrupts %s's Aim", host->name(call, who));
}

void carry_aim(CampaignCall *call, Fighter fighter)
{
    CampaignId target = host->get(call, fighter.state, "aim_target");
    bool idle = action_is(call, fighter, "") || action_is(call, fighter, "wait");

    if (host->get(call, fighter.state, "aim") == 0)
        return;
    if ((target != 0 && is_gone(call, fighter, target)) ||
        (idle && !host->rule(call, "skirmish.aim_holds"))) {
        lose_aim(call, fighter);
    } else if (idle && target != 0) {
        aim_a_phase(call, fighter, target, "holds the Aim");
    }
}

void act_covering_fire(CampaignCall *call, Fighter fighter)
{
    take_action(call, fighter, "covering_fire", host->get(call, fighter.state, "covering_fire"));
    if (!aims_at(call, fighter, 0))
        drop_aim(call, fighter);
    host->set(call, fighter.state, "covering_fire", true);
    host->tell(call, "skirmish.covering_fire", "%s holds Covering Fire",
               host->name(call, fighter.who));
}

/* ---- Shots ---- */

static bool may_shoot_in_any_phase(CampaignCall *call, Fighter fighter, CampaignId target)
{
    return holds_aim(call, fighter, target) || host->get(call, fighter.state, "covering_fire");
}

void act_declare(CampaignCall *call, Fighter fighter)
{
    Fighter target = visible_target_arg(call, fighter);

    if (target.state == 0)
        return;
    take_action(call, fighter, "declare", may_shoot_in_any_phase(call, fighter, target.who));
    if (!aims_at(call, fighter, target.who) && !aims_at(call, fighter, 0))
        drop_aim(call, fighter);
    host->set(call, fighter.state, "target", target.who);
    if (*cover_that_counts(call, target) != '\0')
        host->set_text(call, fighter.state, "target_cover", cover_that_counts(call, target));
    host->tell(call, "skirmish.declare", "%s declares a shot at %s", host->name(call, fighter.who),
               host->name(call, target.who));
}

/* The target of a declared shot that is still to be rolled, or 0. */
static CampaignId declared_target(CampaignCall *call, Fighter fighter)
{
    return action_is(call, fighter, "declare") ? host->get(call, fighter.state, "target") : 0;
}

static void read_shooter(CampaignCall *call, Fighter shooter, CampaignId target, Situation *now)
{
    CampaignId declared = declared_target(call, shooter);

    now->aim_at_area = aims_at(call, shooter, 0);
    if (now->aim_at_area || aims_at(call, shooter, target))
        now->aim = host->get(call, shooter.state, "aim");
    now->covering_fire = host->get(call, shooter.state, "covering_fire");
    now->moving = pace_of(call, shooter) != PACE_STILL;
    now->slowly = host->get(call, shooter.state, "slowly");
    now->new_target = declared != 0 && declared != target && is_gone(call, shooter, declared);
    if (declared == target && host->rule(call, "skirmish.declared_shot_resolves"))
        now->cover = host->get_text(call, shooter.state, "target_cover");
}

Situation skirmish_situation(CampaignCall *call, CampaignId shooter, CampaignId target)
{
    Fighter from = fighter_of(call, shooter);
    Fighter at = fighter_of(call, target);
    Situation now = {.cover = ""};

    if (at.state != 0) {
        now.target_pace = pace_of(call, at);
        now.faster_percent = faster_percent(call, at);
        now.target_in_melee = counts_as_in_melee(call, at);
        now.cover = cover_that_counts(call, at);
    }
    if (from.state != 0)
        read_shooter(call, from, target, &now);
    return now;
}

void skirmish_spend_shot(CampaignCall *call, CampaignId shooter, CampaignId target, bool new_target)
{
    Fighter fighter = fighter_of(call, shooter);

    if (fighter.state == 0)
        return;

    CampaignId declared = declared_target(call, fighter);

    if (bout_of(call, fighter) != 0)
        host->limit(call, "%s is in a bout; use `campaign melee shoot`, or disengage or flee first",
                    host->name(call, shooter));
    if (declared != 0 && declared != target && !new_target)
        host->limit(call, "%s declared a shot at %s; give --new-target if that one is gone",
                    host->name(call, fighter.who), host->name(call, declared));
    /* The shot completes the action that declared it, or that lay in wait for it. */
    if (declared != 0 || action_is(call, fighter, "covering_fire"))
        host->unset(call, fighter.state, "action");
    take_action(call, fighter, "shoot",
                declared != 0 || may_shoot_in_any_phase(call, fighter, target));
    host->set(call, fighter.state, "target", target);
}
