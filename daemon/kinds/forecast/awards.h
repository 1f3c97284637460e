/*
 * How many game sessions it will take to reach what time alone does not, such as a level. The
 * character's average award of their recent game sessions is given again and again, through the
 * rule set's own hooks, so the core needs to know no game's table of levels. The clock stands
 * still.
 */
#pragma once

#include "daemon/kinds/forecast/trials.h"

/* The most game sessions that are averaged, and that are imagined. */
enum { RECENT_SESSIONS = 5, MOST_SESSIONS_AHEAD = 500 };

typedef struct {
    int64_t sessions_seen; /* the recent ones that the character was at; may be 0 */
    int64_t awarded;       /* in all, over those */
    enum {
        AWARDS_NO_USE,     /* they would not get there, or the game has none */
        AWARDS_NOT_SEEN,   /* they would, but there have been none to judge by */
        AWARDS_NOT_NEEDED, /* the rules allow a level now that gets there */
        AWARDS_GET_THERE,
    } verdict;
    int64_t sessions; /* how many more it takes, if they get there */
} Estimate;

/* How many more game sessions the goal's character needs, at their recent rate of awards. */
Estimate awards_estimate(Future *future, const Goal *goal);
