/* A record's values as people read them, and as programs get them in JSON. */
#pragma once

#include "daemon/engine/records.h"

/* Whether it is one of the campaign's own fields, and hidden from the public. It may be NULL. */
bool field_is_secret(Call *call, const Field *field);

/* Makes the next sentence mention a secret field, whose label or value it may hold. */
void field_note_use(Call *call, const Field *field);

/* What a sheet calls a key of that record, or of a character if it is 0. It notes the use. */
const char *key_label(Call *call, Id record, const char *key);

/* A value as JSON of its declared type; null if it has none. */
json_t *field_json(Call *call, const Field *field, Value value);

/* A record's value as JSON. An unset number or flag reads as 0 or false. */
json_t *value_json(Call *call, Id record, const char *key);

/* A value for a reader: "4,500", "yes", "3 May 1012". */
const char *field_display(Call *call, const Field *field, Value value);

/* A record's value for a reader, with its maximum if it is a pool: "21/27". */
const char *value_display(Call *call, Id record, const char *key);

/* "Strength 14 (was 12)" */
const char *change_display(Call *call, const Change *change);

/* The keys that are set or have a default, in the order declared, but for internal ones and
 * secret fields that the viewer may not see. */
const char *const *record_shown_keys(Call *call, Id record);

/* Those keys and their values as an object. */
json_t *record_values_json(Call *call, Id record);

/* "small, weight 3": the values that a line about an item or a wound shows, but for `skipped`. */
const char *record_details(Call *call, Id record, const char *skipped);

/* A stored name as people and programs know it: without CORE_PREFIX, unless the rule set has that
 * name among these fields too. A key that the campaign's own field has taken gets a prefix.
 * `declared` may be NULL. */
const char *key_shown(const Declaration *declared, const char *stored);

/* The name of a record's kind, likewise. */
const char *kind_shown(Call *call, Id record);
const char *kind_name_shown(Call *call, const char *stored);

/* What a message calls a record of its kind. */
const char *record_noun(Call *call, Id record);
