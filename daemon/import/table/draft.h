/* A random table as it is being read from a file, and what the readers of all layouts share. They
 * add rows, which totals.h then checks. */
#pragma once

#include "daemon/kinds/world/table.h"

typedef struct {
    const char *file; /* its name, for messages */
    const Calendar *calendar;
    const char *dice;   /* NULL where the file names none */
    const char *column; /* the heading of the only results that are wanted, until it is found */
    bool is_deck;
    bool may_overlap;
    GArray *rows;        /* of TableRow */
    GPtrArray *warnings; /* of strings */
    GPtrArray *kept;
} TableDraft;

TableDraft *draft_new(const char *file, const Calendar *calendar);
void draft_free(TableDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableDraft, draft_free)

/* Takes a string, and gives it back. It lasts as long as the draft. */
char *draft_keep(TableDraft *draft, char *text);

/* Whether a regular expression matches anywhere in a text, in any case. */
bool pattern_found(const char *pattern, const char *text);

/* A kept copy of a text, with each match of a pattern replaced as by g_regex_replace(). */
char *draft_replace(TableDraft *draft, const char *text, const char *pattern, const char *by);

/* Fails with ERROR_FILE, and "FILE:LINE: " before the cause. `line` may be 0. */
bool draft_fail(const TableDraft *draft, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

void draft_warn(TableDraft *draft, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Reads "7", "1-3", "13,14", "96–00", "19+" or "2 or less" into a row. False if it is none. */
bool range_parse(const char *text, TableRow *row);

/* The dice in a heading such as "d20", "dice: 2d6" or "Roll (d%)"; NULL if it has none. */
const char *draft_dice_in(TableDraft *draft, const char *heading);

/* It borrows from the draft. */
RandomTable draft_table(const TableDraft *draft);
