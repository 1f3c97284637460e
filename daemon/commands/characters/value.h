/* What the commands that set values by hand share. */
#pragma once

#include "daemon/engine/call.h"

/* Tells what has been changed on a record, and which values on its sheet followed from that. */
void tell_changes(Call *call, const char *kind, Id holder);

/* Sets values from KEY: VALUE as a person typed them, and tells it. `pairs` may be NULL. */
void assign_and_tell(Call *call, Id holder, json_t *pairs);
