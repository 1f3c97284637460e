/* `status`, whose parts `prep` shows too. Each adds to the view and the result. */
#pragma once

#include "daemon/engine/call.h"

/* The campaign's name, date, open game sessions and pace. */
void status_head(Call *call);

/* The rules' overview, and then the party, side by side. */
void status_party(Call *call);
