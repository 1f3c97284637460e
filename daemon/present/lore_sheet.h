/*
 * What the world knows of a thing, laid out for a reader: its text, where it is, its relations,
 * contents and notes, what links to it, and when it last came up. Each list is cut short, so that
 * showing the busiest page of a large world costs what a small one does.
 */
#pragma once

#include "daemon/engine/column.h"
#include "daemon/engine/records.h"

/* For tracks as one part of a screen. */
extern const Column track_brief_columns[];

/* All of a record that has no sheet, such as a page: adds it to the view, and fills in `json`. */
void lore_sheet(Call *call, Id record, json_t *json);

/* The parts that follow a character's or a group's sheet. */
void lore_sheet_appendix(Call *call, Id record, json_t *json);

/* Puts `place`, `within` and `journey` in `json`, and gives "in Barrow, in The Marches", "on the
 * way to Barrow, to arrive on 3 May 1012", or NULL where nothing is known. */
const char *whereabouts(Call *call, Id record, json_t *json);

/* Whether a record of any kind is an NPC. */
bool lore_is_npc(Call *call, Id record);

/* As lore_label(), but an NPC is a "character", as it is in all JSON. */
const char *lore_json_kind(Call *call, Id record);

/* What a list calls its kind: "place", "NPC", "group". */
const char *lore_label(Call *call, Id record);

/* The pages and NPCs that came up in a game session, by mention or by link; latest first. */
const Id *lore_of_session(Call *call, int64_t number);
