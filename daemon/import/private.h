/* What the importers share. */
#pragma once

#include "daemon/import/import.h"
#include "daemon/store/seen.h"

/* A column of the sheet that is taken. */
typedef struct {
    int index;
    const char *key;
    const Field *field;
    SheetDecimal decimal;
} Column;

/* The columns that hold no value of a character's. */
typedef enum { ROLE_WHO, ROLE_DATE, ROLE_REASON, ROLE_SESSION, ROLE_ID, ROLE_COUNT } Role;

enum { NO_COLUMN = -1 };

typedef struct {
    Call *call;
    const ImportFile *file;

    Sheet *sheet; /* NULL for a character file */
    bool is_ledger;
    int roles[ROLE_COUNT]; /* each one's column, or NO_COLUMN */
    GArray *columns;       /* of Column */

    GPtrArray *faults;
    GPtrArray *left_out;
    int64_t more_left_out; /* beyond those that are listed */
    int64_t taken;         /* these three count rows */
    int64_t repeated;
    int64_t changed;
    GHashTable *standing; /* whether entries stand, by their number */
} Import;

/* ---- import.c ---- */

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

/* ---- import_columns.c ---- */

/* A SheetIsHeader, whose data is the Import. */
bool import_is_header(const char *const *cells, int count, void *import);

/* Tells the kind of sheet from its header, and what each column holds. False after refusing. */
bool import_find_columns(Import *import);

/* A cell's text, less the apostrophe that keeps a spreadsheet from running it; "" for NO_COLUMN. */
const char *import_text(const Import *import, int row, int column);

/* Whether a row is the sum of those above it, by the word in the place of its name. */
bool import_is_total(const Import *import, int row);

/* ---- import_characters.c and import_ledger.c ---- */

void import_characters(Import *import);
void import_ledger(Import *import);

/*
 * Adds a character from an object of KEY: VALUE, in stored keys, as `character add` would. One who
 * is there already stays as they are, and what differs is reported. `place` is as in "line 7".
 */
void import_character(Import *import, const char *place, const char *name, json_t *values);
