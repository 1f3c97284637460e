/* Who is in a skirmish, in what order, and who may act now. */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

Fighter fighter_of(CampaignCall *call, CampaignId who)
{
    CampaignId state = who != 0 ? host->records(call, "combatant", who)[0] : 0;

    return (Fighter){who, state, state != 0 ? host->get(call, state, "skirmish") : 0};
}

Fighter fighter_arg(CampaignCall *call, const char *param)
{
    Fighter fighter = fighter_of(call, host->arg(call, param));

    if (fighter.state == 0)
        host->refuse(call, "%s is in no skirmish; use `campaign skirmish start` or `join`",
                     host->name(call, fighter.who));
    return fighter;
}

Fighter target_arg(CampaignCall *call, Fighter actor)
{
    Fighter target = fighter_of(call, host->arg_ids(call, "target")[0]);

    if (target.who == 0 || target.who == actor.who)
        host->refuse(call, "that action needs another character as its target; give --target WHO");
    else if (target.skirmish != actor.skirmish)
        host->refuse(call, "%s is not in this skirmish; use `campaign skirmish join`",
                     host->name(call, target.who));
    return host->failed(call) ? (Fighter){0} : target;
}

/* ---- Order ---- */

static bool goes_first(CampaignCall *call, Fighter fighter)
{
    return *left_bout_by(call, fighter) != '\0' && host->rule(call, "after_bout.acts_first") &&
           host->get(call, fighter.state, "left_in_phase") <
               host->get(call, fighter.skirmish, "phases_ended");
}

bool acts_before(CampaignCall *call, Fighter a, Fighter b)
{
    int64_t lead = goes_first(call, a) - goes_first(call, b);

    if (lead == 0)
        lead = host->get(call, a.who, "adr") - host->get(call, b.who, "adr");
    if (lead == 0)
        lead = host->get(call, a.state, "roll_off") - host->get(call, b.state, "roll_off");
    return lead > 0;
}

/* In the order in which they joined. */
static Roster members_of(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = {0};

    CAMPAIGN_EACH_ID (state, host->records(call, "combatant", 0))
        if (host->get(call, *state, "skirmish") == skirmish && roster.count < MAX_FIGHTERS)
            roster.at[roster.count++] = (Fighter){owner_of(call, *state), *state, skirmish};
    return roster;
}

Roster roster_of(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = members_of(call, skirmish);

    for (int sorted = 1; sorted < roster.count; sorted++) {
        Fighter next = roster.at[sorted];
        int place = sorted;

        for (; place > 0 && acts_before(call, next, roster.at[place - 1]); place--)
            roster.at[place] = roster.at[place - 1];
        roster.at[place] = next;
    }
    return roster;
}

const char *roster_names(CampaignCall *call, const Roster *roster)
{
    const char *names = "";

    for (int i = 0; i < roster->count; i++)
        names = host->joined(call, names, ", ", host->name(call, roster->at[i].who));
    return names;
}

static bool is_tied(const int64_t *scores, int count, int index)
{
    for (int other = 0; other < count; other++)
        if (other != index && scores[other] == scores[index])
            return true;
    return false;
}

/* Each fighter's rolls are the digits of one score, the first roll highest. A reroll therefore
 * settles a tie without changing anyone's place against those who were not in that tie. */
void roll_off(CampaignCall *call, CampaignId skirmish, int64_t adr)
{
    Roster everyone = members_of(call, skirmish);
    Roster level = {0};
    int64_t scores[MAX_FIGHTERS] = {0};

    for (int i = 0; i < everyone.count; i++)
        if (host->get(call, everyone.at[i].who, "adr") == adr)
            level.at[level.count++] = everyone.at[i];
    for (int64_t digit = 100000000000000; digit > 0; digit /= D10) {
        bool tied[MAX_FIGHTERS] = {false};

        for (int i = 0; i < level.count; i++)
            tied[i] = is_tied(scores, level.count, i);
        for (int i = 0; i < level.count; i++) {
            if (!tied[i])
                continue;

            const char *purpose =
                host->format(call, "%s's roll-off", host->name(call, level.at[i].who));

            scores[i] += digit * (host->roll(call, 1, D10, purpose, NULL) - 1);
        }
    }
    for (int i = 0; i < level.count; i++)
        host->set(call, level.at[i].state, "roll_off", scores[i]);
}

/* ---- Phases ---- */

int64_t round_of(CampaignCall *call, CampaignId skirmish)
{
    return host->get(call, skirmish, "phases_ended") / host->rule(call, "skirmish.phases") + 1;
}

int64_t phase_of(CampaignCall *call, CampaignId skirmish)
{
    return host->get(call, skirmish, "phases_ended") % host->rule(call, "skirmish.phases") + 1;
}

bool in_immediate_second(CampaignCall *call, CampaignId skirmish)
{
    return host->rule(call, "skirmish.split_phases") && !host->get(call, skirmish, "deferred");
}

bool adr_may_act(CampaignCall *call, Fighter fighter)
{
    const char *phase = host->format(call, "%" PRId64, phase_of(call, fighter.skirmish));

    return host->get(call, fighter.who, "adr") >= cell(call, "phase", phase, "min_adr");
}

const char *left_bout_by(CampaignCall *call, Fighter fighter)
{
    return host->get_text(call, fighter.state, "left_by");
}

bool has_parted(CampaignCall *call, Fighter leaver, Fighter foe)
{
    CAMPAIGN_EACH_ID (parting, host->records(call, "parting", leaver.who))
        if (host->get(call, *parting, "foe") == foe.who)
            return true;
    return false;
}

/* ---- Turns ---- */

bool action_is(CampaignCall *call, Fighter fighter, const char *action)
{
    return campaign_same(host->get_text(call, fighter.state, "action"), action);
}

static bool has_had_turn(CampaignCall *call, Fighter fighter)
{
    return !action_is(call, fighter, "") || host->has(call, fighter.state, "moved") ||
           host->get(call, fighter.state, "changed_cover") ||
           host->get(call, fighter.skirmish, "deferred") || !is_active(call, fighter.who) ||
           bout_of(call, fighter) != 0;
}

void check_turn(CampaignCall *call, Fighter fighter)
{
    if (bout_of(call, fighter) != 0)
        host->limit(call, "%s is in a bout; disengage or flee first",
                    host->name(call, fighter.who));
    if (goes_first(call, fighter))
        return;
    CAMPAIGN_EACH_ID (parting, host->records(call, "parting", 0)) {
        Fighter leaver = fighter_of(call, owner_of(call, *parting));

        if (host->get(call, *parting, "foe") == fighter.who && goes_first(call, leaver) &&
            !has_had_turn(call, leaver))
            host->limit(call, "%s left the bout and goes first; have them act, move or wait",
                        host->name(call, leaver.who));
    }
}

void drop_aim(CampaignCall *call, Fighter fighter)
{
    host->unset(call, fighter.state, "aim");
    host->unset(call, fighter.state, "aim_target");
}

void take_action(CampaignCall *call, Fighter fighter, const char *action, bool any_phase)
{
    check_turn(call, fighter);
    if (!action_is(call, fighter, "") && !action_is(call, fighter, "wait"))
        host->limit(call, "%s has acted in this phase; `campaign skirmish next` moves on",
                    host->name(call, fighter.who));
    if (!any_phase && !adr_may_act(call, fighter))
        host->limit(call, "%s's ADR is too low to act in phase %" PRId64 "; move, or wait",
                    host->name(call, fighter.who), phase_of(call, fighter.skirmish));
    host->set_text(call, fighter.state, "action", action);

    bool keeps_watch = campaign_same(action, "aim") || campaign_same(action, "declare") ||
                       campaign_same(action, "covering_fire");

    if (!keeps_watch)
        drop_aim(call, fighter);
    if (!campaign_same(action, "declare"))
        host->unset(call, fighter.state, "covering_fire");
}
