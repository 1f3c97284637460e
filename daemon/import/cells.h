/* What a cell says, as text, as amounts or as a field's value. A bad one becomes a fault of the
 * import. */
#pragma once

#include "daemon/import/import.h"

/* A cell's text, less the apostrophe that keeps a spreadsheet from running it; "" for NO_COLUMN. */
const char *import_text(const Import *import, int row, int column);

/* Whether a row is the sum of those above it, by the word in the place of its name. */
bool import_is_total(const Import *import, int row);

/* The coin that a key counts, or NULL. */
const char *key_coin(const char *key);

typedef struct {
    const char *key; /* it lasts as long as the import */
    int64_t number;
} Amount;

/*
 * Appends the Amounts in a cell of a column of numbers. A cell may name its unit, as "300 XP" does.
 * One of coins may hold several kinds: "12 gp 5 sp", or 12.5 for the same.
 */
bool import_amounts(Import *import, int row, const Column *column, GArray *amounts);

/* Appends the whole coins that a number of one coin comes to. False after refusing. */
bool import_coins(Import *import, const char *coin, Decimal number, GArray *amounts);

/* Adds Amounts to an object of KEY: VALUE. */
void import_put_amounts(json_t *values, const GArray *amounts);

/* The row's cells as an object of KEY: VALUE, as a person would type them. NULL after a fault. */
json_t *import_row_values(Import *import, int row);
