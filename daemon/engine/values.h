/* A record's values as people name, type and read them. */
#pragma once

#include "daemon/engine/records.h"

/* What the sheet calls a key. */
const char *sheet_label(Call *call, Id record, const char *key);

/* A value as JSON of its declared type; null if it has none. */
json_t *sheet_json(Call *call, const Field *field, Value value);

/* A record's value as JSON. An unset number or flag reads as 0 or false. */
json_t *sheet_value_json(Call *call, Id record, const char *key);

/* A value for a reader: "4,500", "yes", "3 May 1012". */
const char *sheet_text(Call *call, const Field *field, Value value);

/* A record's value for a reader, with its maximum if it is a pool: "21/27". */
const char *sheet_value_text(Call *call, Id record, const char *key);

/* The keys that are set or have a default, in the order declared, but for internal ones. */
const char *const *sheet_keys(Call *call, Id record);

/* Those keys and their values as an object. */
json_t *sheet_values_json(Call *call, Id record);

/* "small, weight 3": the values that a line about an item or a wound shows, but for `skipped`. */
const char *sheet_details(Call *call, Id record, const char *skipped);

/* The stored form of a key that a person typed, or NULL after refusing with a suggestion. */
const char *sheet_find_key(Call *call, Id record, const char *typed);

/* The same, for a key that a person may change. */
const char *sheet_writable_key(Call *call, Id record, const char *typed);

/* Reads text as a value of a field, which is kept by the call. It has no type after a refusal. */
Value sheet_parse(Call *call, const Field *field, const char *key, const char *text);

/* A JSON scalar as a person would have typed it, or NULL if it is none. */
const char *scalar_text(Call *call, const json_t *scalar);

/* Sets the values of an object of KEY: VALUE, as a person typed them. Empty text unsets one. */
void sheet_assign(Call *call, Id record, json_t *pairs);

/* Refuses a record that lacks a required value of its kind, naming all that it lacks. */
void sheet_require(Call *call, Id record, const Kind *kind);

/* Whether a table of rules has that row. If not it refuses, listing those that it has. */
bool need_row(Call *call, const char *table, const char *row);

/* Where the rules list no coins, any will do. */
bool coin_is_known(Call *call, const char *coin);

/* Refuses one that is not. */
bool need_coin(Call *call, const char *coin);
