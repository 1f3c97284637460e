/*
 * The commands that set up a round: `fight` for melee, `throw` and `shoot` for a missile. Each
 * works out what every fighter faces and who strikes at whom, and leaves the dice to round.c.
 */
#include "combat.h"

/* What the fighter declared, changed by the command's flags whose names begin with `prefix`. */
static Stance stance_for_round(CampaignCall *call, CampaignId who, const char *prefix)
{
    return take_stance(call, who, choice_with_flags(call, use_declaration(call, who), prefix));
}

/* ---- Melee ---- */

static Stance melee_stance(CampaignCall *call, CampaignId who, const char *prefix)
{
    Stance stance = stance_for_round(call, who, prefix);
    const char *flag = *prefix ? "--foe-" : "--";

    if (weapon_rule(call, stance.weapon, "shoots") && !stance.forgoes_offense &&
        !(stance.effects & PARRIES) && !host->rule(call, "bow.in_melee"))
        host->limit(call,
                    "%s cannot strike with the %s in melee; give %sweapon or %sforgo offense, or "
                    "use `campaign shoot`",
                    host->name(call, who), host->words(call, stance.weapon), flag, flag);
    return stance;
}

static bool is_struck_at(CampaignCall *call, int foe)
{
    return foe == 0 || host->rule_is(call, "outnumbered.strikes", "every_foe");
}

/* The first foe decides whether a rider is against foot. There is one defense score, so of the
 * foes' maneuvers only the worst for it counts. */
static void face_foes(CampaignCall *call, Stance *own, const Stance *foes, int count)
{
    if (!is_mounted(call, foes->who))
        face_foot(call, own, foes->weapon);
    own->further_foes = count - 1;
    own->foe_modifier = maneuvers_rule(call, foes, "foe_defense");
    for (int i = 1; i < count; i++)
        own->foe_modifier =
            campaign_min(own->foe_modifier, maneuvers_rule(call, &foes[i], "foe_defense"));
}

/* A foe at whom nobody strikes has no defense to roll. */
static void face_the_one(CampaignCall *call, Stance *foe, const Stance *own, bool struck_at)
{
    if (!is_mounted(call, own->who))
        face_foot(call, foe, own->weapon);
    if (struck_at)
        foe->foe_modifier = maneuvers_rule(call, own, "foe_defense");
    else
        foe->forgoes_defense = true;
}

/* A rider who fails the Riding check does not reach the foe, and so makes no offense roll. */
static void ride_at_obstacle(CampaignCall *call, Fighter *rider, const char *obstacle)
{
    CampaignId who = rider->stance.who;
    int64_t modifier = host->rule(call, host->key(call, "obstacle.%s.riding", obstacle));
    Check check = roll_check(call, who, "skill.riding", modifier, "Riding");

    host->tell(call, check.passed ? "obstacle.pass" : "obstacle.fail", "%s %s the %s obstacle: %s",
               host->name(call, who), check.passed ? "clears" : "is stopped by",
               host->words(call, obstacle), check.working);
    if (check.passed)
        return;
    rider->balked = true;
    rider->offense.forgone = true;
    if (host->rule(call, "rider.obstacle_unhorses")) {
        knock_down(call, who, "the obstacle");
        rider->floored = true;
    }
}

static void meet_obstacle(CampaignCall *call, Round *round, const char *obstacle)
{
    bool any_rider = false;

    if (!*obstacle || !host->need_row(call, "obstacle", obstacle))
        return;
    for (int i = 0; i < round->fighter_count; i++) {
        Fighter *fighter = &round->fighters[i];

        any_rider |= fighter->was_mounted;
        if (fighter->was_mounted && !fighter->offense.forgone)
            ride_at_obstacle(call, fighter, obstacle);
    }
    if (!any_rider)
        host->refuse(call, "an obstacle hinders riders, and nobody here is mounted; leave out "
                           "--obstacle");
}

void run_fight(CampaignCall *call)
{
    Stance own = melee_stance(call, host->arg(call, "character"), "");
    Stance foes[MOST_FOES];
    Round round = {0};
    Fighter *one;
    int count = 0;

    CAMPAIGN_EACH_ID (foe, host->arg_ids(call, "foe")) {
        if (count == MOST_FOES) {
            host->refuse(call, "that is past the limit of %d foes in a round; name those in reach",
                         MOST_FOES);
            return;
        }
        foes[count++] = melee_stance(call, *foe, "foe_");
    }
    if (count == 0) {
        host->refuse(call, "there is nobody to fight; name a foe");
        return;
    }
    face_foes(call, &own, foes, count);
    one = join_round(call, &round, own);
    for (int i = 0; i < count; i++) {
        face_the_one(call, &foes[i], &own, is_struck_at(call, i));
        join_round(call, &round, foes[i]);
        if (is_struck_at(call, i))
            plan_strike(&round, one, &round.fighters[1 + i], false);
    }
    for (int i = 0; i < count; i++)
        plan_strike(&round, &round.fighters[1 + i], one,
                    i > 0 && host->rule_is(call, "outnumbered.defends", "first_foe"));
    meet_obstacle(call, &round, host->arg_text(call, "obstacle"));
    play_round(call, &round);
}

/* ---- Missiles ---- */

static void loose_missile(CampaignCall *call, Stance own)
{
    Stance foe = stance_for_round(call, host->arg(call, "foe"), "foe_");
    const char *too_far = take_aim(call, &own);
    Round round = {.missile = true};
    Fighter *attacker;

    if (own.effects & PARRIES)
        host->refuse(call, "a parry does not strike; choose another maneuver");
    if (is_knocked_out(call, own.who))
        host->limit(call, "%s is at or below the knockout level (Health %s) and cannot fight",
                    host->name(call, own.who), health_text(call, own.who));
    if (too_far)
        host->limit(call, "%s", too_far);
    face_missile(call, &foe, host->arg(call, "flank"));
    foe.shield_passed |= host->arg(call, "shield_down") != 0;
    foe.foe_modifier = maneuvers_rule(call, &own, "foe_defense");
    /* The target makes no strike, so forgoing its defense leaves it no roll at all. */
    foe.forgoes_offense |= foe.forgoes_defense && !(foe.effects & PARRIES);
    attacker = join_round(call, &round, own);
    plan_strike(&round, attacker, join_round(call, &round, foe), false);
    play_round(call, &round);
}

/* A bow may be named here too, and is then shot. */
void run_throw(CampaignCall *call)
{
    Stance own = stance_for_round(call, host->arg(call, "character"), "");

    if (!*own.weapon)
        host->refuse(call, "%s has nothing to throw; give --weapon", host->name(call, own.who));
    loose_missile(call, own);
}

void run_shoot(CampaignCall *call)
{
    Stance own = stance_for_round(call, host->arg(call, "character"), "");

    if (!*own.weapon)
        host->refuse(call, "%s has nothing to shoot with; give --weapon bow",
                     host->name(call, own.who));
    else if (!weapon_rule(call, own.weapon, "shoots"))
        host->refuse(call,
                     "the %s is no bow; give --weapon bow, use `campaign throw`, or set the house "
                     "rule weapon.%s.shoots",
                     host->words(call, own.weapon), own.weapon);
    loose_missile(call, own);
}
