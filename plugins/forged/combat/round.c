/*
 * A round of opposed rolls. The commands of fight.c say who takes part and who strikes at whom;
 * this plays any such round, so that a duel, one against several and a missile follow one rule.
 *
 * Strikes come at three moments: first, together and last. Those of one moment are all judged
 * before any of their blows is booked, since the game has no turns. The order in which dice are
 * asked for is a promise to those who give --dice; docs/rules/forged.md lists it.
 */
#include "combat.h"

enum { PERCENTILE = 100 };

static const char *name_of(CampaignCall *call, const Fighter *fighter)
{
    return host->name(call, fighter->stance.who);
}

static bool parries(const Fighter *fighter)
{
    return fighter->stance.effects & PARRIES;
}

/* ---- Setting up ---- */

static void limit_to_the_able(CampaignCall *call, const Stance *stance, const char *forgo_flag)
{
    CampaignId who = stance->who;

    if (is_knocked_out(call, who) && !(stance->forgoes_offense && stance->forgoes_defense))
        host->limit(call,
                    "%s is at or below the knockout level (Health %s) and cannot fight; to have "
                    "them lie helpless, give %s both",
                    host->name(call, who), health_text(call, who), forgo_flag);
    if (charges_while_down(call, stance))
        host->limit(call, "%s is knocked down and cannot charge; `campaign stand %s` comes first",
                    host->name(call, who), host->name_word(call, who));
}

Fighter *join_round(CampaignCall *call, Round *round, Stance stance)
{
    Fighter *fighter = &round->fighters[round->fighter_count++];

    if (fighter != round->fighters && stance.who == round->fighters->stance.who)
        host->refuse(call, "%s is on both sides; name two characters",
                     host->name(call, stance.who));
    limit_to_the_able(call, &stance, fighter == round->fighters ? "--forgo" : "--foe-forgo");
    score_stance(call, &stance);
    *fighter = (Fighter){.stance = stance,
                         .offense = {stance.forgoes_offense, stance.offense, 0},
                         .defense = {stance.forgoes_defense, stance.defense, 0},
                         .was_mounted = is_mounted(call, stance.who),
                         .was_down = host->get(call, stance.who, "knocked_down"),
                         .was_out = is_knocked_out(call, stance.who)};
    return fighter;
}

void plan_strike(Round *round, Fighter *by, Fighter *at, bool unopposed)
{
    if (!parries(by))
        round->strikes[round->strike_count++] =
            (Strike){.by = by, .at = at, .unopposed = unopposed};
}

/* ---- Rolls ---- */

static bool succeeds(const Roll *roll)
{
    return roll->face > 0 && roll->face <= roll->score;
}

/* A roll that cannot succeed is forgone without being asked. */
static void roll_once(CampaignCall *call, const Fighter *fighter, Roll *roll, const char *purpose)
{
    if (roll->face == 0 && !roll->forgone && roll->score > 0)
        roll->face = roll_die(call, fighter->stance.who, purpose);
}

static void roll_offense(CampaignCall *call, Fighter *fighter)
{
    roll_once(call, fighter, &fighter->offense, "offense");
}

static void roll_defense(CampaignCall *call, Fighter *fighter)
{
    if (parries(fighter))
        roll_offense(call, fighter);
    roll_once(call, fighter, &fighter->defense, "defense");
}

static const char *roll_text(CampaignCall *call, const Roll *roll, const char *what)
{
    if (roll->face == 0)
        return host->format(call, "no %s", what);
    return host->format(call, "%s %" PRId64 "%s", what, roll->face,
                        succeeds(roll) ? "" : " (fails)");
}

static const char *defense_text(CampaignCall *call, const Strike *strike)
{
    const char *text = roll_text(call, &strike->at->defense, "defense");

    if (strike->unopposed)
        return "no defense";
    if (!parries(strike->at))
        return text;
    return host->format(call, "%s and %s", text, roll_text(call, &strike->at->offense, "parry"));
}

/* What a strike must beat: the successful defense roll, and a parry's offense roll. */
static int64_t roll_to_beat(const Strike *strike)
{
    const Fighter *foe = strike->at;

    if (strike->unopposed)
        return 0;
    return (succeeds(&foe->defense) ? foe->defense.face : 0) +
           (parries(foe) && succeeds(&foe->offense) ? foe->offense.face : 0);
}

/* ---- Strikes ---- */

static void judge_strike(CampaignCall *call, Strike *strike)
{
    const Roll *offense = &strike->by->offense;
    int64_t to_beat = roll_to_beat(strike);
    int64_t margin =
        offense->face - (to_beat > 0 ? to_beat : campaign_min(strike->at->defense.score, 0));
    bool wins_tie = offense->face == to_beat && host->rule_is(call, "combat.tie", "lands");

    strike->landed = succeeds(offense) && (offense->face > to_beat || wins_tie);
    strike->critical =
        strike->landed && (is_critical_success(call, offense->face, offense->score) ||
                           margin >= host->rule(call, "combat.critical_margin"));
}

static void tell_strike(CampaignCall *call, const Strike *strike)
{
    const Fighter *by = strike->by;
    const char *rolls =
        host->format(call, "%s against %s", roll_text(call, &by->offense, "offense"),
                     defense_text(call, strike));

    if (strike->landed)
        host->tell(call, "strike.land", "%s %s %s: %s", name_of(call, by),
                   strike->critical ? "critically hits" : "hits", name_of(call, strike->at), rolls);
    else if (succeeds(&by->offense))
        host->tell(call, "strike.stop", "%s is stopped by %s: %s", name_of(call, by),
                   name_of(call, strike->at), rolls);
    else
        host->tell(call, "strike.miss", "%s misses %s: %s", name_of(call, by),
                   name_of(call, strike->at), rolls);
}

/* A missile that gets past the defense may still stick in the shield. */
static void check_cover(CampaignCall *call, Strike *strike)
{
    const Fighter *target = strike->at;
    int64_t cover = shield_cover(call, &target->stance);

    if (!strike->landed || cover == 0)
        return;
    strike->landed =
        host->roll(call, 1, PERCENTILE, host->format(call, "%s's cover", name_of(call, target)),
                   NULL) > cover;
    host->tell(call, "cover", "%s's shield %s the missile: %s %" PRId64 "%%", name_of(call, target),
               strike->landed ? "does not stop" : "stops",
               target->stance.shield_passed ? "passive cover" : "cover", cover);
}

/* Whether the fighter has a strike to make; a thrower's target and one who parries have none. */
static bool has_strike(const Round *round, const Fighter *fighter)
{
    for (int i = 0; i < round->strike_count; i++) {
        if (round->strikes[i].by == fighter)
            return true;
    }
    return false;
}

/* Rolls and judges all of a fighter's strikes, and books no blow yet. */
static void make_strikes(CampaignCall *call, Round *round, Fighter *fighter)
{
    bool felled =
        fighter->floored || (!fighter->was_out && is_knocked_out(call, fighter->stance.who));

    if (felled) {
        host->tell(call, "strike.lost", "%s loses the strike", name_of(call, fighter));
        return;
    }
    roll_offense(call, fighter);
    if (fighter->offense.face == 0) {
        host->tell(call, "strike.none", "%s does not strike", name_of(call, fighter));
        return;
    }
    for (Strike *strike = round->strikes; strike < round->strikes + round->strike_count; strike++) {
        if (strike->by != fighter)
            continue;
        if (!strike->unopposed)
            roll_defense(call, strike->at);
        judge_strike(call, strike);
        tell_strike(call, strike);
        if (round->missile)
            check_cover(call, strike);
    }
}

/* A secret foe goes unnamed, or players would not read of the blow that their own character took.
 */
static bool is_anonymous(CampaignCall *call, const Strike *strike)
{
    return host->is_secret(call, strike->by->stance.who) &&
           !host->is_secret(call, strike->at->stance.who);
}

/* The weapon's dice, then the maneuver's, then the critical's. */
static int64_t roll_damage(CampaignCall *call, const Strike *strike)
{
    const Stance *stance = &strike->by->stance;
    const char *formula = weapon_damage(call, stance->who, stance->weapon, strike->by->was_mounted);
    const char *purpose = is_anonymous(call, strike)
                              ? "the damage"
                              : host->format(call, "%s's damage", name_of(call, strike->by));

    CAMPAIGN_EACH_TEXT (maneuver, stance->maneuvers)
        formula =
            host->joined(call, formula, " + ",
                         host->rule_text(call, host->key(call, "maneuver.%s.damage", *maneuver)));
    if (strike->critical)
        formula =
            host->joined(call, formula, " + ", host->rule_text(call, "combat.critical_damage"));
    return campaign_max(0, bubble_bonus(call, stance->who, "heroic", "damage") +
                               host->evaluate(call, formula, stance->who, purpose));
}

/* Adds the blow to the result's open list. */
static void deal_blow(CampaignCall *call, const Strike *strike)
{
    const Stance *stance = &strike->by->stance;
    Blow blow = {.deflected = maneuvers_rule(call, &strike->at->stance, "ar"),
                 .knockdown_only = stance->effects & KNOCKS_DOWN_ONLY,
                 .can_impale = weapon_rule(call, stance->weapon, "impales")};

    host->open_map(call, "");
    host->put_text(call, "by", host->get_text(call, stance->who, "name"));
    host->put_text(call, "to", name_of(call, strike->at));
    blow.damage = roll_damage(call, strike);
    strike->at->floored |= take_blow(call, strike->at->stance.who, blow);
    host->close(call);
}

static void play_moment(CampaignCall *call, Round *round, StrikeOrder moment)
{
    for (int i = 0; i < round->fighter_count; i++) {
        Fighter *fighter = &round->fighters[i];

        if (fighter->stance.order == moment && has_strike(round, fighter))
            make_strikes(call, round, fighter);
    }
    for (int i = 0; i < round->strike_count; i++) {
        if (round->strikes[i].landed && round->strikes[i].by->stance.order == moment)
            deal_blow(call, &round->strikes[i]);
    }
}

/* ---- Before and after the strikes ---- */

static bool all_strike_at_once(const Round *round)
{
    for (int i = 1; i < round->fighter_count; i++) {
        if (round->fighters[i].stance.order != round->fighters->stance.order)
            return false;
    }
    return !round->missile;
}

/* Where all strike at once, all roll at once. Otherwise each die waits until it is needed. */
static void announce(CampaignCall *call, Round *round)
{
    bool at_once = all_strike_at_once(round);

    for (int i = 0; i < round->fighter_count; i++) {
        Fighter *fighter = &round->fighters[i];
        const Stance *stance = &fighter->stance;

        if (at_once) {
            roll_offense(call, fighter);
            roll_defense(call, fighter);
        }
        host->tell(call, "stance", "%s %s offense %" PRId64 ", defense %" PRId64 ": %s",
                   name_of(call, fighter), parries(fighter) ? "parries with" : "has",
                   stance->offense, stance->defense, stance->working);
    }
}

static void suffer_critical_failure(CampaignCall *call, Fighter *fighter)
{
    CampaignId who = fighter->stance.who;
    int64_t damage;

    if (!is_critical_failure(call, fighter->offense.face, fighter->offense.score) &&
        !is_critical_failure(call, fighter->defense.face, fighter->defense.score))
        return;
    host->tell(call, "critical_failure", "%s fails critically", name_of(call, fighter));
    damage = host->evaluate(call, host->rule_text(call, "combat.critical_failure_damage"), who,
                            "a critical failure");
    lose_health(call, who, damage, "by it");
    if (host->rule(call, "combat.critical_failure_knocks_down")) {
        knock_down(call, who, "a critical failure");
        fighter->floored = true;
    }
}

/* The rounds until a rider whom the gallop has carried past can strike again, else 0. */
static int64_t rounds_away(CampaignCall *call, const Round *round, const Fighter *fighter)
{
    bool rides_past = fighter->stance.effects & GALLOPS && !fighter->floored && !fighter->balked &&
                      (!round->missile || fighter == round->fighters);

    if (!rides_past)
        return 0;
    return host->rule(call, "rider.wheel_rounds") + host->rule(call, "rider.close_rounds");
}

static bool struck_critically(const Round *round, const Fighter *fighter)
{
    for (int i = 0; i < round->strike_count; i++) {
        if (round->strikes[i].by == fighter && round->strikes[i].critical)
            return true;
    }
    return false;
}

static void end_round(CampaignCall *call, const Round *round, Fighter *fighter)
{
    const Stance *stance = &fighter->stance;
    int64_t away;

    suffer_critical_failure(call, fighter);
    bleed(call, stance->who, 1);
    if (fighter->was_down && !fighter->floored && !is_knocked_out(call, stance->who) &&
        host->rule_is(call, "knockdown.ends", "next_round"))
        stand_up(call, stance->who);
    away = rounds_away(call, round, fighter);
    if (away > 0)
        host->tell(call, "wheel", "%s gallops past: %s to wheel and %" PRId64 " to close (%s)",
                   name_of(call, fighter),
                   host->counted(call, host->rule(call, "rider.wheel_rounds"), "round", "rounds"),
                   host->rule(call, "rider.close_rounds"),
                   host->counted(call, away * host->rule(call, "combat.round_seconds"), "second",
                                 "seconds"));
    if (struck_critically(round, fighter) && *stance->weapon)
        offer_critical_reward(call, stance->who,
                              host->key(call, "skill.%s", weapon_skill(call, stance->weapon)));
}

/* ---- The result ---- */

static void put_roll(CampaignCall *call, const char *key, const Roll *roll)
{
    if (roll->face > 0)
        host->put(call, key, roll->face);
}

static void put_fighter(CampaignCall *call, const char *key, const Round *round, int place)
{
    const Fighter *fighter = &round->fighters[place];
    const Fighter *foe = &round->fighters[place == 0 ? 1 : 0];
    bool landed = false;

    for (int i = 0; i < round->strike_count; i++)
        landed |= round->strikes[i].by == fighter && round->strikes[i].landed;
    host->open_map(call, key);
    put_stance(call, &fighter->stance);
    put_roll(call, "offense_roll", &fighter->offense);
    put_roll(call, "defense_roll", &fighter->defense);
    host->put_flag(call, "landed", landed);
    host->put_flag(call, "critical", struck_critically(round, fighter));
    host->put(call, "rounds_away", rounds_away(call, round, fighter));
    if (is_master_of_weapon(call, fighter->stance.who, fighter->stance.weapon))
        host->put_text(call, "reads", maneuvers_text(call, foe->stance.maneuvers));
    host->close(call);
}

void play_round(CampaignCall *call, Round *round)
{
    host->put(call, "seconds", host->rule(call, "combat.round_seconds"));
    announce(call, round);
    host->open_list(call, "blows");
    play_moment(call, round, STRIKES_FIRST);
    play_moment(call, round, STRIKES_TOGETHER);
    play_moment(call, round, STRIKES_LAST);
    host->close(call);
    for (int i = 0; i < round->fighter_count; i++)
        end_round(call, round, &round->fighters[i]);
    put_fighter(call, "character", round, 0);
    put_fighter(call, "foe", round, 1);
    host->open_list(call, "foes");
    for (int i = 1; i < round->fighter_count; i++)
        put_fighter(call, "", round, i);
    host->close(call);
}
