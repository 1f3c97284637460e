/* A skirmish from start to end: who joins and leaves, how it is shown, and what a phase's end
 * clears. */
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

static int64_t round_of(CampaignCall *call, CampaignId skirmish)
{
    return host->get(call, skirmish, "phases_ended") /
               campaign_max(1, host->rule(call, "skirmish.phases")) +
           1;
}

/* "immediate" or "deferred"; "" where phases are not split. */
static const char *second_of(CampaignCall *call, CampaignId skirmish)
{
    if (!host->rule(call, "skirmish.split_phases"))
        return "";
    return in_immediate_second(call, skirmish) ? "immediate" : "deferred";
}

static const char *describe_moment(CampaignCall *call, CampaignId skirmish)
{
    const char *second = second_of(call, skirmish);

    return host->format(call, "Round %" PRId64 ", phase %" PRId64 "%s", round_of(call, skirmish),
                        phase_of(call, skirmish),
                        *second != '\0' ? host->format(call, ", %s second", second) : "");
}

/* ---- Showing it ---- */

static const char *name_at(CampaignCall *call, Fighter fighter, const char *key)
{
    CampaignId who = host->get(call, fighter.state, key);

    return who != 0 ? host->name(call, who) : "";
}

static const char *describe_action(CampaignCall *call, Fighter fighter)
{
    const char *action = host->words(call, host->get_text(call, fighter.state, "action"));
    const char *target = name_at(call, fighter, "target");

    if (!is_active(call, fighter.who))
        return host->get_text(call, fighter.who, "status");
    if (*action == '\0')
        return adr_may_act(call, fighter) ? "-" : "(ADR too low)";
    if (action_is(call, fighter, "declare"))
        return host->format(call, "will shoot %s", target);
    return *target != '\0' ? host->format(call, "%s %s", action, target) : action;
}

static const char *note_if(CampaignCall *call, const char *notes, bool holds, const char *note)
{
    return holds ? host->joined(call, notes, ", ", note) : notes;
}

static const char *const pace_names[] = {"still", "moving", "sprinting", "charging"};

static const char *describe_cover(CampaignCall *call, Fighter fighter)
{
    const char *cover = cover_of(call, fighter);

    if (*cover == '\0')
        return "";
    if (campaign_same(cover, OUT_OF_SIGHT))
        return "out of sight";
    return host->format(
        call, "%s cover%s", host->words(call, cover),
        campaign_same(cover, cover_that_counts(call, fighter)) ? "" : " from the next phase");
}

static const char *describe_state(CampaignCall *call, Fighter fighter)
{
    int64_t aim = host->get(call, fighter.state, "aim");
    const char *aimed_at = name_at(call, fighter, "aim_target");
    const char *left_by = left_bout_by(call, fighter);
    Pace pace = pace_of(call, fighter);
    const char *notes = "";

    notes = note_if(call, notes, aim > 0 && *aimed_at == '\0', "Aim at an area");
    notes = note_if(call, notes, *aimed_at != '\0',
                    host->format(call, "Aim %" PRId64 " at %s", aim, aimed_at));
    notes = note_if(call, notes, host->get(call, fighter.state, "covering_fire"), "Covering Fire");
    notes = note_if(call, notes, pace != PACE_STILL, pace_names[pace]);
    notes = host->joined(call, notes, ", ", describe_cover(call, fighter));
    notes = note_if(call, notes, bout_of(call, fighter) != 0, "in a bout");
    notes = note_if(call, notes, host->get(call, fighter.state, "locking"), "locking");
    return note_if(call, notes, *left_by != '\0',
                   campaign_same(left_by, "flee") ? "has just fled" : "has just disengaged");
}

static void show_fighter(CampaignCall *call, Fighter fighter)
{
    int64_t moved =
        host->get(call, fighter.state, "moved") + host->get(call, fighter.state, "moved_earlier");

    host->open_map(call, "");
    host->put_text(call, "name", host->name(call, fighter.who));
    host->put(call, "adr", host->get(call, fighter.who, "adr"));
    host->put_flag(call, "may_act", adr_may_act(call, fighter));
    put_if_any(call, "action", host->get_text(call, fighter.state, "action"));
    put_if_any(call, "target", name_at(call, fighter, "target"));
    host->put(call, "aim", host->get(call, fighter.state, "aim"));
    put_if_any(call, "aim_target", name_at(call, fighter, "aim_target"));
    host->put_flag(call, "covering_fire", host->get(call, fighter.state, "covering_fire"));
    host->put_real(call, "yards", (double)moved / YARD);
    host->put_text(call, "pace", pace_names[pace_of(call, fighter)]);
    put_if_any(call, "cover", cover_of(call, fighter));
    host->put_flag(call, "in_bout", bout_of(call, fighter) != 0);
    host->put(call, "tokens", tokens_of(call, fighter));
    host->put_flag(call, "locking", host->get(call, fighter.state, "locking"));
    put_if_any(call, "left_bout_by", left_bout_by(call, fighter));
    put_if_any(call, "cover_that_counts", cover_that_counts(call, fighter));
    host->close(call);
    host->say(call, "%s\t%" PRId64 "\t%s\t%s\t%s", host->name(call, fighter.who),
              host->get(call, fighter.who, "adr"), describe_action(call, fighter),
              moved > 0 ? yards_text(call, moved) : "-", describe_state(call, fighter));
}

static void show(CampaignCall *call, CampaignId skirmish)
{
    Roster roster = roster_of(call, skirmish);

    host->put(call, "round", round_of(call, skirmish));
    host->put(call, "phase", phase_of(call, skirmish));
    put_if_any(call, "second", second_of(call, skirmish));
    host->say(call, "Who\tADR\tAction\tMoved\tState");
    host->open_list(call, "combatants");
    for (int i = 0; i < roster.count; i++)
        show_fighter(call, roster.at[i]);
    host->close(call);
    bouts_show(call, skirmish);
}

void run_skirmish_show(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    host->say(call, "%s", describe_moment(call, skirmish));
    show(call, skirmish);
}

/* The sentence leaves out the phase, or each `skirmish next` would announce it as news. */
static void report(CampaignCall *call, CampaignId skirmish, bool one_of_several)
{
    Roster roster = roster_of(call, skirmish);

    /* For a player, all of its fighters may be secret. */
    if (roster.count == 0)
        return;
    const char *command = one_of_several ? host->format(call, "skirmish show --with %s",
                                                        host->name_word(call, roster.at[0].who))
                                         : "skirmish show";

    /* That is not for players: anyone's action, Aim or bout could tell of a secret foe. */
    host->todo(call, skirmish, host->for_player(call) ? NULL : command,
               "A skirmish is under way: %s", roster_names(call, &roster));
}

void skirmishes_todo(CampaignCall *call)
{
    const CampaignId *running = host->records(call, "skirmish", 0);

    CAMPAIGN_EACH_ID (skirmish, running)
        report(call, *skirmish, running[1] != 0);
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
    show(call, skirmish);
}

void run_skirmish_join(CampaignCall *call)
{
    CampaignId skirmish = skirmish_arg(call);

    if (skirmish == 0)
        return;
    host->tell(call, "skirmish.join", "The skirmish is joined by %s", enlist(call, skirmish));
    show(call, skirmish);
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
    show(call, skirmish);
}
