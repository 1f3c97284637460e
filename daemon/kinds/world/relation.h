/*
 * Relations, such as "Aldric leads Wardens". One is owned by its first end, named by its label and
 * aimed (KEY_TARGET) at its second end. Whoever sees it sees both ends.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_RELATION CORE_PREFIX "relation"
#define KEY_STANDING CORE_PREFIX "standing"

extern const Kind kind_relation;

/* The relation with those ends and that label, or 0. */
Id relation_between(Call *call, Id from, const char *label, Id to);

/* Makes a relation, or changes the standing of one that exists, and tells it. */
Id relation_set(Call *call, Id from, const char *label, Id to, Value standing);

/* Removes it, and tells it. */
void relation_end(Call *call, Id relation);

/* The visible relations that have a record at either end, oldest first. Of those aimed at it, which
 * may be thousands, only the first `most`. */
const Id *relations_of(Call *call, Id record, guint most);

/* "Aldric leads Wardens (+2)" */
const char *relation_text(Call *call, Id relation);
