/* Reading a random table from a file in any of the layouts of docs/tables.md. */
#pragma once

#include "daemon/import/table/draft.h"

typedef struct {
    const char *name;     /* the file's; its ending tells a spreadsheet from a list */
    const char *text;     /* from encoding_to_utf8() */
    const char *pick;     /* which table, if it has several */
    const char *dice;     /* in place of those that it names; or NULL */
    const char *column;   /* the heading of the only results to take; or NULL */
    bool rolls_bare_dice; /* "2d4 wolves" is read as "{2d4} wolves" */
} TableFile;

/* A finished draft, or NULL. */
TableDraft *table_file_read(TableFile file, const Calendar *calendar, GError **error);
