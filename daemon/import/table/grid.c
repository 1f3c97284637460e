#include "daemon/import/table/grid.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/import/spreadsheet/spreadsheet.h"

enum { MOST_COLUMNS = 40 };

typedef enum { HOLDS_RESULTS, HOLDS_TOTALS, HOLDS_WEIGHTS, HOLDS_UNWANTED } Holding;

typedef struct {
    TableDraft *draft;
    const GridRow *headings; /* or NULL */
    const GridRow *rows;
    guint count;
    guint width;
    int first_line;
    Holding holds[MOST_COLUMNS];
    bool seasonal[MOST_COLUMNS];
} Grid;

static void row_clear(void *row)
{
    g_ptr_array_unref(((GridRow *)row)->cells);
}

GArray *grid_new(void)
{
    GArray *grid = g_array_new(false, false, sizeof(GridRow));

    g_array_set_clear_func(grid, row_clear);
    return grid;
}

GPtrArray *grid_add_row(GArray *grid, int line)
{
    GridRow row = {line, g_ptr_array_new()};

    g_array_append_val(grid, row);
    return row.cells;
}

static const char *cell(const GridRow *row, guint column)
{
    return row && column < row->cells->len ? row->cells->pdata[column] : "";
}

static bool is_range(const char *text)
{
    TableRow unused;

    return range_parse(text, &unused);
}

static bool heading_is(const char *heading, const char *words)
{
    g_autofree char *pattern = g_strdup_printf("^(?:%s)$", words);

    return pattern_found(pattern, heading);
}

#define WEIGHT_HEADINGS "weights?|frequency"
#define TOTAL_HEADINGS "rolls?|die|dice|die roll|dice roll|range|#"

/* ---- Seasons ---- */

/* A text's words, with a space on either side of each. */
static char *spaced_words(const char *text)
{
    g_autofree char *folded = g_strdelimit(text_fold(text), "/,&()+:", ' ');
    GString *words = g_string_new(NULL);

    g_string_printf(words, " %s ", folded);
    g_string_replace(words, " fall ", " autumn ", 0);
    return g_string_free(words, false);
}

/* "Spring/Autumn" names two. */
static bool names_season(const char *heading, const char *season)
{
    g_autofree char *words = spaced_words(heading);
    g_autofree char *wanted = spaced_words(season);

    return strstr(words, wanted) != NULL;
}

static bool names_any_season(const Calendar *calendar, const char *heading)
{
    for (int i = 0; i < calendar_season_count(calendar); i++)
        if (names_season(heading, calendar_season_name(calendar, i)))
            return true;
    return false;
}

static bool has_seasons(const Grid *grid)
{
    return memchr(grid->seasonal, true, grid->width) != NULL;
}

static bool is_for(const Grid *grid, guint column, const char *season)
{
    return !grid->seasonal[column] || names_season(cell(grid->headings, column), season);
}

static bool check_season_has_column(const Grid *grid, const char *season, GError **error)
{
    for (guint column = 0; column < grid->width; column++)
        if (grid->seasonal[column] && is_for(grid, column, season))
            return true;
    return draft_fail(
        grid->draft, grid->first_line, error,
        "no column is for %s; add one, or name two seasons in a heading, as Spring/Autumn", season);
}

/* Were these read as ordinary columns, every roll would give the weather of all the year. */
static bool check_no_foreign_seasons(const Grid *grid, GError **error)
{
    int count = 0;

    for (guint column = 0; column < grid->width; column++)
        count += heading_is(cell(grid->headings, column), "spring|summer|autumn|fall|winter");
    return has_seasons(grid) || count < 2 ||
           draft_fail(grid->draft, grid->first_line, error,
                      "these columns are for seasons that this campaign's calendar does not have; "
                      "use the calendar's own, or make a table of each with --column");
}

/* ---- Columns ---- */

bool grid_is_opening(TableDraft *draft, const char *text)
{
    return is_range(text) || heading_is(text, TOTAL_HEADINGS "|" WEIGHT_HEADINGS) ||
           draft_dice_in(draft, text) || names_any_season(draft->calendar, text);
}

static bool mostly_ranges(const Grid *grid, guint column)
{
    int balance = 0;

    for (guint i = 0; i < grid->count; i++)
        if (!cell_is_blank(cell(&grid->rows[i], column)))
            balance += is_range(cell(&grid->rows[i], column)) ? 1 : -1;
    return balance > 0;
}

/* Whether a column's first total follows the last one of the column of totals before it. */
static bool continues_totals(const Grid *grid, guint column)
{
    guint before = column - 1;
    TableRow last;
    TableRow next;

    while (grid->holds[before] != HOLDS_TOTALS)
        before--;
    return grid->count > 0 && column + 1 < grid->width &&
           range_parse(cell(&grid->rows[grid->count - 1], before), &last) &&
           range_parse(cell(grid->rows, column), &next) && next.low == last.high + 1;
}

static Holding holding_of(const Grid *grid, guint column)
{
    const char *heading = cell(grid->headings, column);
    bool for_totals = heading_is(heading, TOTAL_HEADINGS) || draft_dice_in(grid->draft, heading);
    bool as_first = *heading && g_ascii_strcasecmp(heading, cell(grid->headings, 0)) == 0;

    if (grid->width == 1)
        return HOLDS_RESULTS;
    if (heading_is(heading, WEIGHT_HEADINGS) && grid->holds[0] != HOLDS_TOTALS)
        return HOLDS_WEIGHTS;
    if (column == 0)
        return for_totals || mostly_ranges(grid, 0) ? HOLDS_TOTALS : HOLDS_RESULTS;
    if (grid->holds[0] == HOLDS_TOTALS)
        return as_first || (!*heading && continues_totals(grid, column)) ||
                       (grid->seasonal[0] && grid->seasonal[column])
                   ? HOLDS_TOTALS
                   : HOLDS_RESULTS;
    return (for_totals || grid->seasonal[column]) && mostly_ranges(grid, column) ? HOLDS_TOTALS
                                                                                 : HOLDS_RESULTS;
}

static void read_headings(Grid *grid)
{
    for (guint column = 0; column < grid->width; column++) {
        const char *heading = cell(grid->headings, column);

        grid->seasonal[column] =
            grid->width > 1 && names_any_season(grid->draft->calendar, heading);
        grid->holds[column] = holding_of(grid, column);
        if (!grid->draft->dice && grid->holds[column] == HOLDS_TOTALS)
            grid->draft->dice = draft_dice_in(grid->draft, heading);
    }
}

/* Leaves out all results but those under one heading, which then hold in any season. */
static bool keep_one_column(Grid *grid, GError **error)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_autofree char *wanted = text_fold(grid->draft->column);

    for (guint column = 0; column < grid->width; column++) {
        g_autofree char *heading = text_fold(cell(grid->headings, column));

        if (grid->holds[column] != HOLDS_RESULTS)
            continue;
        grid->seasonal[column] = false;
        if (g_str_equal(heading, wanted)) {
            grid->draft->column = NULL;
        } else {
            grid->holds[column] = HOLDS_UNWANTED;
            g_ptr_array_add(others, (void *)cell(grid->headings, column));
        }
    }
    return !grid->draft->column ||
           draft_fail(grid->draft, 0, error, "it has no column '%s'; it has %s",
                      grid->draft->column, draft_keep(grid->draft, text_list(others, "and")));
}

/* ---- Rows ---- */

/* A row's results in the columns from `first` to before `end`. Where there are several, each goes
 * under its heading. */
static const char *result_text(const Grid *grid, const GridRow *row, guint first, guint end,
                               const char *season)
{
    GString *text = g_string_new(NULL);
    int columns = 0;

    for (guint column = first; column < end; column++)
        columns += grid->holds[column] == HOLDS_RESULTS && is_for(grid, column, season);
    for (guint column = first; column < end; column++) {
        const char *heading =
            columns > 1 && !grid->seasonal[column] ? cell(grid->headings, column) : "";

        if (grid->holds[column] == HOLDS_RESULTS && is_for(grid, column, season) &&
            !cell_is_blank(cell(row, column)))
            g_string_append_printf(text, "%s%s%s%s", text->len ? "; " : "", heading,
                                   *heading ? ": " : "", cell(row, column));
    }
    return draft_keep(grid->draft, g_string_free(text, false));
}

static bool refuse_total(const Grid *grid, const GridRow *row, const char *text, GError **error)
{
    g_autofree char *excerpt = text_excerpt(text, 40);
    bool is_date = heading_is(text, "\\d+-\\pL{3}|\\pL{3}-\\d+|\\d+[-/.]\\d+[-/.]\\d+");

    if (!*text)
        return draft_fail(grid->draft, row->line, error,
                          "this row has no total; give it one, such as 7 or 1-3");
    return draft_fail(
        grid->draft, row->line, error, "'%s' is no total or range; %s", excerpt,
        is_date
            ? "a spreadsheet has made a date of it, so format that column as text and type it again"
            : "write one such as 7, 1-3 or 19+");
}

/* Reads a column of totals, with the results from `first` to before `end`. */
static bool read_by_totals(const Grid *grid, guint column, guint first, guint end,
                           const char *season, GError **error)
{
    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        TableRow read = {.text = result_text(grid, row, first, end, season),
                         .season = season,
                         .line = row->line};

        if (cell_is_blank(cell(row, column)) && (!*read.text || grid->seasonal[column]))
            continue;
        if (!range_parse(cell(row, column), &read))
            return refuse_total(grid, row, cell(row, column), error);
        g_array_append_val(grid->draft->rows, read);
    }
    return true;
}

/* `weights` is the width of the grid where every row is as likely as any other. */
static bool read_by_weights(const Grid *grid, guint weights, const char *season, GError **error)
{
    int64_t last = 0;

    for (const GridRow *row = grid->rows; row < grid->rows + grid->count; row++) {
        int64_t weight = 1;

        if (weights < grid->width && (!text_to_number(cell(row, weights), &weight, NULL) ||
                                      weight < 0 || weight > TABLE_NO_END / LIMIT_TABLE_ROWS))
            return draft_fail(grid->draft, row->line, error,
                              "a weight must be a whole number from 0 to a million");
        TableRow read = {last + 1, last + weight, result_text(grid, row, 0, grid->width, season),
                         season, row->line};

        last += weight;
        if (weight > 0)
            g_array_append_val(grid->draft->rows, read);
    }
    return true;
}

static guint next_holding(const Grid *grid, guint column, Holding holding)
{
    while (column < grid->width && grid->holds[column] != holding)
        column++;
    return column;
}

static bool read_season(const Grid *grid, const char *season, GError **error)
{
    guint first = next_holding(grid, 0, HOLDS_TOTALS);

    if (first == grid->width)
        return read_by_weights(grid, next_holding(grid, 0, HOLDS_WEIGHTS), season, error);
    for (guint column = first, next; column < grid->width; column = next) {
        bool shares_results = grid->seasonal[column] || first > 0;

        next = next_holding(grid, column + 1, HOLDS_TOTALS);
        if (is_for(grid, column, season) &&
            !read_by_totals(grid, column, shares_results ? 0 : column,
                            shares_results ? grid->width : next, season, error))
            return false;
    }
    return true;
}

bool grid_read(TableDraft *draft, const GArray *rows, GError **error)
{
    if (rows->len == 0)
        return true;

    const GridRow *top = (const GridRow *)rows->data;
    bool headed = !is_range(cell(top, 0));
    Grid grid = {draft, headed ? top : NULL, top + headed, .count = rows->len - headed};

    grid.first_line = top->line;
    for (guint i = 0; i < rows->len; i++)
        grid.width = MAX(grid.width, top[i].cells->len);
    if (grid.width > MOST_COLUMNS || grid.count > LIMIT_TABLE_ROWS)
        return fail(error, ERROR_LIMIT, "%s is past the limit of %s in a table; split it up",
                    draft->file, grid.width > MOST_COLUMNS ? "40 columns" : "1,000 rows");
    read_headings(&grid);
    if (!(draft->column ? keep_one_column(&grid, error) : check_no_foreign_seasons(&grid, error)))
        return false;
    if (!has_seasons(&grid))
        return read_season(&grid, NULL, error);
    for (int i = 0; i < calendar_season_count(draft->calendar); i++) {
        const char *season = calendar_season_name(draft->calendar, i);

        if (!check_season_has_column(&grid, season, error) || !read_season(&grid, season, error))
            return false;
    }
    return true;
}
