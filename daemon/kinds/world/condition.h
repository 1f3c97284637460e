/*
 * Conditions, such as being poisoned, that end by themselves: after a while, or with a rest.
 *
 * A condition's value is on its character's sheet, where `why`, formulas and the rule set's hooks
 * find it like any other. A record that the character owns says how it ends. A secret condition
 * keeps its value in that record too, since whoever sees a character sees their sheet.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_CONDITION CORE_PREFIX "condition"
#define KEY_CONDITION CORE_PREFIX "condition"   /* a family of a sheet: the value of each */
#define KEY_CONDITION_VALUE CORE_PREFIX "value" /* only of one that is kept off the sheet */

extern const Kind kind_condition;

typedef struct {
    const char *name; /* a key */
    int64_t value;
    const char *lasts; /* a duration, or NULL */
    const char *until; /* a kind of rest, or NULL */
} ConditionPlan;

/* Gives a character a condition, in place of the one of that name that they had. It lasts from
 * `now`, which is the character's own time. */
Id condition_add(Call *call, Id character, ConditionPlan plan, int64_t now);

/* Ends a condition. False if they have none of that name. */
bool condition_remove(Call *call, Id character, const char *name);

/* Ends those that last until that kind of rest, or until one that it includes. */
void conditions_end_with_rest(Call *call, Id character, const char *rest);

/* Ends those that are over by `now`, for a character who has gone so far ahead of the world. */
void conditions_pass_time(Call *call, Id character, int64_t now);

/* After a value of a sheet has changed: a condition that is down to 0 has no ending to come. */
void conditions_follow_sheet(Call *call, Id character, const char *key);

/* Takes a condition that is down to 0 off the sheet, where it would mask a secret one. */
void condition_clear_if_spent(Call *call, Id character, const char *key);

/* The condition off the sheet that a key reads as, or 0. Writing that key would publish it. */
Id condition_apart(Call *call, Id character, const char *key);

/* Changes the value of such a one, which keeps its audience and its end, and tells it. 0 ends it.
 */
void condition_set_apart(Call *call, Id condition, int64_t value);

/* A Kind's `value_apart` for characters: the value of a secret condition. */
Value condition_value_apart(Call *call, Id character, const char *key);

/* A condition as it is shown. */
typedef struct {
    const char *name; /* NULL ends a list */
    const char *label;
    int64_t value;
    Id record; /* 0 for one that was only set on the sheet */
} Condition;

/* A character's visible conditions. The call keeps them. */
const Condition *conditions_of(Call *call, Id character);

/* "until 4 May 1492", "until the next long rest", or NULL. `condition` may be 0. */
const char *condition_ending(Call *call, Id condition);

/* The same for programs: `ends`, `until` and `secret`. */
json_t *condition_ending_json(Call *call, Id condition);
