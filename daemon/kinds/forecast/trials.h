/* When something will be true of a record: the future is run many times, and the times are counted.
 */
#pragma once

#include "daemon/kinds/forecast/future.h"
#include "daemon/kinds/questions/question.h"

/* So many runs are made where no number is asked for, unless they are slow or all alike. */
enum { USUAL_RUNS = 1000 };

typedef struct {
    const Question *question;
    Id record;
    int64_t deadline; /* the time at which a run gives up */
    int64_t runs;     /* or 0 for the usual number */
} Goal;

typedef struct {
    int64_t runs;  /* 1 if no die was rolled */
    GArray *times; /* of int64_t, rising: when each run that reached the goal did so */
} Trials;

/* Refuses a player a number of runs that will not fit their budget. */
Trials trials_run(Future *future, Goal goal);

void trials_clear(Trials *trials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trials, trials_clear)

/* The time by which that share of all the runs had reached the goal, or CAMPAIGN_NEVER. */
int64_t trials_percentile(const Trials *trials, int percent);

/* Whether the goal is met in a run, as that stands. */
bool goal_is_met(Call *run, const Goal *goal);
