/* A character's sheet laid out for a reader, in the call's view and as JSON. */
#pragma once

#include "daemon/engine/records.h"

/* The sheet of a character, or of a group: adds it to the view, and fills in `json`. */
void character_sheet(Call *call, Id holder, json_t *json);

/* The same without some parts, for a page that lays those out in a way of its own. */
enum { SHEET_COUNTERS = 1 << 0, SHEET_CONDITIONS = 1 << 1, SHEET_BELONGINGS = 1 << 2 };
void character_sheet_without(Call *call, Id holder, json_t *json, unsigned left_out);

/* "NPC, retired", "resting, away until 3 May 1012", or "". */
const char *character_state(Call *call, Id character);

/* The same without its audience, which a list marks by itself. */
const char *character_state_in_list(Call *call, Id character);

/* As character_state(), without their conditions. */
const char *character_doings(Call *call, Id character);

/* The players, the groups or the open arcs that have a character as a member. */
const Id *sheet_memberships(Call *call, Id character, const char *kind);

/* Whether a sheet has a line for that value. */
bool sheet_shows(Call *call, Id holder, const char *key);

/* Two parts of a sheet that a page has too. `other` heads the values that are in no section. */
void sheet_values(Call *call, Id holder, json_t *json, const char *other);
void sheet_belongings(Call *call, Id holder, json_t *json);
