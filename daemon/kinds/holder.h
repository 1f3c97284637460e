/* What characters and groups have in common: each holds a sheet of values, with a purse. */
#pragma once

#include "daemon/engine/records.h"

/* Refuses a value or a coin that does not fit the rules; see Kind's `check_rules`. */
void holder_check_rules(Call *call, Id holder);
