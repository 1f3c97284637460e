/* A campaign's own fields. What each declares is in daemon/rules/own_fields.h. Its record gives it
 * a name and an audience, and is mentioned by each event that changes one of its values. */
#pragma once

#include "daemon/engine/records.h"
#include "daemon/rules/own_fields.h"

#define KIND_FIELD CORE_PREFIX "field"

extern const Kind kind_field;

/*
 * Each of these two tells what it did, and loads the rulebook again, which ends the life of every
 * Field and Declaration in it.
 */

/* Adds a field, and gives its record. One that is there already, with that type, takes the range
 * and the section. */
Id field_define(Call *call, const OwnField *field);

/* Removes one with its values, which needs --force if there are any. */
void field_remove(Call *call, const Declaration *declared, const Field *field);

/* "a number from 0 to 5", "text" or "yes or no". */
const char *field_type_text(Call *call, FieldType type, int64_t min, int64_t max);
