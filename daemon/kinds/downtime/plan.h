/*
 * What a character will do once they are free: the activities in their queue, oldest first, and
 * then their routine. A plan keeps an activity's settings as they were typed. The rule set sees
 * nothing of it until it begins, so plans work with every rule set.
 *
 * A plan begins between the steps of whichever command or timer freed its character. It is
 * rehearsed first, since a refusal there would stop the clock for everyone.
 */
#pragma once

#include "daemon/kinds/activity.h"

#define KEY_PLAN_SETTINGS "settings" /* as JSON */
#define KEY_PLAN_LASTS "lasts"
#define KEY_PLAN_LENGTH "length" /* the seconds that it would have taken when it was made */
#define KEY_PLAN_FORCED "forced"
#define KEY_PLAN_RUN "run"         /* the activity that a routine last began */
#define KEY_PLAN_REFUSED "refused" /* the rules would not let a routine begin */

extern const Kind kind_plan;

/* Queues an activity for each character or, if it is a routine, makes it theirs. What the rules
 * would refuse even with --force is refused now. */
void plans_add(Call *call, const Id *characters, Undertaking wanted);

/* Drops a plan, and tells it. A routine's running activity ends with it. */
void plan_drop(Call *call, Id plan);

/* The characters who have a plan, oldest first. */
const Id *planners(Call *call);

/* A character's queued plans, in their order. */
const Id *plans_queued(Call *call, Id character);

/* A character's routine, or 0. */
Id plan_routine(Call *call, Id character);

/* Whether a routine has halted, and so does not begin again until routine_resume(). */
bool routine_waits(Call *call, Id routine);

/* Lets a character's routine begin again if it waits. */
void routine_resume(Call *call, Id character);

/* For an activity that is about to start: ends the character's routine one, if that is running. */
void routine_make_way(Call *call, Id character);

/* Has the character take up what is next, if they are free. */
void plans_proceed(Call *call, Id character);

/* When a queued plan is likely to end, or CAMPAIGN_NEVER. `after` is when what comes before it
 * ends.
 */
int64_t plan_ends(Call *call, Id plan, int64_t after);

/* When the first of a character's queued plans can begin, or CAMPAIGN_NEVER. */
int64_t plans_begin(Call *call, Id character);

/* "craft Mace (Value 10), for 2w" */
const char *plan_text(Call *call, Id plan);
