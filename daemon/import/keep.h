/*
 * `import --keep`: what the rules have no value for becomes one of the campaign's own fields.
 * Making one loads the rulebook again, so all are made before any column is taken.
 */
#pragma once

#include "daemon/import/import.h"

/* What a column's cells can all be read as: numbers, flags, or else text. */
FieldType keep_column_type(const Import *import, int column);

/* Makes a field for a kind of record, unless the heading gives no key that is free. */
void keep_heading(Import *import, const char *kind, const char *heading, FieldType type);

/* With --keep, gives a record that is here already those of the values that are of the campaign's
 * own fields, and that it lacks. */
void keep_missing_values(Import *import, Id record, json_t *values);
