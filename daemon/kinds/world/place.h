/*
 * Where things are. A character, a group or a page is in at most one place, which is a page, and so
 * pages nest.
 *
 * Someone may move in secret, or to a secret place, without becoming secret. So a player is told
 * the place to which they last saw them go, which is read from the journal.
 */
#pragma once

#include "daemon/engine/records.h"

/* Where it is, as far as the viewer knows; or 0. */
Id place_of(Call *call, Id record);

/* The name of that place, or NULL. */
const char *place_name(Call *call, Id record);

/* Its place, the place of that, and so on outwards. */
const Id *places_around(Call *call, Id record);

/* The oldest visible record after `after` that is in a place, as far as the viewer knows; or 0. */
Id place_next_content(Call *call, Id place, Id after);

/* All of those. */
const Id *place_contents(Call *call, Id place);

/* Whether a record is `place` itself, or lies around it. */
bool place_encloses(Call *call, Id record, Id place);

/* Refuses a place that the record encloses. */
void place_check(Call *call, Id record, Id place);

/* Puts it in a place, or in none for 0, for the caller to tell. It refuses a loop. */
void place_put(Call *call, Id record, Id place);
