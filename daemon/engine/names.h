/* The names of records: claiming one, finding a record by what people type, and writing names in
 * sentences and commands. A player finds no secret record. */
#pragma once

#include "daemon/engine/records.h"

/* The handle of a name among a kind's records; among `owner`'s alone unless that is 0. */
const char *name_handle(Call *call, const char *kind, Id owner, const char *name);

/* Names a record, refusing a name that another of its kind has, or of a kind that shares its names.
 */
void name_claim(Call *call, Id record, const char *name);

/* A record of another kind that has its name, though they share their names; or 0. Only an undo or
 * a redo can bring that about. */
Id name_rival(Call *call, Id record);

/* Turns the record with that name or alias into one of `kind`, if its own kind `becomes` that.
 * Gives it, or 0 where a new record is needed. */
Id name_take_over(Call *call, const char *kind, const char *name);

/* The record that an alias stands for. Any other record stands for itself. */
Id name_bearer(Call *call, Id record);

/* Its visible aliases, oldest first. */
const Id *name_aliases(Call *call, Id record);

/* The name among those of some records that was most likely meant, or NULL. */
const char *name_nearest(Call *call, const char *name, const Id *records);

/* The record with that name or alias or, if only one has them, those first words; else 0. */
Id name_lookup(Call *call, const char *kind, Id owner, const char *name);

/* The same, but it refuses with a suggestion. */
Id name_find(Call *call, const char *kind, Id owner, const char *name);

/* What follows a text that tells of all these records: " (secret)" or " (only ann)" for the game
 * master, " (private)" for a player, and "" if everyone may read it. */
const char *audience_mark(Call *call, const Id *records);

/* As names_list(), with each name's mark. */
const char *names_list_marked(Call *call, const Id *records);

/* Its name, with its mark. */
const char *name_marked(Call *call, Id record);

/* "Håkon, Ingrid and Sigrun" */
const char *names_list(Call *call, const Id *records);

/* The visible ones' names as an array. */
json_t *names_to_json(Call *call, const Id *records);

/* A record's name as a word of a command line; a group's has its @. */
const char *name_word(Call *call, Id record);

/* The name of a kind of arc, rest or activity with hyphens, as people type it. */
const char *with_hyphens(Call *call, const char *name);

/* The kind with that name in a list of them, or NULL after refusing with those that there are. */
const Declaration *declaration_choose(Call *call, const GPtrArray *kinds, const char *noun,
                                      const char *name);
