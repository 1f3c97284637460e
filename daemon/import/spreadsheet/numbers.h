/*
 * The numbers in a spreadsheet's cells. 1.200 has two readings, so a column's decimal mark is
 * settled once, from all its cells, with column_decimal_mark(). A cell that stays in doubt is
 * refused.
 */
#pragma once

#include "daemon/import/spreadsheet/spreadsheet.h"

#include <stdint.h>

typedef enum {
    DECIMAL_UNKNOWN, /* 1,200 is 1200; 1.200 asks for --decimal */
    DECIMAL_POINT,
    DECIMAL_COMMA,
    DECIMAL_MIXED, /* cells disagree: both ask for --decimal */
} DecimalMark;

/* Reads the value of --decimal: point or comma. NULL is DECIMAL_UNKNOWN. */
bool decimal_mark_named(const char *name, DecimalMark *decimal, GError **error);

/* `given` unless it is unknown; else the decimal mark that the column's own cells show. */
DecimalMark column_decimal_mark(const Spreadsheet *spreadsheet, int column, DecimalMark given);

/* Reads a whole number such as 1,200, 1 200, 1200.0, 1.200,00, −50 or (50). */
bool cell_number(const char *cell, DecimalMark decimal, int64_t *number, GError **error);

/* A number that may have a fraction. Both parts have its sign. */
typedef struct {
    int64_t whole;
    int32_t millionths;
} Decimal;

/* Reads a number as cell_number() does, but with up to six decimals. */
bool cell_decimal(const char *cell, DecimalMark decimal, Decimal *number, GError **error);

/*
 * Takes the next part of a cell such as "12 gp, 5 sp": gives the number as it is written, and sets
 * *unit to the word after it. Either may be "". The caller frees both.
 */
char *cell_take_quantity(const char **at, char **unit);
