/* Characters laid out for a reader, in the call's view and as JSON. */
#pragma once

#include "daemon/engine/records.h"

/* The sheet of a character, or of a group: adds it to the view, and fills in `json`. */
void character_sheet(Call *call, Id holder, json_t *json);

/* Adds a table with a row for each character, and gives the same as a JSON list. The columns are
 * `keys`, or the rule set's summary if that is empty. */
json_t *character_table(Call *call, const Id *characters, const char *const *keys);

/* "NPC, retired", "resting, away until 3 May 1012", or "". */
const char *character_state(Call *call, Id character);

json_t *item_to_json(Call *call, Id item);
