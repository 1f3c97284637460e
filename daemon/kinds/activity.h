/*
 * Downtime activities. A character has at most one. Its name is that of an activity which the rule
 * set declares, and whose hooks set its timer and say what comes of it.
 *
 * An activity that is to last a fixed time owns a term, a record whose timer ends it. What follows
 * an activity is the affair of its character's plans (downtime/plan.h), which are woken as it ends.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ACTIVITY "activity"
#define KEY_SUBJECT "subject"             /* what a person gives as `name` */
#define KEY_SUBJECT_KIND "subject_kind"   /* and as `kind` */
#define KEY_ROUTINE CORE_PREFIX "routine" /* it gives way to any other */
#define KEY_PLANNED CORE_PREFIX "planned" /* a plan began it, with nobody looking on */
#define KEY_HALTED CORE_PREFIX "halted"   /* it ended so that beginning again is of no use yet */
#define KEY_ENDED_ON CORE_PREFIX "ended"  /* where that is earlier than its last event's time */

#define KIND_TERM CORE_PREFIX "term"
#define KIND_PLAN CORE_PREFIX "plan"

extern const Kind kind_activity;
extern const Kind kind_term;

/* An activity as it is asked for. */
typedef struct {
    const Declaration *kind;
    json_t *settings;  /* an object of KEY: VALUE, or NULL */
    const char *lasts; /* a duration, or NULL */
    bool routine;
    bool planned;
} Undertaking;

/* A character's activity, secret or not; or 0. */
Id activity_of(Call *call, Id character);

/* Gives the new activity, which the rules may have finished already; or 0. */
Id activity_start(Call *call, Id character, Undertaking wanted);

/* Ends it unfinished. A routine is thereby halted. */
void activity_stop(Call *call, Id activity);

/* Ends a routine for another activity's sake. Only the rule set tells of that. */
void activity_give_way(Call *call, Id activity);

/* Ends it with that sentence. */
void activity_finish(Call *call, Id activity, const char *sentence);

/* If a change in the journal is the end of an activity: whose it was. Else 0. */
Id activity_owner_until(Call *call, const Change *change);

/* Puts off its next step and its end. */
void activity_delay(Call *call, Id activity, int64_t seconds);

/* When it will end if nothing breaks it off; CAMPAIGN_NEVER if that cannot be known. */
int64_t activity_ends(Call *call, Id activity);

/* Whether a person would want the date of its next step: it is neither daily nor the last. */
bool activity_step_is_news(Call *call, Id activity);

/* When some activities will, between them, have taken that many more steps; CAMPAIGN_NEVER if their
 * timers or their terms end first. */
int64_t activities_step_time(Call *call, const Id *activities, int64_t steps);

/* "language Frankish (difficulty 9)" */
const char *activity_text(Call *call, Id activity);

/* ", until 9 March 1492", or "" if its end is not known. */
const char *activity_until_clause(Call *call, Id activity);

/* A time as JSON, or null for CAMPAIGN_NEVER. */
json_t *end_to_json(Call *call, int64_t time);
