/* Checking what an entry has written, before it is committed. */
#pragma once

#include "daemon/engine/call.h"

/* Refuses an entry that leaves a value out of its range, two records with one handle, or a record
 * that its kind objects to. */
void validate_entry(Call *call);

/* Does the same midway through an entry, for what has changed since it was last called. */
void validate_step(Call *call);
