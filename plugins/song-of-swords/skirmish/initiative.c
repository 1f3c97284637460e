/*
 * Initiative in a bout: how each pair's token is dealt, won and stolen, and the standoffs that come
 * when nobody attacks. The maneuvers are rolled at the table, and these actions book their outcome.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

typedef enum { DEFENSIVE, CAUTIOUS, AGGRESSIVE, ORIENTATIONS } Orientation;

static const char *const orientations[ORIENTATIONS] = {"defensive", "cautious", "aggressive"};

int64_t tokens_of(CampaignCall *call, Fighter fighter)
{
    int64_t tokens = 0;

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout_of(call, fighter)))
        tokens += host->get(call, *pairing, "initiative") == fighter.who;
    return tokens;
}

/* ---- Dealing tokens ---- */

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

void orient(CampaignCall *call, Fighter fighter, const char *param)
{
    host->set_text(call, fighter.state, "orientation",
                   orientations[orientation_named(call, key_arg(call, param))]);
}

/* One who is Defensive cannot start with a token. That Aggressive beats Cautious is our ruling. */
static Orientation claim_to_token(CampaignCall *call, Fighter fighter)
{
    Orientation orientation = orientation_of(call, fighter);

    return orientation == AGGRESSIVE && !host->rule(call, "bout.bolder_has_token") ? CAUTIOUS
                                                                                   : orientation;
}

static void deal_token(CampaignCall *call, CampaignId pairing)
{
    Fighter engager = fighter_of(call, host->get(call, pairing, "first"));
    Fighter other = fighter_of(call, host->get(call, pairing, "second"));
    Orientation first = claim_to_token(call, engager);
    Orientation second = claim_to_token(call, other);
    bool wins_tie = host->rule_is(call, "bout.even_initiative", "engager") ||
                    !acts_before(call, other, engager);

    if (first == DEFENSIVE && second == DEFENSIVE)
        host->unset(call, pairing, "initiative");
    else
        host->set(call, pairing, "initiative",
                  first > second || (first == second && wins_tie) ? engager.who : other.who);
}

const char *describe_pairing(CampaignCall *call, CampaignId pairing)
{
    CampaignId holder = host->get(call, pairing, "initiative");

    if (holder != 0)
        return host->format(call, "%s has the initiative over %s", host->name(call, holder),
                            host->name(call, foe_in(call, pairing, holder)));
    return host->format(call, "neither %s nor %s has the initiative",
                        host->name(call, host->get(call, pairing, "first")),
                        host->name(call, host->get(call, pairing, "second")));
}

const char *deal_tokens(CampaignCall *call, Fighter fighter)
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

/* ---- Winning tokens ---- */

static void take_tokens(CampaignCall *call, Fighter fighter, const char *kind, const char *verb)
{
    Roster foes = foes_arg(call, fighter);

    for (int i = 0; i < foes.count; i++) {
        CampaignId pairing = pairing_of(call, fighter, foes.at[i].who);

        if (host->get(call, pairing, "initiative") == fighter.who)
            host->refuse(call, "%s already; name another --target",
                         describe_pairing(call, pairing));
        host->set(call, pairing, "initiative", fighter.who);
        if (tokens_of(call, foes.at[i]) == 0)
            host->unset(call, foes.at[i].state, "locking");
    }
    host->unset(call, bout_of(call, fighter), "standoffs");
    host->tell(call, kind, "%s %s the initiative against %s", host->name(call, fighter.who), verb,
               roster_names(call, &foes));
}

void act_gain(CampaignCall *call, Fighter fighter)
{
    take_tokens(call, fighter, "bout.gain", "gains");
}

void act_steal(CampaignCall *call, Fighter fighter)
{
    if (tokens_of(call, fighter) > 0 && host->rule(call, "bout.steal_needs_none"))
        host->limit(call, "%s holds a token and so cannot steal one; `gain` books one that is won",
                    host->name(call, fighter.who));
    take_tokens(call, fighter, "bout.steal", "steals");
}

/* Those who hold a token come before those who hold none. Within each of the two, maneuvers are
 * resolved in ADR order and declared in its reverse. */
Roster bout_order(CampaignCall *call, CampaignId bout, bool declaring)
{
    Roster everyone = roster_of(call, owner_of(call, bout));
    Roster order = {0};

    for (int with_token = 1; with_token >= 0; with_token--) {
        for (int i = 0; i < everyone.count; i++) {
            Fighter fighter = everyone.at[declaring ? everyone.count - 1 - i : i];

            if (bout_of(call, fighter) == bout && (tokens_of(call, fighter) > 0) == with_token)
                order.at[order.count++] = fighter;
        }
    }
    return order;
}

/* ---- Attacks ---- */

void act_attack(CampaignCall *call, Fighter fighter)
{
    Roster foes = foes_arg(call, fighter);

    host->unset(call, bout_of(call, fighter), "standoffs");
    host->tell(call, "bout.attack", "%s attacks %s", host->name(call, fighter.who),
               roster_names(call, &foes));
}

int64_t dice_spent_in_bout(CampaignCall *call, CampaignId who)
{
    Fighter fighter = fighter_of(call, who);

    return fighter.state != 0 ? host->get(call, fighter.state, "dice_spent") : 0;
}

void bout_spend_shot(CampaignCall *call, CampaignId shooter, CampaignId target, int64_t dice)
{
    Fighter fighter = fighter_of(call, shooter);

    if (fighter.state == 0)
        return;
    if (pairing_of(call, fighter, target) == 0)
        host->limit(call, "%s does not face %s in a bout; engage first, or use `campaign shoot`",
                    host->name(call, shooter), host->name(call, target));
    else
        host->unset(call, bout_of(call, fighter), "standoffs");
    check_reach(call, fighter, target);
    host->add(call, fighter.state, "dice_spent", dice);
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

void standoffs_todo(CampaignCall *call)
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
