/*
 * A CSV or TSV file as people save it, and the numbers and dates in its columns.
 *
 * sheet_read() refuses what is wrong with the file as a whole. Then, for each column of numbers or
 * dates, settle its spelling once, with sheet_decimal() or sheet_date_order(), and read its cells
 * with sheet_number() or sheet_date(). Those two give only the cause: sheet_place() says where.
 *
 * Rows and columns count from 0. The header, and rows and columns that are all empty, do not count.
 */
#pragma once

#include "daemon/base/calendar/dates.h"

typedef struct Sheet Sheet;

/* Whether a row is the header. Its cells are trimmed, and some may be "". */
typedef bool SheetIsHeader(const char *const *cells, int count, void *data);

/*
 * Finds the encoding, the delimiter and the header, which is among the first 100 rows; what is
 * above it is a title. `is_header` also sees rows split by the wrong delimiter, so it should ask
 * for a whole cell such as "name". `name` is for messages.
 *
 * Fails with ERROR_NOT_FOUND where no row is a header, so that the caller can say what one needs;
 * else with ERROR_LIMIT, or with ERROR_FILE and a line for each malformed row.
 */
Sheet *sheet_read(const char *name, const char *bytes, size_t length, SheetIsHeader *is_header,
                  void *data, GError **error);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

int sheet_columns(const Sheet *sheet);
int sheet_rows(const Sheet *sheet);

/* As written, trimmed. It is "" over cells that have no heading, and two may be the same. */
const char *sheet_header(const Sheet *sheet, int column);

/* Trimmed UTF-8 within the limit for a text; "" where empty. It belongs to the sheet. */
const char *sheet_cell(const Sheet *sheet, int row, int column);

/* The line of the file on which a row starts, and a column's place in the file. Both from 1. */
int sheet_line(const Sheet *sheet, int row);
int sheet_column_number(const Sheet *sheet, int column);

/* "party.csv:7:3", for the start of a message. */
char *sheet_place(const Sheet *sheet, int row, int column);

/* Whether a cell holds nothing, or only the dash that people and accounting formats put for that.
 */
bool sheet_is_blank(const char *cell);

/* ---- Numbers ---- */

typedef enum {
    SHEET_DECIMAL_UNKNOWN, /* 1,200 is 1200; 1.200 asks for --decimal */
    SHEET_DECIMAL_POINT,
    SHEET_DECIMAL_COMMA,
    SHEET_DECIMAL_MIXED, /* cells disagree: both ask for --decimal */
} SheetDecimal;

/* Reads the value of --decimal: point or comma. NULL is SHEET_DECIMAL_UNKNOWN. */
bool sheet_decimal_named(const char *name, SheetDecimal *decimal, GError **error);

/* `given` unless it is unknown; else the decimal mark that the column's own cells show. */
SheetDecimal sheet_decimal(const Sheet *sheet, int column, SheetDecimal given);

/* Reads a whole number such as 1,200, 1 200, 1200.0, 1.200,00, −50 or (50). */
bool sheet_number(const char *cell, SheetDecimal decimal, int64_t *number, GError **error);

/* ---- Dates ---- */

typedef struct {
    const Calendar *calendar;
    int64_t now;     /* from year 200 on, a year of two digits is refused as cut short */
    DateOrder order; /* DATE_USUAL until --dates or sheet_date_order() settles it */
} SheetDates;

/* Reads the value of --dates: dmy, mdy or ymd. NULL is DATE_USUAL. */
bool sheet_date_order_named(const char *name, DateOrder *order, GError **error);

/*
 * Unless it is settled, sets dates->order to the one that reads the whole column. Fails with
 * ERROR_FILE, naming the place and --dates, where two do so differently or where cells disagree.
 * Cells that no order reads are left for sheet_date() to refuse.
 */
bool sheet_date_order(const Sheet *sheet, int column, SheetDates *dates, GError **error);

/* Reads a date, and a time if one follows. 1012-03-02 and 2 March 1012 are read in any order. */
bool sheet_date(const char *cell, const SheetDates *dates, int64_t *time, GError **error);
