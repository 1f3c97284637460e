/* A skirmish from start to end: who joins and leaves, and what the end of a phase clears. */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

/* The skirmish of the character given as --with, or the only one. Else refuses, and returns 0. */
static CampaignId skirmish_arg(CampaignCall *call)
{
    const CampaignId *running = host->records(call, "skirmish", 0);

    if (host->given(call, "with"))
        return fighter_arg(call, "with").skirmish;
    if (running[0] == 0)
        host->refuse(call, "no skirmish is running; `campaign skirmish start WHO...` begins one");
    else if (running[1] != 0)
        host->refuse(call, "several skirmishes are running; name someone in one with --with WHO");
    return host->failed(call) ? 0 : running[0];
}

void run_skirmish_show(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    host->say(call, "%s", describe_moment(call, skirmish));
    skirmish_show(call, skirmish);
}

/* ---- Joining and leaving ---- */

static bool adr_came_earlier(CampaignCall *call, const CampaignId *list, const CampaignId *who)
{
    for (const CampaignId *earlier = list; earlier != who; earlier++)
        if (host->get(call, *earlier, "adr") == host->get(call, *who, "adr"))
            return true;
    return false;
}

/* Adds the command's characters, rolls off their ties, and returns their names. */
static const char *enlist(CampaignCall *call, CampaignId skirmish)
{
    const CampaignId *newcomers = host->arg_ids(call, "characters");
    const char *names = "";

    if (roster_of(call, skirmish).count + count_ids(newcomers) > MAX_FIGHTERS) {
        host->refuse(call, "a skirmish holds %d characters at most; start a second", MAX_FIGHTERS);
        return names;
    }
    CAMPAIGN_EACH_ID (who, newcomers) {
        if (fighter_of(call, *who).state != 0)
            host->refuse(call,
                         "%s is in a skirmish already; use `campaign skirmish leave` or `end`",
                         host->name(call, *who));
        host->set(call, host->create(call, "combatant", *who, NULL), "skirmish", skirmish);
        names = host->joined(call, names, ", ", host->name(call, *who));
    }
    CAMPAIGN_EACH_ID (who, newcomers)
        if (!adr_came_earlier(call, newcomers, who))
            roll_off(call, skirmish, host->get(call, *who, "adr"));
    return names;
}

void run_skirmish_start(CampaignCall *call)
{
    CampaignId skirmish = host->create(call, "skirmish", 0, NULL);

    host->tell(call, "skirmish.start", "A skirmish begins: %s", enlist(call, skirmish));
    skirmish_show(call, skirmish);
}

void run_skirmish_join(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    host->tell(call, "skirmish.join", "The skirmish is joined by %s", enlist(call, skirmish));
    skirmish_show(call, skirmish);
}

static void discharge(CampaignCall *call, Fighter fighter)
{
    leave_bout(call, fighter);
    forget_parting(call, fighter);
    host->remove(call, fighter.state);
}

static void drop_out(CampaignCall *call, Fighter fighter)
{
    discharge(call, fighter);
    host->tell(call, "skirmish.leave", "%s is out of the skirmish", host->name(call, fighter.who));
}

static void end(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = roster_of(call, skirmish);
    int64_t round = round_of(call, skirmish);

    for (int i = 0; i < roster.count; i++)
        discharge(call, roster.at[i]);
    host->remove(call, skirmish);
    host->tell(call, "skirmish.end", "The skirmish ends in round %" PRId64, round);
}

void run_skirmish_leave(CampaignCall *call)
{
    Fighter fighter = fighter_arg(call, "character");

    if (fighter.state == 0)
        return;
    drop_out(call, fighter);
    if (roster_of(call, fighter.skirmish).count == 0)
        end(call, fighter.skirmish);
}

void run_skirmish_end(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish != 0)
        end(call, skirmish);
}

/* ---- Moving on ---- */

static void clear_phase(CampaignCall *call, Fighter fighter)
{
    static const char *const passing[] = {"action",          "target",        "target_cover",
                                          "moved",           "slowly",        "moved_earlier",
                                          "still_to_sprint", "changed_cover", "earlier_cover",
                                          "was_in_bout",     "dice_spent",    NULL};

    CAMPAIGN_EACH_TEXT (key, passing)
        host->unset(call, fighter.state, *key);
    if (host->get(call, fighter.state, "left_in_phase") <
        host->get(call, fighter.skirmish, "phases_ended"))
        forget_parting(call, fighter);
}

static void end_phase(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = roster_of(call, skirmish);

    for (int i = 0; i < roster.count; i++)
        if (!is_active(call, roster.at[i].who))
            drop_out(call, roster.at[i]);
    roster = roster_of(call, skirmish);
    for (int i = 0; i < roster.count; i++) {
        if (action_is(call, roster.at[i], "declare"))
            host->tell(call, "skirmish.lapse", "%s's declared shot lapses",
                       host->name(call, roster.at[i].who));
        carry_aim(call, roster.at[i]);
    }
    for (int i = 0; i < roster.count; i++)
        clear_phase(call, roster.at[i]);
    end_threading(call, skirmish);
    host->unset(call, skirmish, "deferred");
    host->add(call, skirmish, "phases_ended", 1);
}

static void end_immediate_second(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = roster_of(call, skirmish);

    for (int i = 0; i < roster.count; i++)
        begin_deferred_second(call, roster.at[i]);
    host->set(call, skirmish, "deferred", true);
}

void run_skirmish_next(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    if (in_immediate_second(call, skirmish))
        end_immediate_second(call, skirmish);
    else
        end_phase(call, skirmish);
    if (roster_of(call, skirmish).count == 0) {
        end(call, skirmish);
        return;
    }
    host->tell(call, "skirmish.next", "%s", describe_moment(call, skirmish));
    skirmish_show(call, skirmish);
}
