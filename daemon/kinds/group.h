/* Groups of characters, such as a party among several. Each has a purse and items of its own. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_GROUP "group"

extern const Kind kind_group;

/* A character, or a group with or without its @; else 0. */
Id holder_lookup(Call *call, const char *name);

/* The same, but refuses where there is none. */
Id holder_find(Call *call, const char *name);

/* What holder_lookup() finds, or else subject_lookup(); it refuses where neither does. Holders come
 * first, so that a name keeps the meaning that it had in release 1.0. */
Id holder_or_subject_find(Call *call, const char *name, Reach reach);
