/*
 * A spreadsheet with a row for each item that somebody holds.
 *
 * Like a roster, it says how things stand. So a row that was imported before is not added again,
 * even if the item has been used up since, and a row that differs from what is here is reported.
 */
#pragma once

#include "daemon/import/holders.h"

void treasure_import(Import *import);

typedef struct {
    int row;
    Holder holder;
    const char *name;
    json_t *values; /* KEY: VALUE, as a person would type them, but for the count */
    int64_t count;
    int earlier; /* how many rows of the file have come before it with this holder and name */
} TreasureRow;

/* Gives a row's item to its holder, unless they have had it. It may refuse. */
void treasure_take(Import *import, const TreasureRow *row);

/* Counts a row in a table of strings that starts empty, and gives its `earlier`. */
int treasure_count_row(GHashTable *rows, Holder holder, const char *name);

/* How many rows with that holder and name have been counted in such a table. */
int treasure_rows_counted(GHashTable *rows, Holder holder, const char *name);
