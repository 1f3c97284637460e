/*
 * A CSV or TSV file as people save it, split into cells by libcsv. It is read whole, since how a
 * cell is meant can depend on the rest of its column.
 *
 * Rows and columns count from 0. The header, and rows and columns that are all empty, do not count.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Spreadsheet Spreadsheet;

/* Whether a row is the header. Its cells are trimmed, and some may be "". */
typedef bool HeaderTest(const char *const *cells, int count, void *data);

/* Refuses a workbook such as .xlsx, naming the way to save it, and a file that is too large. */
bool spreadsheet_check_file(const char *name, const char *bytes, size_t length, GError **error);

/*
 * Finds the delimiter and the header of text from encoding_to_utf8(). The header is among the first
 * 100 rows; what is above it is a title. `is_header` also sees rows split by the wrong delimiter,
 * so it should ask for a whole cell such as "name". `name` is for messages.
 *
 * Fails with ERROR_NOT_FOUND where no row is a header, so that the caller can say what one needs;
 * else with ERROR_LIMIT, or with ERROR_FILE and a line for each malformed row.
 */
Spreadsheet *spreadsheet_read(const char *name, const char *text, HeaderTest *is_header, void *data,
                              GError **error);

void spreadsheet_free(Spreadsheet *spreadsheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spreadsheet, spreadsheet_free)

int spreadsheet_columns(const Spreadsheet *spreadsheet);
int spreadsheet_rows(const Spreadsheet *spreadsheet);

/* As written, trimmed. It is "" over cells that have no heading, and two may be the same. */
const char *spreadsheet_header(const Spreadsheet *spreadsheet, int column);

/* Trimmed UTF-8 within the limit for a text; "" where empty. It belongs to the spreadsheet. */
const char *spreadsheet_cell(const Spreadsheet *spreadsheet, int row, int column);

/* In the rows above the header: the cell below the one whose text_key() is `heading`, or "". */
const char *spreadsheet_title_value(const Spreadsheet *spreadsheet, const char *heading);

/* The line of the file on which a row starts, and a column's place in the file. Both from 1. */
int spreadsheet_line(const Spreadsheet *spreadsheet, int row);
int spreadsheet_column_number(const Spreadsheet *spreadsheet, int column);

/* "party.csv:7:3", for the start of a message. */
char *spreadsheet_place(const Spreadsheet *spreadsheet, int row, int column);

/* Whether a cell holds nothing, or only the dash that people and accounting formats put for that.
 */
bool cell_is_blank(const char *cell);

/* Whether a cell holds the mark that people put for yes. */
bool cell_is_tick(const char *cell);

/* The length of the minus sign or dash that text begins with, or 0. */
size_t cell_dash_length(const char *text);
