/* Who is doing what in downtime, until when, and what they will do after. */
#pragma once

#include "daemon/engine/records.h"

/* Everyone's activities, queues and routines, as three lists. */
void schedule_list(Call *call);

/* One character's, for their sheet, whose JSON is `json`. */
void schedule_show(Call *call, Id character, json_t *json);
