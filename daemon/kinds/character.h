/* What happens to characters under any rule set. Each change tells its own event. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_CHARACTER "character"
#define KEY_NPC "npc"
#define KEY_AWAY_UNTIL "away_until" /* their own time, while it is ahead of the world's */

extern const Kind kind_character;

bool character_is_active(Call *call, Id character);

/* Active, and no NPC. */
bool character_in_party(Call *call, Id character);

/* Whether the character is an NPC who has nothing in that value of a summary. An NPC is often given
 * few of them, and text leaves out the others, such as "Level 0" or "HP 0/0". */
bool npc_lacks(Call *call, Id character, const Field *field);

/* Those of a list who are neither retired nor dead. */
const Id *characters_active(Call *call, const Id *characters);

/* The active characters who are no NPCs. */
const Id *characters_party(Call *call);

/* The time of whichever of them is furthest ahead; the world's if none is. */
int64_t party_time(Call *call, const Id *characters);

/* Makes a character from an object of KEY: VALUE, which may be NULL, as a person typed them. A
 * person's page of that name becomes the character. */
Id character_create(Call *call, const char *name, json_t *values);

/* `status` is "active", "retired" or "dead". `why` may be NULL. */
void character_set_status(Call *call, Id character, const char *status, const char *why);

/* `why` follows "for", and may be NULL. */
void character_award(Call *call, Id character, int64_t amount, const char *why);

void character_damage(Call *call, Id character, int64_t amount);
void character_heal(Call *call, Id character, int64_t amount);

/* After the rules changed: fills pools that are new, and derives and validates every character. */
void characters_review(Call *call);

/* The declaration that reads what a new character is given for a value: its `given_as`, if it has
 * one, else its own. */
const Field *character_given_field(Call *call, const Field *field);
