/* The two records of the campaign as a whole: WORLD has the clock and the pace, and RULES the
 * rules. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_WORLD "world"
#define KEY_ARCHIVED "archived"
#define KEY_LAST_SESSION "last_session" /* the highest number that a game session has */
#define KEY_PACE_STEP "pace.step"       /* the game time that passes */
#define KEY_PACE_EVERY "pace.every"     /* in so many seconds of real time */
#define KEY_PACE_IN_SESSION "pace.in_session"
#define KEY_PACE_PAUSED "pace.paused"

extern const Kind kind_world;

#define KIND_RULES "rules"

extern const Kind kind_rules;
