/* `skirmish act`, and the actions of a shooter: Aim, Covering Fire, declared shots and cover. */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

static bool aims_at(CampaignCall *call, Fighter fighter, CampaignId target)
{
    return host->get(call, fighter.state, "aim") > 0 &&
           host->get(call, fighter.state, "aim_target") == target;
}

static const char *cover_of(CampaignCall *call, Fighter fighter)
{
    return host->get_text(call, fighter.state, "cover");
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

static void act_aim(CampaignCall *call, Fighter fighter)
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

static void act_covering_fire(CampaignCall *call, Fighter fighter)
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

static void act_declare(CampaignCall *call, Fighter fighter)
{
    Fighter target = visible_target_arg(call, fighter);

    if (target.state == 0)
        return;
    take_action(call, fighter, "declare", may_shoot_in_any_phase(call, fighter, target.who));
    if (!aims_at(call, fighter, target.who) && !aims_at(call, fighter, 0))
        drop_aim(call, fighter);
    host->set(call, fighter.state, "target", target.who);
    if (*cover_of(call, target) != '\0')
        host->set_text(call, fighter.state, "target_cover", cover_of(call, target));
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
    now->moving = pace_of(call, shooter) != PACE_STILL && !host->get(call, shooter.state, "slowly");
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
        now.target_in_melee = bout_of(call, at) != 0;
        now.cover = cover_of(call, at);
    }
    if (from.state != 0)
        read_shooter(call, from, target, &now);
    return now;
}

void skirmish_spend_shot(CampaignCall *call, const Attack *attack)
{
    Fighter fighter = fighter_of(call, attack->shooter);

    if (fighter.state == 0)
        return;

    CampaignId declared = declared_target(call, fighter);

    if (declared != 0 && declared != attack->target && !attack->situation.new_target)
        host->limit(call, "%s declared a shot at %s; give --new-target if that one is gone",
                    host->name(call, fighter.who), host->name(call, declared));
    /* The shot completes the action that declared it, or that lay in wait for it. */
    if (declared != 0 || action_is(call, fighter, "covering_fire"))
        host->unset(call, fighter.state, "action");
    take_action(call, fighter, "shoot",
                declared != 0 || may_shoot_in_any_phase(call, fighter, attack->target));
    host->set(call, fighter.state, "target", attack->target);
}

/* ---- Other actions ---- */

/* Whoever aims at one who has been out of sight has lost the Aim, though no phase has ended. */
static void leave_cover(CampaignCall *call, Fighter fighter)
{
    Roster roster = roster_of(call, fighter.skirmish);

    for (int i = 0; i < roster.count && campaign_same(cover_of(call, fighter), OUT_OF_SIGHT); i++)
        if (host->get(call, roster.at[i].state, "aim_target") == fighter.who)
            lose_aim(call, roster.at[i]);
}

static void act_hide(CampaignCall *call, Fighter fighter)
{
    const char *cover = host->given(call, "cover") ? key_arg(call, "cover") : OUT_OF_SIGHT;
    bool unseen = campaign_same(cover, OUT_OF_SIGHT);

    check_turn(call, fighter);
    if (!unseen && !host->need_row(call, "cover", cover))
        return;
    if (host->given(call, "yards"))
        act_move(call, fighter);
    leave_cover(call, fighter);
    host->set_text(call, fighter.state, "cover", cover);
    host->tell(call, "skirmish.hide", "%s %s", host->name(call, fighter.who),
               unseen ? "gets out of sight"
                      : host->format(call, "reaches %s cover", host->words(call, cover)));
}

static void act_emerge(CampaignCall *call, Fighter fighter)
{
    if (*cover_of(call, fighter) == '\0')
        host->refuse(call, "%s is in the open already; `hide` takes cover",
                     host->name(call, fighter.who));
    leave_cover(call, fighter);
    host->unset(call, fighter.state, "cover");
    host->tell(call, "skirmish.emerge", "%s leaves cover", host->name(call, fighter.who));
}

static void act_wait(CampaignCall *call, Fighter fighter)
{
    if (action_is(call, fighter, ""))
        host->set_text(call, fighter.state, "action", "wait");
    host->tell(call, "skirmish.wait", "%s waits", host->name(call, fighter.who));
}

static void act_other(CampaignCall *call, Fighter fighter)
{
    take_action(call, fighter, "other", false);
    host->tell(call, "skirmish.other", "%s spends the phase on something else",
               host->name(call, fighter.who));
}

static void act_lose_aim(CampaignCall *call, Fighter fighter)
{
    if (host->get(call, fighter.state, "aim") == 0)
        host->refuse(call, "%s is not aiming; see `campaign skirmish show`",
                     host->name(call, fighter.who));
    drop_aim(call, fighter);
    host->tell(call, "skirmish.aim_lost", "%s's Aim is disrupted", host->name(call, fighter.who));
}

static const struct {
    const char *name;
    void (*run)(CampaignCall *call, Fighter fighter);
    bool in_bout;
} actions[] = {
    {"aim", act_aim, false},
    {"lose_aim", act_lose_aim, false},
    {"covering_fire", act_covering_fire, false},
    {"shoot", act_declare, false},
    {"move", act_move, false},
    {"sprint", act_sprint, false},
    {"hide", act_hide, false},
    {"emerge", act_emerge, false},
    {"wait", act_wait, false},
    {"other", act_other, false},
    {"engage", act_engage, false},
    {"charge", act_charge, false},
    {"orient", act_orient, true},
    {"attack", act_attack, true},
    {"gain", act_gain, true},
    {"steal", act_steal, true},
    {"standoff", act_standoff, true},
    {"lock", act_lock, true},
    {"disengage", act_disengage, true},
    {"flee", act_flee, true},
};

void run_skirmish_act(CampaignCall *call)
{
    Fighter fighter = fighter_arg(call, "character");
    const char *wanted = key_arg(call, "action");
    const char *known = "";

    if (fighter.state == 0)
        return;
    for (size_t i = 0; i < sizeof actions / sizeof actions[0]; i++) {
        known = host->joined(call, known, ", ", actions[i].name);
        if (!campaign_same(actions[i].name, wanted))
            continue;
        if (actions[i].in_bout && bout_of(call, fighter) == 0)
            host->refuse(call, "%s is in no bout; engage or charge first",
                         host->name(call, fighter.who));
        else
            actions[i].run(call, fighter);
        return;
    }
    host->refuse(call, "there is no action '%s'; choose from %s", wanted, known);
}
