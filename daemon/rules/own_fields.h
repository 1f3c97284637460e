/*
 * A campaign's own fields, as `field add` declares them. They are laid over the rulebook as it is
 * loaded, so whatever works on a declared value works on them.
 *
 * Each is stored under a prefix of its own, as "core:field12:race". So a later rule set that
 * declares `race` gets a value apart from it, and a field that is removed leaves nothing to a later
 * one of its name, which may have another type or audience.
 */
#pragma once

#include "daemon/rules/rulebook.h"

/* A family of RULES: each field's definition, by the id of the record that bears its audience. */
#define KEY_OWN_FIELD CORE_PREFIX "field"

/* What a person types before a rule set's key that one of the campaign's own fields has taken. */
#define RULE_SET_PREFIX "rules:"

typedef struct {
    const char *key;  /* as it is typed; a * stands for any one part */
    const char *kind; /* of the records that have it */
    FieldType type;   /* FIELD_TEXT, FIELD_NUMBER or FIELD_FLAG */
    int64_t min;
    int64_t max;
    const char *section; /* or "" */
} OwnField;

/* Whether that will do as the key of one: any part but the first may be a star. */
bool own_field_key_is_sound(const char *key);

/* Its definition, as it is stored. */
char *own_field_to_text(const OwnField *field);

/* Adds the fields that the values of RULES define, oldest first. False if one cannot be read. */
bool own_fields_declare(Rulebook *rulebook, json_t *values);

/* The own field that a typed key is, or is of the family of; or NULL. */
const Field *own_field_named(const Declaration *declared, const char *typed);

/* How that typed key is stored. */
char *own_field_stored_key(const Field *field, const char *typed);

/* A field of any origin that could be typed as a key of this one, which may be a family; or NULL.
 */
const Field *declaration_overlap(const Declaration *declared, const char *key);
