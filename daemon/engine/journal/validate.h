#pragma once

#include "daemon/engine/call.h"

/* Refuses an entry that leaves a value out of its range, two records with one handle, an arc inside
 * itself, or a character that the rule set objects to. */
void validate_entry(Call *call);

/* Does the same midway through an entry, for what has changed since it was last called. */
void validate_step(Call *call);
