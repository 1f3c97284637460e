/* The two records of the campaign as a whole: WORLD has the clock and the pace, and RULES the
 * rules. */
#pragma once

#include "daemon/engine/records.h"
#include "daemon/engine/time/pace.h"

#define KIND_WORLD "world"
#define KEY_ARCHIVED "archived"
#define KEY_LAST_SESSION "last_session" /* the highest number that a game session has */

extern const Kind kind_world;

#define KIND_RULES "rules"

extern const Kind kind_rules;
