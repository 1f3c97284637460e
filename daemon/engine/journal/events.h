/* Events as programs and people get them. The caller has checked that they are visible. */
#pragma once

#include "daemon/engine/records.h"

/* An event for a program, with its changes if they have been read. */
json_t *event_to_json(Call *call, const Event *event);

/* An entry for a program, without its events. */
json_t *entry_to_json(Call *call, const Entry *entry);

/* Its sentence and its dice, behind its date if `dated`. */
const char *event_line(Call *call, const Event *event, bool dated);

/* Its audience_mark(), by all that it mentions. */
const char *event_mark(Call *call, const Event *event);

/* The mark of the reason that reason_visible() gives with an event. */
const char *reason_mark(Call *call, const Entry *entry, const Event *event);

/* " — " and the start of a reason; "" if that is NULL, or the event's sentence gives it. */
const char *reason_clause(Call *call, const Event *event, const char *reason);

/* A line about an event, and then its reason_clause(). Each has its mark, unless the view is for a
 * spreadsheet. */
const char *event_retold(Call *call, const Entry *entry, const Event *event, const char *line,
                         const char *reason);

/* "2d6 for damage: 3 4; d20 for defense: 7", or "". */
const char *dice_text(Call *call, const json_t *dice);
