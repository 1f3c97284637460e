/*
 * Bouts: who faces whom, who holds each pair's initiative token, and how a fighter gets out. The
 * exchanges of blows are rolled at the table.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

typedef enum { DEFENSIVE, CAUTIOUS, AGGRESSIVE, ORIENTATIONS } Orientation;

static const char *const orientations[ORIENTATIONS] = {"defensive", "cautious", "aggressive"};

CampaignId bout_of(CampaignCall *call, Fighter fighter)
{
    return fighter.state != 0 ? host->get(call, fighter.state, "bout") : 0;
}

bool share_bout(CampaignCall *call, CampaignId a, CampaignId b)
{
    CampaignId bout = bout_of(call, fighter_of(call, a));

    return bout != 0 && bout == bout_of(call, fighter_of(call, b));
}

/* ---- Pairs and their tokens ---- */

static const CampaignId *pairings_of(CampaignCall *call, CampaignId bout)
{
    static const CampaignId none[] = {0};

    return bout != 0 ? host->records(call, "pairing", bout) : none;
}

/* The other character of a pair, or 0 if `who` is not in it. */
static CampaignId foe_in(CampaignCall *call, CampaignId pairing, CampaignId who)
{
    CampaignId first = host->get(call, pairing, "first");
    CampaignId second = host->get(call, pairing, "second");

    if (who == first)
        return second;
    return who == second ? first : 0;
}

int64_t tokens_of(CampaignCall *call, Fighter fighter)
{
    int64_t tokens = 0;

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter)))
        tokens += host->get(call, *pairing, "initiative") == fighter.who;
    return tokens;
}

/* The pair of a fighter and the --target, which may be left out with only one foe. Else refuses. */
static CampaignId pairing_arg(CampaignCall *call, Fighter fighter)
{
    CampaignId target = host->arg(call, "target");
    CampaignId found = 0;
    const char *foes = "";
    int matches = 0;

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter))) {
        CampaignId foe = foe_in(call, *pairing, fighter.who);

        if (foe != 0)
            foes = host->joined(call, foes, ", ", host->name(call, foe));
        if (foe != 0 && (target == 0 || target == foe)) {
            found = *pairing;
            matches++;
        }
    }
    if (matches != 1)
        host->refuse(call, "%s faces %s; name one with --target", host->name(call, fighter.who),
                     foes);
    return matches == 1 ? found : 0;
}

static Orientation orientation_named(CampaignCall *call, const char *name)
{
    for (Orientation known = DEFENSIVE; known < ORIENTATIONS; known++)
        if (campaign_same(name, orientations[known]))
            return known;
    if (*name != '\0')
        host->refuse(call, "there is no orientation '%s'; say aggressive, cautious or defensive",
                     name);
    return CAUTIOUS;
}

static Orientation orientation_of(CampaignCall *call, Fighter fighter)
{
    return orientation_named(call, host->get_text(call, fighter.state, "orientation"));
}

static void orient(CampaignCall *call, Fighter fighter, const char *param)
{
    host->set_text(call, fighter.state, "orientation",
                   orientations[orientation_named(call, key_arg(call, param))]);
}

/* The bolder of a pair starts with its token. Two who are Defensive have none. */
static void deal_token(CampaignCall *call, CampaignId pairing)
{
    Fighter engager = fighter_of(call, host->get(call, pairing, "first"));
    Fighter other = fighter_of(call, host->get(call, pairing, "second"));
    Orientation first = orientation_of(call, engager);
    Orientation second = orientation_of(call, other);
    bool wins_tie = campaign_same(host->rule_text(call, "bout.even_initiative"), "engager") ||
                    !acts_before(call, other, engager);

    if (first == DEFENSIVE && second == DEFENSIVE)
        host->unset(call, pairing, "initiative");
    else
        host->set(call, pairing, "initiative",
                  first > second || (first == second && wins_tie) ? engager.who : other.who);
}

/* "Wren has the initiative over Raider" */
static const char *describe_pairing(CampaignCall *call, CampaignId pairing)
{
    CampaignId holder = host->get(call, pairing, "initiative");

    if (holder != 0)
        return host->format(call, "%s has the initiative over %s", host->name(call, holder),
                            host->name(call, foe_in(call, pairing, holder)));
    return host->format(call, "neither %s nor %s has the initiative",
                        host->name(call, host->get(call, pairing, "first")),
                        host->name(call, host->get(call, pairing, "second")));
}

/* Deals the tokens between a fighter and each foe, and returns the words for them. */
static const char *deal_tokens(CampaignCall *call, Fighter fighter)
{
    const char *dealt = "";

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter))) {
        if (foe_in(call, *pairing, fighter.who) != 0) {
            deal_token(call, *pairing);
            dealt = host->joined(call, dealt, ", ", describe_pairing(call, *pairing));
        }
    }
    return dealt;
}

static void take_token(CampaignCall *call, Fighter fighter, const char *kind, const char *verb)
{
    CampaignId pairing = pairing_arg(call, fighter);

    if (pairing == 0)
        return;

    Fighter foe = fighter_of(call, foe_in(call, pairing, fighter.who));

    if (host->get(call, pairing, "initiative") == fighter.who)
        host->refuse(call, "%s already; name another --target", describe_pairing(call, pairing));
    host->set(call, pairing, "initiative", fighter.who);
    host->unset(call, bout_of(call, fighter), "standoffs");
    if (tokens_of(call, foe) == 0)
        host->unset(call, foe.state, "locking");
    host->tell(call, kind, "%s %s the initiative against %s", host->name(call, fighter.who), verb,
               host->name(call, foe.who));
}

void act_gain(CampaignCall *call, Fighter fighter)
{
    take_token(call, fighter, "bout.gain", "gains");
}

void act_steal(CampaignCall *call, Fighter fighter)
{
    if (tokens_of(call, fighter) > 0 && host->rule(call, "bout.steal_needs_none"))
        host->limit(call, "%s holds a token and so cannot steal one; `gain` books one that is won",
                    host->name(call, fighter.who));
    take_token(call, fighter, "bout.steal", "steals");
}

void act_attack(CampaignCall *call, Fighter fighter)
{
    CampaignId pairing = pairing_arg(call, fighter);

    if (pairing == 0)
        return;
    host->unset(call, bout_of(call, fighter), "standoffs");
    host->tell(call, "bout.attack", "%s attacks %s", host->name(call, fighter.who),
               host->name(call, foe_in(call, pairing, fighter.who)));
}

/* ---- Standoffs ---- */

static bool calls_for_gm(CampaignCall *call, CampaignId bout)
{
    return host->get(call, bout, "standoffs") >= host->rule(call, "bout.standoffs_for_gm");
}

void act_standoff(CampaignCall *call, Fighter fighter)
{
    CampaignId bout = bout_of(call, fighter);
    Roster roster = roster_of(call, fighter.skirmish);

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout))
        host->unset(call, *pairing, "initiative");
    for (int i = 0; i < roster.count; i++) {
        if (bout_of(call, roster.at[i]) == bout) {
            host->set_text(call, roster.at[i].state, "orientation", orientations[DEFENSIVE]);
            host->unset(call, roster.at[i].state, "locking");
        }
    }
    host->add(call, bout, "standoffs", 1);
    host->tell(call, "bout.standoff", "%s's bout is at a standoff (%" PRId64 " in a row): %s",
               host->name(call, fighter.who), host->get(call, bout, "standoffs"),
               calls_for_gm(call, bout) ? "the game master decides who must attack"
                                        : "all orient again");
}

void act_orient(CampaignCall *call, Fighter fighter)
{
    if (!host->given(call, "orientation"))
        host->refuse(call, "no orientation is given; give --orientation");
    if (host->get(call, bout_of(call, fighter), "standoffs") == 0)
        host->limit(call, "%s's bout is not at a standoff; `gain` or `steal` moves a token",
                    host->name(call, fighter.who));
    orient(call, fighter, "orientation");

    const char *tokens = deal_tokens(call, fighter);

    host->tell(call, "bout.orient", "%s turns %s: %s", host->name(call, fighter.who),
               orientations[orientation_of(call, fighter)], tokens);
}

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

static void step_out(CampaignCall *call, Fighter fighter)
{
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

/* ---- Showing bouts ---- */

static void show_pairing(CampaignCall *call, CampaignId pairing)
{
    CampaignId holder = host->get(call, pairing, "initiative");

    host->open_map(call, "");
    host->put_text(call, "first", host->name(call, host->get(call, pairing, "first")));
    host->put_text(call, "second", host->name(call, host->get(call, pairing, "second")));
    put_if_any(call, "initiative", holder != 0 ? host->name(call, holder) : "");
    host->close(call);
}

void bouts_show(CampaignCall *call, CampaignId skirmish)
{
    host->open_list(call, "bouts");
    CAMPAIGN_EACH_ID (bout, host->records(call, "bout", skirmish)) {
        int64_t standoffs = host->get(call, *bout, "standoffs");
        const char *pairs = "";

        host->open_map(call, "");
        host->put(call, "standoffs", standoffs);
        host->open_list(call, "pairs");
        CAMPAIGN_EACH_ID (pairing, pairings_of(call, *bout)) {
            show_pairing(call, *pairing);
            pairs = host->joined(call, pairs, ", ", describe_pairing(call, *pairing));
        }
        host->close(call);
        host->close(call);
        if (standoffs > 0)
            pairs = host->joined(call, pairs, ", ",
                                 host->counted(call, standoffs, "standoff", "standoffs in a row"));
        host->say(call, "Bout: %s", pairs);
    }
    host->close(call);
}

void bouts_todo(CampaignCall *call)
{
    CAMPAIGN_EACH_ID (bout, host->records(call, "bout", 0)) {
        if (!calls_for_gm(call, *bout))
            continue;

        CampaignId pairing = pairings_of(call, *bout)[0];
        CampaignId first = host->get(call, pairing, "first");

        host->todo(
            call, first, "skirmish act WHO gain --target FOE",
            "%s and %s have had %s in a row: test WIL to see who must attack",
            host->name(call, first), host->name(call, foe_in(call, pairing, first)),
            host->counted(call, host->get(call, *bout, "standoffs"), "standoff", "standoffs"));
    }
}
