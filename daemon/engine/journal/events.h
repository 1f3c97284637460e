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

/* "12 March 1012", with the time unless it is midnight. In CSV, "1012-03-12 00:00". */
const char *time_text(Call *call, int64_t time);

/* "12 March 1012". In CSV, "1012-03-12". */
const char *day_text(Call *call, int64_t time);

/* Sets `date` and `time` in an object. */
void put_date(Call *call, json_t *object, int64_t time);

/* "1012-03-12 08:00" as a JSON string. */
json_t *time_to_json(Call *call, int64_t time);
