/* Characters who are ahead of the world, as when one party plays on while another waits. An absence
 * is the timer that runs out as the world catches up with its character. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ABSENCE "absence"

extern const Kind kind_absence;

/* Puts characters ahead of the world until a time, with their activities waiting, and tells it. */
void absence_begin(Call *call, const Id *characters, int64_t until);

/* The same for one character, without telling it. */
void absence_extend(Call *call, Id character, int64_t until);

/* Warns if some of those who are to act together are ahead of the others. `outcome` comes before
 * the others' names, as in "this rest sends". The viewer must be able to see them all. */
void absence_warn_of_mixing(Call *call, const Id *characters, const char *outcome);
