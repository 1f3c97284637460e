/* Bringing spreadsheets and other tools' characters into a campaign (docs/importing.md). */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/import/spreadsheet/spreadsheet.h"

typedef struct {
    const char *name; /* the file's, for messages */
    const char *bytes;
    size_t length;

    bool history;
    const char *const *map; /* HEADER=KEY, ending with NULL */
    DateOrder dates;
    SheetDecimal decimal;
} ImportFile;

/* Whether a file begins as JSON does, in any encoding. */
bool import_is_json(const ImportFile *file);

/*
 * These two take a file whole, or fail the call with its faults. The result gets `kind`, `taken`,
 * `repeated`, `changed` and `left_out`, and a sheet's gets `columns`.
 */
void import_sheet(Call *call, const ImportFile *file);
void import_character_file(Call *call, const ImportFile *file);
