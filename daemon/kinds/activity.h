/* What characters do with time: rests, downtime activities, and going ahead of the world. */
#pragma once

#include "daemon/engine/records.h"

/* A character's activity, or 0. */
Id activity_of(Call *call, Id character);

/* `settings` is an object of KEY: VALUE, or NULL. */
void activity_start(Call *call, Id character, const Kind *kind, json_t *settings);

/* Ends it unfinished. */
void activity_stop(Call *call, Id activity);

/* Ends it with that sentence. */
void activity_finish(Call *call, Id activity, const char *sentence);

/* "language Frankish (difficulty 9)" */
const char *activity_text(Call *call, Id activity);

/* The characters rest together. It moves the clock once if `advance`, or their own time if they
 * are ahead of the world. */
void rest_take(Call *call, const Id *characters, const Kind *rest, bool advance);

/* The time of whichever of them is furthest ahead; the world's if none is. */
int64_t party_time(Call *call, const Id *characters);

/* ", on 9 March 1492" while those who act are ahead of the world, whose time events keep; else "".
 */
const char *party_date_clause(Call *call);

/* Puts characters ahead of the world until a time, with their activities waiting, and tells it. */
void absence_begin(Call *call, const Id *characters, int64_t until);

/* "Ann and Bo are back with the world"; NULL for all but the first of those who return together. */
const char *absence_text(Call *call, Id absence);

/* The world has caught up with its character, and with those who return with them. */
void absence_due(Call *call, Id absence);
