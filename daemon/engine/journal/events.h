/* Events as programs and people get them. The caller has checked that they are visible. */
#pragma once

#include "daemon/engine/records.h"

/* With its changes, if they have been read. */
json_t *event_to_json(Call *call, const Event *event);

/* Without its events. */
json_t *entry_to_json(Call *call, const Entry *entry);

/* Its sentence and its dice, behind its date if `dated`. */
const char *event_line(Call *call, const Event *event, bool dated);

/* "2d6 for damage: 3 4; d20 for defense: 7", or "". */
const char *dice_text(Call *call, const json_t *dice);
