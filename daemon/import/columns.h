/* Giving each column of a spreadsheet its part: a role, a value's key, or a place in "left out". */
#pragma once

#include "daemon/import/import.h"

/* The declaration of what the rows hold values for: characters, or items. */
const Declaration *columns_kind(const Import *import);

/* Fills import->roles and import->columns for its layout, and the result's `columns`. */
void columns_take(Import *import);

/* Takes one column as a key, which columns_kind() must have. */
void columns_take_as(Import *import, int index, const char *key);

/* Whether a column is taken as that key or role. */
bool columns_have(const Import *import, const char *key);

static inline const Column *column_at(const Import *import, guint index)
{
    return &g_array_index(import->columns, Column, index);
}
