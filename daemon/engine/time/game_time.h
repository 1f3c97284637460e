/* Times in the campaign's calendar: working them out, and writing them. */
#pragma once

#include "daemon/engine/call.h"

/* The time of whoever is acting: the world's, unless their party is ahead of it. */
int64_t local_now(const Call *call);

/* `time` plus `count` times a duration. After a failure, a time that is later than `time`. */
int64_t time_after(Call *call, int64_t time, const char *duration, int64_t count);

/* "12 March 1012", with the time unless it is midnight. */
const char *time_text(Call *call, int64_t time);

/* "12 March 1012" */
const char *day_text(Call *call, int64_t time);

/* "1012-03-12 08:00" */
const char *numeric_time(Call *call, int64_t time);

/* "1012-03-12" */
const char *numeric_day(Call *call, int64_t time);

/* "08:00" */
const char *time_of_day(Call *call, int64_t time);

/* Sets `date` and `time` in an object. */
void put_date(Call *call, json_t *object, int64_t time);

/* numeric_time() as a JSON string. */
json_t *time_to_json(Call *call, int64_t time);

/* ", on 9 March 1492" while those who act are ahead of the world, since their events keep the
 * world's time; else "". */
const char *party_date_clause(Call *call);
