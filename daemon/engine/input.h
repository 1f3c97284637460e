/* Keys and values as people type them: checked against the rulebook, and refused with a way out. */
#pragma once

#include "daemon/engine/records.h"

/* The stored form of a name among some fields, or NULL. The campaign's own field comes first, then
 * the name as it is declared, then the core's later one. In a rule set's code, the campaign's comes
 * last. */
const char *key_stored(Call *call, const Declaration *declared, const char *name);

/* Whether a key is what some games call experience, so that one without it can name its own. */
bool key_means_experience(const char *key);

/* The stored form of a key that a person typed, or NULL after refusing with a suggestion. */
const char *key_find(Call *call, Id record, const char *typed);

/* The same, for a key that a person may change. */
const char *key_find_writable(Call *call, Id record, const char *typed);

/* Reads text as a value of a field, which is kept by the call. It has no type after a refusal. */
Value value_parse(Call *call, const Field *field, const char *key, const char *text);

/* A JSON scalar as a person would have typed it, or NULL if it is none. */
const char *scalar_text(Call *call, const json_t *scalar);

/* Sets the values of an object of KEY: VALUE, as a person typed them. Empty text unsets one. */
void record_assign(Call *call, Id record, json_t *pairs);

/* Refuses a record that lacks a required value of its kind, naming all that it lacks. */
void record_require(Call *call, Id record, const Declaration *kind);

/* Whether a table of rules has that row. If not it refuses, listing those that it has. */
bool need_row(Call *call, const char *table, const char *row);

/* The same, but a table without rows allows any. */
bool need_row_if_any(Call *call, const char *table, const char *row);
