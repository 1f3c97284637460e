#include "daemon/kinds/forecast/awards.h"

#include "common/limits.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/rehearsal.h"
#include "daemon/engine/journal/story.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/session.h"

#define AWARD_EVENT "xp.award"

enum {
    SESSIONS_SEARCHED = 50, /* for those that the character was at */
    MOST_AWARDS_READ = 10000,
    MOST_LEVELS = 200,
    TRIAL_AWARD = 1000, /* where there is none to go by, to learn whether awards would help */
    NOT_REACHED = -1,
};

/* ---- What has been awarded ---- */

/* The sum of a character's awards that a filter finds, among those of its game session or of none.
 */
static int64_t sum_awards(Call *call, Id character, EventFilter filter)
{
    int64_t sum = 0;

    filter.kind = AWARD_EVENT;

    g_auto(Story) story = story_begin(call, filter, MOST_AWARDS_READ);

    while (story_next(&story))
        if (*(const Id *)story.event->mentions->data == character &&
            story.event->session == filter.session && (filter.session || !story.event->past))
            sum = CLAMP(sum + story.event->amount, -LIMIT_NUMBER, LIMIT_NUMBER);
    return sum;
}

/* Many tables make their awards after the game session has ended, so those count too. */
static int64_t awarded_outside_sessions(Call *call, Id character, Id since)
{
    g_autoptr(Entry) first =
        store_entry(call_store(call), value_number(call, since, KEY_FIRST_ENTRY));

    if (!first)
        return 0;
    return sum_awards(call, character,
                      (EventFilter){.after = first->first_event, .mentions = character});
}

static void look_at_recent_sessions(Call *call, Id character, Estimate *estimate)
{
    Id oldest = 0;

    EACH_ID (session, records_newest(call, KIND_SESSION, INT64_MAX, SESSIONS_SEARCHED)) {
        if (estimate->sessions_seen == RECENT_SESSIONS || value_has(call, session, KEY_OPEN) ||
            !session_has(call, session, character))
            continue;
        estimate->sessions_seen++;
        estimate->awarded += sum_awards(
            call, character, (EventFilter){.session = value_number(call, session, KEY_NUMBER)});
        oldest = session;
    }
    if (oldest)
        estimate->awarded += awarded_outside_sessions(call, character, oldest);
}

/* ---- Going on so ---- */

static bool may_take_level(Call *run, Id character)
{
    Call *rehearsal = rehearsal_begin(run, run->viewer, false);

    RUN_HOOK(rehearsal, MAY_WRITE, level_up, character);

    g_autoptr(GError) refusal = rehearsal_end(rehearsal);

    return !refusal;
}

/* Takes the levels that the rules allow, up to *levels_left of them, until the goal is met. */
static bool meets_with_levels(Call *run, const Goal *goal, int *levels_left)
{
    while (!goal_is_met(run, goal)) {
        if (*levels_left == 0 || call_failed(run) || !may_take_level(run, goal->record))
            return false;
        --*levels_left;
        RUN_HOOK(run, MAY_WRITE, level_up, goal->record);
        journal_settle(run);
    }
    return true;
}

/* After how many game sessions the goal is met, where each `per` of them award `amount` in all. */
static int64_t sessions_needed(Future *future, const Goal *goal, int64_t amount, int64_t per,
                               int levels)
{
    Call *run = future_begin_run(future, NULL);
    int64_t sessions = 0;
    int64_t carried = 0;
    bool met;

    while (!(met = meets_with_levels(run, goal, &levels)) && sessions < MOST_SESSIONS_AHEAD &&
           call_rulebook(run)->xp_key && !call_failed(run) && !call_failed(future->present)) {
        carried += amount;
        if (carried >= per)
            character_award(run, goal->record, carried / per, NULL);
        carried %= per;
        journal_settle(run);
        call_pulse(future->present, "Looking ahead", ++sessions, MOST_SESSIONS_AHEAD);
    }

    /* Rules that refuse an award have only answered the question. */
    g_autoptr(GError) refusal = journal_take_back_refusal(run);

    future_end_run(future, run);
    return met && !refusal ? sessions : NOT_REACHED;
}

Estimate awards_estimate(Future *future, const Goal *goal)
{
    Call *call = future->present;
    Estimate estimate = {0};

    if (!record_is(call, goal->record, KIND_CHARACTER) || !character_is_active(call, goal->record))
        return estimate;
    look_at_recent_sessions(call, goal->record, &estimate);

    bool seen = estimate.awarded > 0;
    int64_t amount = seen ? estimate.awarded : TRIAL_AWARD;
    int64_t per = seen ? estimate.sessions_seen : 1;

    /* A level may use up what is being saved, so levels are taken only if the goal needs them. */
    estimate.sessions = sessions_needed(future, goal, amount, per, 0);
    if (estimate.sessions == NOT_REACHED && HAS_HOOK(call, level_up))
        estimate.sessions = sessions_needed(future, goal, amount, per, MOST_LEVELS);
    if (estimate.sessions == 0)
        estimate.verdict = AWARDS_NOT_NEEDED;
    else if (estimate.sessions != NOT_REACHED)
        estimate.verdict = seen ? AWARDS_GET_THERE : AWARDS_NOT_SEEN;
    return estimate;
}
