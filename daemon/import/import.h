/*
 * One file on its way into a campaign (docs/importing.md), and what every kind of import does with
 * it.
 *
 * A file is taken whole or not at all. So a fault is noted and the reading goes on, and the user
 * gets all of them at once. What is taken is remembered by a digest, so that the same file can be
 * imported again when it has grown.
 */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/import/spreadsheet/dates.h"
#include "daemon/import/spreadsheet/numbers.h"
#include "daemon/store/seen.h"

/* A file, and the options that came with it. */
typedef struct {
    const char *name; /* for messages */
    const char *bytes;
    size_t length;

    const char *encoding; /* or NULL */
    bool history;
    bool public;            /* a vault's notes are, unless they say otherwise */
    bool keep;              /* see keep.h */
    const char *const *map; /* HEADER=KEY, ending with NULL */
    DateOrder dates;
    DecimalMark decimal;
} ImportFile;

/* What each row of a spreadsheet is: a character, amounts to add, or an item. */
typedef enum { LAYOUT_ROSTER, LAYOUT_LEDGER, LAYOUT_TREASURE } Layout;

/* A column that holds a value of a character's or an item's. */
typedef struct {
    int index;
    const char *key;
    const Field *field;
    DecimalMark decimal;
    DateReader dates;
    bool subtracts; /* as --map debit=-gp asks */
} Column;

/* What the other columns may hold. */
typedef enum {
    ROLE_WHO,
    ROLE_DATE,
    ROLE_REASON,
    ROLE_SESSION,
    ROLE_ID,
    ROLE_ITEM,
    ROLE_COUNT
} Role;

enum { NO_COLUMN = -1 };

typedef struct {
    Call *call;
    const ImportFile *file;
    const char *encoding; /* that it was read in */

    Spreadsheet *spreadsheet; /* NULL for a character file */
    Layout layout;
    int roles[ROLE_COUNT]; /* each one's column, or NO_COLUMN */
    GArray *columns;       /* of Column */
    GStringChunk *keys;    /* those that cells name, as "5 sp" does */

    GPtrArray *faults;
    GPtrArray *left_out;
    int64_t more_left_out; /* beyond those that are listed */
    int64_t taken;         /* these three count rows */
    int64_t repeated;
    int64_t changed;
    GHashTable *standing; /* whether entries stand, by their number */
} Import;

Import *import_new(Call *call, const ImportFile *file);
void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* Notes what is wrong with a cell, so that the rest of the file can still be checked. */
void import_fault(Import *import, int row, int column, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The same for an error, which it takes. Gives false. */
bool import_fault_error(Import *import, int row, int column, GError *error);

/* Whether the call is sound. If it was refused, that becomes a fault of the cell. */
bool import_passed(Import *import, int row, int column);

/* Whether to look at a row: not after a failure, nor after more faults than anyone reads. */
bool import_goes_on(Import *import, const char *doing, int row);

/* True if there is no fault; else fails the call with them all. */
bool import_check(Import *import);

void import_leave_out(Import *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says what was taken and what was left out. `noun` is what `taken` counts. */
void import_report(Import *import, const char *kind, const char *noun);

/* Whether text can be a character's name. If not it refuses. */
bool import_need_name(Call *call, const char *name);

/* 64 bits that stand for a text. Campaigns store them, so they must never come out differently. */
int64_t import_digest(const char *text);

/* Finds an identity that an entry which still stands imported. */
bool import_has_seen(Import *import, int64_t identity, Seen *seen);

/* Remembers an identity, and something about it, as imported by the entry being written. */
void import_remember(Import *import, int64_t identity, int64_t content);
