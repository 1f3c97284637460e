/*
 * Pages of lore: places, factions, people, rumours, and whatever else has no sheet. A page has a
 * text (KEY_PROSE), takes any key, and holds coins and items as a character does.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_LORE CORE_PREFIX "lore"
#define KEY_LORE_KIND CORE_PREFIX "kind" /* any word, as a key */

extern const Kind kind_lore;

/* Makes a page for the caller to tell, refusing a name that is taken. `kind` is a key. `place` may
 * be 0; a page that is made in a secret place is secret too. */
Id lore_create(Call *call, const char *kind, const char *name, Id place);

/* Its kind for a reader: "place", "magic item". */
const char *lore_kind(Call *call, Id page);

/* The page with that name or alias, or with those first words; or 0 after refusing. */
Id lore_find(Call *call, const char *name);

/* Sets the text of a page or a character, for the caller to tell. Blank text clears it. */
void lore_set_text(Call *call, Id record, const char *text);

/* Tells of a page that has just been made, with its values and the start of its text. */
void lore_tell_added(Call *call, Id page);

/* Sets a text as lore_set_text() does, and tells it if that changed it. */
void lore_change_text(Call *call, Id record, const char *text);

/* What would end with a page, besides its aliases and relations, each as a statement such as "Ann
 * owes Guild 5 gp". The call keeps them. */
const char *const *lore_ties(Call *call, Id page);

/* Removes a page with what it owns, what is aimed at it and the tracks about it, and tells that.
 * What was in it is then in no place. */
void lore_remove(Call *call, Id page);
