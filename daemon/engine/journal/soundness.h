/* Checking that records which we did not write hold what every command relies on. */
#pragma once

#include "daemon/engine/call.h"

/* The first fault in the present records, or NULL. It lasts as long as the call. */
const char *records_fault(Call *call);
