/* Listing what waits to be decided, and settling the notices among it. */
#pragma once

#include "daemon/engine/call.h"

/* Adds the list to the view and the result, as `todo` does. */
void todos_show(Call *call);
