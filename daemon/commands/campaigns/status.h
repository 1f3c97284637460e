/* The parts of `status` and `todo`, for other screens to use. Each adds to the view and the result.
 */
#pragma once

#include "daemon/engine/call.h"

/* The campaign's name, date, open game sessions and pace. */
void status_head(Call *call);

/* The party, side by side. */
void status_party(Call *call);

/* What waits to be decided. */
void status_todos(Call *call);
