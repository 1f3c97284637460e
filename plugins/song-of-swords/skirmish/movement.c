/*
 * Moving and sprinting, in a skirmish or out of one. `moved` is the distance covered in the present
 * phase, or in the present second where phases are split, and a target's pace follows from it.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

enum { SECONDS_IN_PHASE = 2 };

const char *yards_text(CampaignCall *call, int64_t distance)
{
    int64_t fraction = distance % YARD;
    int digits = 3;

    if (fraction == 0)
        return host->counted(call, distance / YARD, "yard", "yards");
    for (; fraction % 10 == 0; fraction /= 10)
        digits--;
    return host->format(call, "%" PRId64 ".%0*" PRId64 " yards", distance / YARD, digits, fraction);
}

/* In thousandths of a yard a second. */
static int64_t speed_of(CampaignCall *call, Fighter fighter)
{
    return host->get(call, fighter.state, "moved") /
           (host->rule(call, "skirmish.split_phases") ? 1 : SECONDS_IN_PHASE);
}

/* A rule that is kept in tenths, in the unit of speed_of(). */
static int64_t speed_rule(CampaignCall *call, const char *rule)
{
    return host->rule(call, rule) * YARD / 10;
}

/* Sprinting takes both the Sprint and the speed: a walk, however long, is only moving. */
Pace pace_of(CampaignCall *call, Fighter fighter)
{
    int64_t speed = speed_of(call, fighter);

    if (action_is(call, fighter, "charge"))
        return PACE_CHARGING;
    if (action_is(call, fighter, "sprint") && speed >= speed_rule(call, "speed.sprinting_tenths"))
        return PACE_SPRINTING;
    return speed >= speed_rule(call, "speed.moving_tenths") ? PACE_MOVING : PACE_STILL;
}

/* How far, in percent, a speed below the rule `to` has come from the rule `from`. */
static int64_t percent_between(CampaignCall *call, int64_t speed, const char *from, const char *to)
{
    int64_t least = speed_rule(call, from);

    return speed > least ? (speed - least) * 100 / (speed_rule(call, to) - least) : 0;
}

int64_t faster_percent(CampaignCall *call, Fighter fighter)
{
    Pace pace = pace_of(call, fighter);
    int64_t speed = speed_of(call, fighter);

    if (!host->rule(call, "speed.roll_borderline"))
        return 0;
    if (pace == PACE_STILL)
        return percent_between(call, speed, "speed.maybe_moving_tenths", "speed.moving_tenths");
    if (pace == PACE_MOVING && action_is(call, fighter, "sprint"))
        return percent_between(call, speed, "speed.maybe_sprinting_tenths",
                               "speed.sprinting_tenths");
    return 0;
}

static int64_t distance_arg(CampaignCall *call, int64_t otherwise)
{
    int64_t distance = host->given(call, "yards") ? host->arg(call, "yards") : otherwise;

    if (distance >= 0 && distance <= (int64_t)MAX_YARDS * YARD)
        return distance;
    host->refuse(call, "that is no distance to move; give --yards from 0 to 100,000");
    return 0;
}

static int64_t immediate_distance(CampaignCall *call)
{
    return host->rule(call, "immediate.yards") * YARD;
}

static bool has_disengaged(CampaignCall *call, Fighter fighter)
{
    return campaign_same(left_bout_by(call, fighter), "disengage");
}

/* Covers `distance`, out of what the whole phase and its immediate second allow. */
static void travel(CampaignCall *call, Fighter fighter, int64_t distance, int64_t in_phase,
                   int64_t at_once)
{
    int64_t moved = host->get(call, fighter.state, "moved");

    if (has_disengaged(call, fighter))
        in_phase = campaign_min(in_phase,
                                YARD * campaign_min(host->get(call, fighter.who, "effective.mob"),
                                                    host->rule(call, "after_disengage.max_yards")));

    int64_t left =
        campaign_max(0, in_phase - moved - host->get(call, fighter.state, "moved_earlier"));

    if (distance > left)
        host->limit(call, "%s can cover %s more in this phase; give fewer --yards",
                    host->name(call, fighter.who), yards_text(call, left));
    if (in_immediate_second(call, fighter.skirmish) && moved + distance > at_once)
        host->limit(call, "%s can cover %s in the immediate second; leave the rest to the deferred",
                    host->name(call, fighter.who), yards_text(call, at_once));
    host->set(call, fighter.state, "moved", moved + distance);
}

void act_move(CampaignCall *call, Fighter fighter)
{
    bool slowly = host->arg(call, "slowly");
    int64_t divisor = slowly ? 2 : 1;
    int64_t distance = distance_arg(call, 0);

    if (!host->given(call, "yards"))
        host->refuse(call, "a move needs its length; give --yards");
    check_turn(call, fighter);
    travel(call, fighter, distance, host->get(call, fighter.who, "effective.mob") * YARD / divisor,
           immediate_distance(call) / divisor);
    host->set(call, fighter.state, "slowly", slowly);
    host->tell(call, "skirmish.move", "%s moves %s%s", host->name(call, fighter.who),
               yards_text(call, distance), slowly ? " slowly" : "");
}

void close_in(CampaignCall *call, Fighter fighter, bool charge)
{
    int64_t reach = host->get(call, fighter.who, charge ? "charge_reach" : "engage_reach");

    if (charge && reach == 0)
        host->limit(call, "%s is too slow to charge; engage instead",
                    host->name(call, fighter.who));
    travel(call, fighter, distance_arg(call, 0), reach * YARD,
           immediate_distance(call) * (charge ? 2 : 1));
}

/* ---- Sprinting ---- */

/* Rolls how many yards a sprint can cover. */
static Sum roll_sprint(CampaignCall *call, CampaignId who)
{
    int64_t mob = host->get(call, who, "effective.mob");
    int64_t tn = host->arg_within(call, "terrain", 1, D10, host->rule(call, "sprint.flat_tn"));
    int64_t least = campaign_min(host->rule(call, "sprint.easy_yards"), 2 * mob);
    Sum yards = sum_of(call, mob, "MOB");

    if (!host->rule(call, "sprint.rolled")) {
        sum_add(call, &yards, mob, "for sprinting");
    } else {
        int64_t successes = roll_successes(call, mob, tn, "the sprint");

        host->put(call, "successes", successes);
        sum_add(call, &yards, successes, host->format(call, "rolled at TN %" PRId64, tn));
        if (tn <= host->rule(call, "sprint.easy_tn"))
            sum_add(call, &yards, campaign_max(0, least - yards.total), "for easy ground");
    }
    host->put(call, "yards", yards.total);
    return yards;
}

void act_sprint(CampaignCall *call, Fighter fighter)
{
    take_action(call, fighter, "sprint", true);
    if (has_disengaged(call, fighter) && !host->rule(call, "after_disengage.may_sprint"))
        host->limit(call, "%s has just disengaged and cannot sprint; move instead",
                    host->name(call, fighter.who));

    Sum yards = roll_sprint(call, fighter.who);
    int64_t moved = host->get(call, fighter.state, "moved");
    int64_t left = campaign_max(0, yards.total * YARD - moved -
                                       host->get(call, fighter.state, "moved_earlier"));
    int64_t distance = campaign_min(distance_arg(call, left), left);
    int64_t at_once = distance;

    if (in_immediate_second(call, fighter.skirmish))
        at_once = campaign_min(distance, campaign_max(0, 2 * immediate_distance(call) - moved));
    host->set(call, fighter.state, "moved", moved + at_once);
    host->set(call, fighter.state, "still_to_sprint", distance - at_once);
    host->tell(call, "sprint", "%s sprints %s%s (%s)%s", host->name(call, fighter.who),
               yards_text(call, distance),
               distance < yards.total * YARD ? host->format(call, " of %" PRId64, yards.total) : "",
               yards.working,
               at_once < distance ? host->format(call, ", %s of it in the immediate second",
                                                 yards_text(call, at_once))
                                  : "");
}

void run_sprint(CampaignCall *call)
{
    Fighter fighter = fighter_of(call, host->arg(call, "character"));

    if (fighter.state != 0) {
        act_sprint(call, fighter);
        return;
    }

    Sum yards = roll_sprint(call, fighter.who);

    host->tell(call, "sprint", "%s sprints %s (%s)", host->name(call, fighter.who),
               yards_text(call, yards.total * YARD), yards.working);
}

void begin_deferred_second(CampaignCall *call, Fighter fighter)
{
    host->set(call, fighter.state, "moved_earlier", host->get(call, fighter.state, "moved"));
    host->set(call, fighter.state, "moved", host->get(call, fighter.state, "still_to_sprint"));
    host->unset(call, fighter.state, "still_to_sprint");
}
