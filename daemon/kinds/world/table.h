/*
 * Random tables, and rolls on them. daemon/import/table/ reads a file into a RandomTable, and a
 * record keeps that as one value, since a table is only ever replaced whole.
 *
 * A roll is a record too. It gives a single roll an audience of its own, and a repeating one its
 * timer.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_TABLE CORE_PREFIX "table"
#define KIND_ROLL CORE_PREFIX "roll"        /* it is about its table; its owner is whom it is for */
#define KEY_TABLE_DRAWN CORE_PREFIX "drawn" /* a family: a deck's spent rows, by their low ends */

extern const Kind kind_table;
extern const Kind kind_roll;

/* A row's open end, as in "19+". */
#define TABLE_NO_END INT64_C(1000000000)

typedef struct {
    int64_t low;
    int64_t high;
    const char *text;   /* it may hold {FORMULA} and [[TABLE]] */
    const char *season; /* NULL if it holds all year */
    int line;           /* of its file; 0 where unknown */
} TableRow;

typedef struct {
    const char *dice;
    bool is_deck; /* no row comes again until all have */
    TableRow *rows;
    size_t count;
} RandomTable;

/* ---- Keeping them: table.c ---- */

/* Stores a table under a name, in place of `replaced` unless that is 0. It refuses a table that
 * rolls on itself, by way of others or not, and adds to `warnings` what will stay as it is written.
 * A new one is as secret as the fields that its formulas name. */
Id table_store(Call *call, const char *name, Id replaced, const RandomTable *table,
               const char *file, GPtrArray *warnings);

/* Renames it, in the rows that roll on it too. */
void table_rename(Call *call, Id table, const char *name);

/* Removes it, and stops its repeating rolls. */
void table_remove(Call *call, Id table);

/* The visible table that [[NAME]] in a row stands for, or 0. */
Id table_named(Call *call, const char *name);

/* What a record holds. The call keeps it. */
RandomTable table_load(Call *call, Id table);

/* A row's text for the viewer. A player gets words in place of a table that they do not find. */
const char *table_row_text(Call *call, const TableRow *row);

/* Its dice, and each formula in its rows. */
const char *const *table_formulas(Call *call, const RandomTable *table);

/* The visible tables that roll on this one. */
const Id *table_callers(Call *call, Id table);

/* Its visible repeating rolls as "every 1d and every 1w for Ann", or "". */
const char *table_repeats_text(Call *call, Id table);

/* ---- Working out a result: table_draw.c ---- */

/* Rolls and gives the result, but tells no event. `who`, whose values its formulas may name, may be
 * 0. */
const char *table_draw(Call *call, Id table, Id who);

/* The same, but a table that cannot be rolled gives NULL and an error, and does not fail the call.
 */
const char *table_try_draw(Call *call, Id table, Id who, GError **error);

/* Whether a deck's row has come up since it was last shuffled. */
bool table_row_is_drawn(Call *call, Id table, const TableRow *row);

/* Puts all of a deck's rows back. */
void table_shuffle(Call *call, Id table);

/* ---- Rolls that are told: table_roll.c ---- */

/* As table_draw(), but it tells the result too. */
const char *table_roll(Call *call, Id table, Id who);

/* Has it rolled at the end of each period. */
void table_repeat(Call *call, Id table, Id who, const char *every);

/* Its visible repeating rolls. */
const Id *table_repeats(Call *call, Id table);

/* Stops a roll if it repeats, and tells that. */
void table_stop(Call *call, Id roll);
