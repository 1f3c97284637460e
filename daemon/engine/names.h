/* Finding records by the names that people type. A player finds no secret one. */
#pragma once

#include "daemon/engine/records.h"

/* The handle of a name among a kind's records; among `owner`'s alone unless that is 0. */
const char *name_handle(Call *call, const char *kind, Id owner, const char *name);

/* Names a record, refusing a name that another of its kind has. */
void name_claim(Call *call, Id record, const char *name);

/* The record with that name or, if only one has them, those first words; else 0. */
Id name_lookup(Call *call, const char *kind, Id owner, const char *name);

/* The same, but it refuses with a suggestion. */
Id name_find(Call *call, const char *kind, Id owner, const char *name);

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
