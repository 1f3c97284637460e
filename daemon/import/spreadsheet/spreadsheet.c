#include "daemon/import/spreadsheet/spreadsheet.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <csv.h>
#include <string.h>

enum {
    MAX_COLUMNS = 1000,
    MAX_FIELDS = 20000, /* empty ones included; no spreadsheet program has as many columns */
    HEADER_ROWS = 100,
    FAULTS_SHOWN = 20,
    BUFFER_STEP = 1 << 16,
};

typedef struct {
    int line;
    int length; /* up to its last cell that is not empty */
    int fields; /* as written */
    guint first_cell;
} Row;

struct Spreadsheet {
    char *name;
    char delimiter;
    GString *texts; /* every cell with its NUL, after one that is empty */
    GArray *cells;  /* of guint: offsets into `texts` */
    GArray *rows;   /* of Row: those that are not empty, title and header too */
    int header;
    GArray *columns; /* of int: the fields that are not empty throughout */
};

typedef struct {
    Spreadsheet *spreadsheet;
    struct csv_parser parser;
    int line;
    Row row;
    GError *error;
} Reader;

static Spreadsheet *spreadsheet_new(const char *name, char delimiter)
{
    Spreadsheet *spreadsheet = g_new0(Spreadsheet, 1);

    spreadsheet->name = g_strdup(name);
    spreadsheet->delimiter = delimiter;
    spreadsheet->texts = g_string_new_len("", 1);
    spreadsheet->cells = g_array_new(FALSE, TRUE, sizeof(guint));
    spreadsheet->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    spreadsheet->columns = g_array_new(FALSE, FALSE, sizeof(int));
    return spreadsheet;
}

void spreadsheet_free(Spreadsheet *spreadsheet)
{
    if (!spreadsheet)
        return;
    g_free(spreadsheet->name);
    g_string_free(spreadsheet->texts, TRUE);
    g_array_unref(spreadsheet->cells);
    g_array_unref(spreadsheet->rows);
    g_array_unref(spreadsheet->columns);
    g_free(spreadsheet);
}

static const Row *row_at(const Spreadsheet *spreadsheet, int index)
{
    return &g_array_index(spreadsheet->rows, Row, index);
}

static const char *field_at(const Spreadsheet *spreadsheet, const Row *row, int field)
{
    if (field >= row->length)
        return "";
    return spreadsheet->texts->str +
           g_array_index(spreadsheet->cells, guint, row->first_cell + field);
}

int spreadsheet_columns(const Spreadsheet *spreadsheet)
{
    return (int)spreadsheet->columns->len;
}

int spreadsheet_rows(const Spreadsheet *spreadsheet)
{
    return (int)spreadsheet->rows->len - spreadsheet->header - 1;
}

int spreadsheet_column_number(const Spreadsheet *spreadsheet, int column)
{
    return g_array_index(spreadsheet->columns, int, column) + 1;
}

const char *spreadsheet_header(const Spreadsheet *spreadsheet, int column)
{
    return field_at(spreadsheet, row_at(spreadsheet, spreadsheet->header),
                    spreadsheet_column_number(spreadsheet, column) - 1);
}

const char *spreadsheet_cell(const Spreadsheet *spreadsheet, int row, int column)
{
    return field_at(spreadsheet, row_at(spreadsheet, spreadsheet->header + 1 + row),
                    spreadsheet_column_number(spreadsheet, column) - 1);
}

int spreadsheet_line(const Spreadsheet *spreadsheet, int row)
{
    return row_at(spreadsheet, spreadsheet->header + 1 + row)->line;
}

char *spreadsheet_place(const Spreadsheet *spreadsheet, int row, int column)
{
    return g_strdup_printf("%s:%d:%d", spreadsheet->name, spreadsheet_line(spreadsheet, row),
                           spreadsheet_column_number(spreadsheet, column));
}

const char *spreadsheet_title_value(const Spreadsheet *spreadsheet, const char *heading)
{
    for (int i = 0; i + 1 < spreadsheet->header; i++) {
        for (int field = 0; field < row_at(spreadsheet, i)->length; field++) {
            g_autofree char *key = text_key(field_at(spreadsheet, row_at(spreadsheet, i), field));

            if (g_str_equal(key, heading))
                return field_at(spreadsheet, row_at(spreadsheet, i + 1), field);
        }
    }
    return "";
}

size_t cell_dash_length(const char *text)
{
    static const char *const dashes[] = {"-", "−", "–", "—"};

    for (size_t i = 0; i < G_N_ELEMENTS(dashes); i++)
        if (*text == *dashes[i] && g_str_has_prefix(text, dashes[i]))
            return strlen(dashes[i]);
    return 0;
}

bool cell_is_tick(const char *cell)
{
    return g_ascii_strcasecmp(cell, "x") == 0 || g_str_equal(cell, "✓");
}

bool cell_is_blank(const char *cell)
{
    return !cell[cell_dash_length(cell)];
}

/* ---- Splitting text into cells ---- */

static void refuse(Reader *reader, ErrorCode code, const char *cause)
{
    if (!reader->error)
        fail(&reader->error, code, "%s:%d:%d: %s", reader->spreadsheet->name, reader->row.line,
             reader->row.fields + 1, cause);
}

static bool is_no_break_space(const char *at, const char *end)
{
    return end - at >= 2 && memcmp(at, "\u00a0", 2) == 0;
}

static void trim(const char **start, const char **end)
{
    while (*start < *end && (g_ascii_isspace(**start) || is_no_break_space(*start, *end)))
        *start = g_utf8_next_char(*start);
    while (*start < *end) {
        const char *last = g_utf8_prev_char(*end);

        if (!g_ascii_isspace(*last) && !is_no_break_space(last, *end))
            break;
        *end = last;
    }
}

static void take_field(void *field, size_t length, void *data)
{
    Reader *reader = data;
    Spreadsheet *spreadsheet = reader->spreadsheet;
    Row *row = &reader->row;
    const char *start = field;
    const char *end = start + length;

    trim(&start, &end);
    if (end - start > LIMIT_TEXT_BYTES)
        refuse(reader, ERROR_LIMIT, "this cell is longer than the limit for a text, 128 KiB");
    if (row->fields == MAX_FIELDS)
        refuse(reader, ERROR_LIMIT, "this row is past the limit of 20,000 cells");
    if (reader->error)
        return;
    row->fields++;
    if (start == end)
        return;
    row->length = row->fields;
    g_array_set_size(spreadsheet->cells, row->first_cell + row->length);
    g_array_index(spreadsheet->cells, guint, spreadsheet->cells->len - 1) =
        (guint)spreadsheet->texts->len;
    g_string_append_c(g_string_append_len(spreadsheet->texts, start, end - start), '\0');
}

static void take_row(int terminator G_GNUC_UNUSED, void *data)
{
    Reader *reader = data;

    if (reader->row.length > 0)
        g_array_append_val(reader->spreadsheet->rows, reader->row);
    reader->row = (Row){.line = reader->line + 1, .first_cell = reader->spreadsheet->cells->len};
}

/*
 * Lax libcsv lets one stray quote swallow rows; strict libcsv refuses a plain cell like 6'2". So it
 * is strict, and lax only for a quote in a cell that did not start with one.
 */
static void feed(Reader *reader, const char *at, const char *end)
{
    const unsigned char strict = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI;
    struct csv_parser *parser = &reader->parser;

    while (at < end && !reader->error) {
        csv_set_opts(parser, strict);
        at += csv_parse(parser, at, end - at, take_field, take_row, reader);
        if (at == end)
            return;
        if (csv_error(parser) != CSV_EPARSE)
            g_error("out of memory");
        if (parser->quoted) {
            refuse(reader, ERROR_FILE,
                   "this cell goes on after its closing quote; double each quote inside a quoted "
                   "cell");
            return;
        }
        csv_set_opts(parser, CSV_REPALL_NL);
        at += csv_parse(parser, at, 1, take_field, take_row, reader);
    }
}

/* Adds rows from `text` until the spreadsheet has `most`. */
static bool split(Spreadsheet *spreadsheet, const char *text, guint most, GError **error)
{
    Reader reader = {.spreadsheet = spreadsheet, .line = 1, .row.line = 1};

    if (csv_init(&reader.parser, 0) != 0)
        g_error("libcsv did not start");
    csv_set_delim(&reader.parser, spreadsheet->delimiter);
    csv_set_blk_size(&reader.parser, BUFFER_STEP);
    for (; *text && !reader.error && spreadsheet->rows->len < most; reader.line++) {
        const char *end = text + strcspn(text, "\n");

        end += *end == '\n';
        feed(&reader, text, end);
        text = end;
    }
    if (!reader.error && csv_fini(&reader.parser, take_field, take_row, &reader) != 0)
        refuse(&reader, ERROR_FILE,
               "this cell's opening quote is never closed; close or remove it");
    csv_free(&reader.parser);
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}

/* ---- Finding the header ---- */

typedef struct {
    const char *name;
    const char *text;
    HeaderTest *is_header;
    void *data;

    char delimiter;
    int header;
    int headings; /* 0 until a header is found */
} Search;

/* How many headings a row has; 0 if it is no header. */
static int count_headings(const Search *search, const Spreadsheet *spreadsheet, const Row *row)
{
    g_autofree const char **cells = g_new0(const char *, row->length + 1);
    int count = 0;

    for (int i = 0; i < row->length; i++) {
        cells[i] = field_at(spreadsheet, row, i);
        count += *cells[i] != '\0';
    }
    return search->is_header(cells, row->length, search->data) ? count : 0;
}

/* A wrong delimiter may well fail to split the text: its rows so far are looked at all the same. */
static bool try_delimiter(Search *search, char delimiter, GError **error)
{
    g_autoptr(Spreadsheet) spreadsheet = spreadsheet_new(search->name, delimiter);
    bool well_formed = split(spreadsheet, search->text, HEADER_ROWS, error);
    int headings = 0;

    /* One cell alone may be a title that happens to be a heading's word. */
    for (int i = 0; i < (int)spreadsheet->rows->len && headings <= 1; i++) {
        headings = count_headings(search, spreadsheet, row_at(spreadsheet, i));
        if (headings > search->headings) {
            search->delimiter = delimiter;
            search->header = i;
            search->headings = headings;
        }
    }
    return well_formed;
}

/* Takes Excel's first line "sep=;" if it is there, and gives the delimiters to try. */
static char *take_delimiters(Search *search)
{
    const char *at = search->text + (*search->text == '"');
    const size_t length = strlen("sep=");

    if (g_ascii_strncasecmp(at, "sep=", length) != 0 || at[length] == '"' ||
        !(g_ascii_ispunct(at[length]) || at[length] == '\t'))
        return g_strdup(",;\t");
    search->text = at + strcspn(at, "\n");
    return g_strndup(at + length, 1);
}

static bool find_header(Search *search, GError **error)
{
    g_autofree char *delimiters = take_delimiters(search);
    g_autoptr(GError) fault = NULL;
    bool well_formed = false;

    for (const char *delimiter = delimiters; *delimiter; delimiter++)
        well_formed |= try_delimiter(search, *delimiter, fault ? NULL : &fault);
    if (search->headings > 0)
        return true;
    if (well_formed)
        return fail(error, ERROR_NOT_FOUND, "%s has no header row", search->name);
    g_propagate_error(error, g_steal_pointer(&fault));
    return false;
}

/* ---- Checking the rows against the header ---- */

static bool is_digits(const char *text, size_t least, size_t most)
{
    size_t length = strspn(text, "0123456789");

    return !text[length] && length >= least && length <= most;
}

/* The field, from 1, at which a row with more of them than the header goes wrong; 0 if harmless. */
static int overflow_at(const Spreadsheet *spreadsheet, const Row *row, int width)
{
    /* An unquoted 1,200 shifts what follows, even if only an empty cell falls off the end. */
    for (int i = 1; i < row->length && spreadsheet->delimiter == ','; i++) {
        const char *before = field_at(spreadsheet, row, i - 1);

        if (is_digits(before + (*before == '-'), 1, 3) &&
            is_digits(field_at(spreadsheet, row, i), 3, 3))
            return i;
    }
    return row->length > width ? width + 1 : 0;
}

static bool check_widths(const Spreadsheet *spreadsheet, GError **error)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    int width = row_at(spreadsheet, spreadsheet->header)->fields;
    int count = 0;

    for (int i = spreadsheet->header + 1; i < (int)spreadsheet->rows->len; i++) {
        const Row *row = row_at(spreadsheet, i);
        int field = row->fields > width ? overflow_at(spreadsheet, row, width) : 0;

        if (field > 0 && ++count <= FAULTS_SHOWN)
            g_string_append_printf(faults,
                                   "%s%s:%d:%d: this row has %d cells and the header has %d; put "
                                   "quotes around a cell that holds %s, or add a heading",
                                   count > 1 ? "\n" : "", spreadsheet->name, row->line, field,
                                   row->fields, width,
                                   spreadsheet->delimiter == ',' ? "a comma" : "the delimiter");
    }
    if (count > FAULTS_SHOWN)
        g_string_append_printf(faults, "\nand %d more", count - FAULTS_SHOWN);
    return count == 0 || fail(error, ERROR_FILE, "%s", faults->str);
}

static bool find_columns(Spreadsheet *spreadsheet, GError **error)
{
    int width = row_at(spreadsheet, spreadsheet->header)->fields;
    g_autofree bool *used = g_new0(bool, width);

    for (int i = spreadsheet->header; i < (int)spreadsheet->rows->len; i++)
        for (int field = 0; field < row_at(spreadsheet, i)->length; field++)
            used[field] = used[field] || *field_at(spreadsheet, row_at(spreadsheet, i), field);
    for (int field = 0; field < width; field++)
        if (used[field])
            g_array_append_val(spreadsheet->columns, field);
    return spreadsheet_columns(spreadsheet) <= MAX_COLUMNS ||
           fail(error, ERROR_LIMIT, "%s is past the limit of 1,000 columns", spreadsheet->name);
}

bool spreadsheet_check_file(const char *name, const char *bytes, size_t length, GError **error)
{
    static const char zip[] = "PK\3\4";           /* .xlsx, .ods, .numbers */
    static const char ole[] = "\xD0\xCF\x11\xE0"; /* .xls */

    if (length >= strlen(zip) &&
        (memcmp(bytes, zip, strlen(zip)) == 0 || memcmp(bytes, ole, strlen(ole)) == 0))
        return fail(error, ERROR_FILE,
                    "%s is a workbook, such as .xlsx or .ods; in your spreadsheet program choose "
                    "File > Save As (or Download), pick CSV, and import that file",
                    name);
    return length <= LIMIT_SHEET_BYTES ||
           fail(error, ERROR_LIMIT, "%s is past the limit for a spreadsheet, 1 GiB; split it",
                name);
}

static bool read_rows(Spreadsheet *spreadsheet, const Search *search, GError **error)
{
    spreadsheet->header = search->header;
    if (!split(spreadsheet, search->text, search->header + LIMIT_CSV_ROWS + 2, error))
        return false;
    if (spreadsheet_rows(spreadsheet) > LIMIT_CSV_ROWS)
        return fail(error, ERROR_LIMIT, "%s is past the limit of 1,000,000 rows; split it",
                    spreadsheet->name);
    return check_widths(spreadsheet, error) && find_columns(spreadsheet, error);
}

Spreadsheet *spreadsheet_read(const char *name, const char *text, HeaderTest *is_header, void *data,
                              GError **error)
{
    Search search = {.name = name, .text = text, .is_header = is_header, .data = data};
    g_autoptr(Spreadsheet) spreadsheet = NULL;

    if (!find_header(&search, error))
        return NULL;
    spreadsheet = spreadsheet_new(name, search.delimiter);
    return read_rows(spreadsheet, &search, error) ? g_steal_pointer(&spreadsheet) : NULL;
}
