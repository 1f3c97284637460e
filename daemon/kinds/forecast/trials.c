#include "daemon/kinds/forecast/trials.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/frame.h"
#include "daemon/kinds/forecast/paths.h"

#include <time.h>

/* Dice that have made no difference to this many runs are taken to make none. */
enum { RUNS_ALL_ALIKE = 100 };

/* These are seconds of processor time, as a player's budget is. */
#define USUAL_SECONDS 2.0                         /* the usual runs end early past this */
#define PLAYER_SECONDS (LIMIT_PLAYER_SECONDS - 1) /* the rest is for all else in the request */

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

bool goal_is_met(Call *run, const Goal *goal)
{
    /* The names that the question reads are for no sentence, and leave with this frame. */
    Frame outer = frame_enter_with_secrets(run);
    guint mark = call_mark(run);

    run->frame.sees_secrets = false;

    bool met = question_holds(run, goal->question, goal->record);

    call_release(run, mark);
    frame_leave(run, outer);
    return met;
}

static bool stops_at_goal(Call *run, void *goal)
{
    return goal_is_met(run, goal);
}

static bool are_all_alike(const Trials *trials)
{
    const int64_t *times = (const int64_t *)trials->times->data;

    for (guint i = 1; i < trials->times->len; i++)
        if (times[i] != times[0])
            return false;
    return trials->times->len == 0 || trials->times->len == trials->runs;
}

static double seconds_with_one_more(int64_t runs, double seconds)
{
    return seconds + seconds / (double)runs;
}

static bool are_enough(const Trials *trials, double seconds)
{
    return seconds_with_one_more(trials->runs, seconds) > USUAL_SECONDS ||
           (trials->runs == RUNS_ALL_ALIKE && are_all_alike(trials));
}

/* The guard would end the request a little later, but with no word of what would fit. */
static void check_budget(Call *call, const Goal *goal, int64_t done, double seconds)
{
    if (seconds_with_one_more(done, seconds) > PLAYER_SECONDS && done < goal->runs)
        call_fail(call, ERROR_LIMIT,
                  "%s runs are past a player's limit of %d seconds of work, in which %s fitted; "
                  "leave out --runs, or give a shorter --within",
                  text_number(goal->runs).text, LIMIT_PLAYER_SECONDS, text_number(done).text);
}

Trials trials_run(Future *future, Goal goal)
{
    Call *call = future->present;
    Trials trials = {0, g_array_new(false, false, sizeof(int64_t))};
    clock_t start = clock();
    g_autoptr(Paths) paths = paths_new(future, goal.deadline, stops_at_goal, &goal);

    future->runs_planned = goal.runs ? goal.runs : USUAL_RUNS;
    while (trials.runs < future->runs_planned && future_pulse(future, call->now, goal.deadline)) {
        int64_t time = paths_run(paths);

        if (time != CAMPAIGN_NEVER)
            g_array_append_val(trials.times, time);
        future->runs_made = ++trials.runs;
        /* Runs are alike up to their first die. */
        if (!future->imagining.rolled || (!goal.runs && are_enough(&trials, seconds_since(start))))
            break;
        if (goal.runs && call->viewer.is_player)
            check_budget(call, &goal, trials.runs, seconds_since(start));
    }
    g_array_sort(trials.times, compare_int64);
    return trials;
}

void trials_clear(Trials *trials)
{
    g_clear_pointer(&trials->times, g_array_unref);
}

int64_t trials_percentile(const Trials *trials, int percent)
{
    int64_t rank = MAX((trials->runs * percent + 99) / 100, 1);

    return rank <= trials->times->len ? g_array_index(trials->times, int64_t, rank - 1)
                                      : CAMPAIGN_NEVER;
}
