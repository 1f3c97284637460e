/* Downtime activities. A character has at most one. Its name is that of an activity which the rule
 * set declares, and whose hooks set its timer and say what comes of it. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ACTIVITY "activity"
#define KEY_SUBJECT "subject"           /* what a person gives as `name` */
#define KEY_SUBJECT_KIND "subject_kind" /* and as `kind` */

extern const Kind kind_activity;

/* A character's activity, secret or not; or 0. */
Id activity_of(Call *call, Id character);

/* `settings` is an object of KEY: VALUE, or NULL. */
void activity_start(Call *call, Id character, const Declaration *kind, json_t *settings);

/* Ends it unfinished. */
void activity_stop(Call *call, Id activity);

/* Ends it with that sentence. */
void activity_finish(Call *call, Id activity, const char *sentence);

/* "language Frankish (difficulty 9)" */
const char *activity_text(Call *call, Id activity);
