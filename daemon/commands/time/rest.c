/* Rests, which pass a fixed time at once. */
#include "daemon/dispatch/command.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/clock.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/pace.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/absence.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/world/condition.h"

/* A restful activity waits during a rest, or the same days would heal twice. */
static void suspend_restful_activity(Call *call, Id character, int64_t seconds)
{
    Id activity = activity_of(call, character);
    const Declaration *kind = record_declaration(call, activity);

    if (kind && kind->restful)
        activity_delay(call, activity, seconds);
}

static void pass_time(Call *call, const Id *characters, int64_t from, int64_t to)
{
    bool away = from > call->now;

    EACH_ID (character, characters) {
        if (away)
            absence_extend(call, character, to);
        else
            suspend_restful_activity(call, character, to - from);
    }
    call->transaction.ahead = away ? to - call->now : 0;
    if (!away)
        clock_advance(call, to, NULL, NULL);
}

static void end_rest(Call *call, Id character, const Declaration *rest)
{
    record_mention(call, character);
    call->transaction.event_kind = "rest";
    RUN_HOOK_FOR(call, hearers_only(rest->add_on), MAY_WRITE, rest_end, character, rest->name);
    if (call->transaction.event_kind)
        tell(call, "rest", "%s rests (%s)%s", record_name(call, character), rest->name,
             party_date_clause(call));
    call->transaction.event_kind = NULL;
    RUN_HOOK_FOR(call, hearers_besides(rest->add_on), MAY_WRITE, rest_end, character, rest->name);
    counters_refill(call, character, rest->name);
    conditions_end_with_rest(call, character, rest->name);
}

static void show_time_passed(Call *call)
{
    view_styled(call, "dim", 0, "%s %s",
                call->transaction.ahead ? "They are away until" : "It is now",
                time_text(call, local_now(call)));
    if (!call->transaction.ahead && pace_runs(call))
        view_styled(call, "dim", 0,
                    "That moved the paced clock for everyone; to leave it alone, use "
                    "`campaign advance --for` first, or --no-advance");
}

/* The characters rest together. It moves the clock once if `advance`, or their own time if they
 * are ahead of the world. */
static void rest_take(Call *call, const Id *characters, const Declaration *rest, bool advance)
{
    const char *key = call_format(call, "rest.%s.duration", rest->name);
    const char *duration = rulebook_rule(call_rulebook(call), key).text;
    int64_t from = party_time(call, characters);

    if (advance && duration)
        absence_warn_of_mixing(call, characters, "this rest sends");
    call->transaction.ahead = from - call->now;
    EACH_ID (character, characters) {
        RUN_HOOK_FOR(call, hearers_of(rest), MAY_WRITE, rest_begin, character, rest->name);
        journal_flush(call);
    }
    if (advance && duration)
        pass_time(call, characters, from, time_after(call, from, duration, 1));
    EACH_ID (character, characters)
        if (character_is_active(call, character) || call->transaction.entry.forced)
            end_rest(call, character, rest);
    journal_settle(call);
    if (local_now(call) != from)
        show_time_passed(call);
    call->transaction.ahead = 0;
}

static void rest(Call *call)
{
    const Declaration *kind =
        declaration_choose(call, call_rulebook(call)->rests, "rest", arg_text(call, "kind"));

    if (kind)
        rest_take(call, arg_ids(call, "characters"), kind, !arg_number(call, "no_advance"));
    put_date(call, call->output->result, call->now);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("rest", rest, GRANTABLE,
                     PARAMS(ARGUMENT("kind", CAMPAIGN_NAME, "a rest from `downtime list`"),
                            ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who"),
                            OPTION("no_advance", CAMPAIGN_FLAG, "leave the clock where it is")),
                     "Rest together, moving the clock once", "rest week @party"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(rest_commands, "Time", commands);
