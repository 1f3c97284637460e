/* Where a skirmish stands, as a table for people, in the JSON result, and as a line of `todo`. */
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

/* ---- Fighters ---- */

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

/* ---- Bouts ---- */

static void put_pairing(CampaignCall *call, CampaignId pairing)
{
    CampaignId holder = host->get(call, pairing, "initiative");

    host->open_map(call, "");
    host->put_text(call, "first", host->name(call, host->get(call, pairing, "first")));
    host->put_text(call, "second", host->name(call, host->get(call, pairing, "second")));
    put_if_any(call, "initiative", holder != 0 ? host->name(call, holder) : "");
    host->put_flag(call, "threaded", host->get(call, pairing, "threaded"));
    host->close(call);
}

static void put_order(CampaignCall *call, const char *key, const Roster *order)
{
    host->open_list(call, key);
    for (int i = 0; i < order->count; i++)
        host->put_text(call, "", host->name(call, order->at[i].who));
    host->close(call);
}

static void say_pairs(CampaignCall *call, CampaignId bout)
{
    int64_t standoffs = host->get(call, bout, "standoffs");
    const char *pairs = "";

    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout))
        pairs = host->joined(
            call, pairs, ", ",
            host->format(call, "%s%s", describe_pairing(call, *pairing),
                         host->get(call, *pairing, "threaded") ? " (out of reach)" : ""));
    if (standoffs > 0)
        pairs = host->joined(call, pairs, ", ",
                             host->counted(call, standoffs, "standoff", "standoffs in a row"));
    host->say(call, "Bout: %s", pairs);
}

static void show_bout(CampaignCall *call, CampaignId bout)
{
    Roster declaring = bout_order(call, bout, true);
    Roster resolving = bout_order(call, bout, false);

    host->open_map(call, "");
    host->put(call, "standoffs", host->get(call, bout, "standoffs"));
    host->open_list(call, "pairs");
    CAMPAIGN_EACH_ID (pairing, pairings_of(call, bout))
        put_pairing(call, *pairing);
    host->close(call);
    put_order(call, "declare_order", &declaring);
    put_order(call, "resolve_order", &resolving);
    host->close(call);
    say_pairs(call, bout);
    /* Between two, the token says it all. */
    if (resolving.count > 2)
        host->say(call, "  They declare as %s, and resolve as %s", roster_names(call, &declaring),
                  roster_names(call, &resolving));
}

/* ---- The whole skirmish ---- */

/* "immediate" or "deferred"; "" where phases are not split. */
static const char *second_of(CampaignCall *call, CampaignId skirmish)
{
    if (!host->rule(call, "skirmish.split_phases"))
        return "";
    return in_immediate_second(call, skirmish) ? "immediate" : "deferred";
}

const char *describe_moment(CampaignCall *call, CampaignId skirmish)
{
    const char *second = second_of(call, skirmish);

    return host->format(call, "Round %" PRId64 ", phase %" PRId64 "%s", round_of(call, skirmish),
                        phase_of(call, skirmish),
                        *second != '\0' ? host->format(call, ", %s second", second) : "");
}

void skirmish_show(CampaignCall *call, CampaignId skirmish)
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
    host->open_list(call, "bouts");
    CAMPAIGN_EACH_ID (bout, host->records(call, "bout", skirmish))
        show_bout(call, *bout);
    host->close(call);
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

    /* Players may not run `skirmish show`: an action, an Aim or a bout could tell of a secret foe.
     */
    host->todo(call, skirmish, host->for_player(call) ? NULL : command,
               "A skirmish is under way: %s", roster_names(call, &roster));
}

void skirmishes_todo(CampaignCall *call)
{
    const CampaignId *running = host->records(call, "skirmish", 0);

    CAMPAIGN_EACH_ID (skirmish, running)
        report(call, *skirmish, running[1] != 0);
}
