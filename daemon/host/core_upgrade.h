/* Bringing the core's own records up from what an earlier release stored. */
#pragma once

#include "daemon/engine/call.h"

/* The version of the core's records that this release writes. Release 1.0 wrote 0. */
enum { CORE_VERSION = 1 };

/* Puts the changes in the event being written. */
void core_upgrade(Call *call);
