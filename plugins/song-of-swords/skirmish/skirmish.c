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

/* ---- Secret fighters ---- */

static int count_secret(CampaignCall *call, const Roster *roster)
{
    int count = 0;

    for (int i = 0; i < roster->count; i++)
        count += host->is_secret(call, roster->at[i].who);
    return count;
}

/*
 * Prepares for an event about the skirmish as a whole, which players should read as long as they
 * know someone in it. The changes so far to secret fighters would hide that event, so they become a
 * silent one. Where every fighter is secret, reading their names hides the coming event instead.
 */
static void keep_secrets_apart(CampaignCall *call, const Roster *roster, const char *kind)
{
    int secret = count_secret(call, roster);

    if (secret == roster->count)
        roster_names(call, roster);
    else if (secret > 0)
        host->tell(call, kind, "%s", "");
}

/* ---- Joining and leaving ---- */

static bool adr_came_earlier(CampaignCall *call, const CampaignId *list, const CampaignId *who)
{
    for (const CampaignId *earlier = list; earlier != who; earlier++)
        if (host->get(call, *earlier, "adr") == host->get(call, *who, "adr"))
            return true;
    return false;
}

/* Adds those of the newcomers who are secret, or those who are not, and returns their names. */
static const char *add_fighters(CampaignCall *call, CampaignId skirmish,
                                const CampaignId *newcomers, bool secret)
{
    const char *names = "";

    CAMPAIGN_EACH_ID (who, newcomers) {
        if (host->is_secret(call, *who) != secret)
            continue;
        if (fighter_of(call, *who).state != 0)
            host->refuse(call,
                         "%s is in a skirmish already; use `campaign skirmish leave` or `end`",
                         host->name(call, *who));
        /* Named for a secret skirmish, the record is as secret, and so is all that changes it. */
        const char *name = host->is_secret(call, skirmish)
                               ? host->format(call, "part in the %s", host->name(call, skirmish))
                               : NULL;

        host->set(call, host->create(call, "combatant", *who, name), "skirmish", skirmish);
    }
    CAMPAIGN_EACH_ID (who, newcomers)
        if (host->is_secret(call, *who) == secret)
            names = host->joined(call, names, ", ", host->name(call, *who));
    return names;
}

#define JOINED "The skirmish is joined by"

/* Adds the command's characters and rolls off their ties, in an event of that kind that opens with
 * those words. Secret ones who come with others join in an event of their own. */
static void enlist(CampaignCall *call, CampaignId skirmish, const char *kind, const char *words)
{
    const CampaignId *newcomers = host->arg_ids(call, "characters");
    bool any_secret = false;

    if (roster_of(call, skirmish).count + count_ids(newcomers) > MAX_FIGHTERS) {
        host->refuse(call, "a skirmish holds %d characters at most; start a second", MAX_FIGHTERS);
        return;
    }
    CAMPAIGN_EACH_ID (who, newcomers)
        any_secret = any_secret || host->is_secret(call, *who);

    const char *names = add_fighters(call, skirmish, newcomers, false);

    if (any_secret && *names != '\0') {
        host->tell(call, kind, "%s %s", words, names);
        kind = "skirmish.join";
        words = JOINED;
    }
    if (any_secret)
        names = add_fighters(call, skirmish, newcomers, true);
    CAMPAIGN_EACH_ID (who, newcomers)
        if (!adr_came_earlier(call, newcomers, who))
            roll_off(call, skirmish, host->get(call, *who, "adr"));
    host->tell(call, kind, "%s %s", words, names);
}

void run_skirmish_start(CampaignCall *call)
{
    CampaignId skirmish =
        host->create(call, "skirmish", 0, host->in_secret(call) ? "skirmish" : NULL);

    enlist(call, skirmish, "skirmish.start", "A skirmish begins:");
    skirmish_show(call, skirmish);
}

void run_skirmish_join(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    enlist(call, skirmish, "skirmish.join", JOINED);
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
    keep_secrets_apart(call, &roster, "skirmish.end");
    host->remove(call, skirmish);
    host->tell(call, "skirmish.end", "The skirmish ends in round %" PRId64, round);
}

void run_skirmish_leave(CampaignCall *call)
{
    Fighter fighter = fighter_arg(call, "character");

    if (fighter.state == 0)
        return;
    drop_out(call, fighter);
    if (roster_of(call, fighter.skirmish).count > 0)
        return;
    keep_secrets_apart(call, &(Roster){.count = 1, .at = {fighter}}, "skirmish.end");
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
    Roster began = roster_of(call, skirmish);

    for (int i = 0; i < began.count; i++)
        if (!is_active(call, began.at[i].who))
            drop_out(call, began.at[i]);

    Roster roster = roster_of(call, skirmish);

    for (int i = 0; i < roster.count; i++) {
        if (action_is(call, roster.at[i], "declare"))
            host->tell(call, "skirmish.lapse", "%s's declared shot lapses",
                       host->name(call, roster.at[i].who));
        carry_aim(call, roster.at[i]);
    }
    for (int i = 0; i < roster.count; i++)
        clear_phase(call, roster.at[i]);
    end_threading(call, skirmish);
    keep_secrets_apart(call, &began, "skirmish.next");
    host->unset(call, skirmish, "deferred");
    host->add(call, skirmish, "phases_ended", 1);
}

static void end_immediate_second(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = roster_of(call, skirmish);

    for (int i = 0; i < roster.count; i++)
        begin_deferred_second(call, roster.at[i]);
    keep_secrets_apart(call, &roster, "skirmish.next");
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
