#include "daemon/import/table/totals.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/dice.h"

static TableRow *row_at(const TableDraft *draft, guint index)
{
    return &g_array_index(draft->rows, TableRow, index);
}

static int by_low_end(const void *a, const void *b)
{
    const TableRow *first = a;
    const TableRow *second = b;

    return (first->low > second->low) - (first->low < second->low);
}

/* The totals that the dice can make. */
typedef struct {
    bool known; /* false where they name values, or explode */
    int64_t least;
    int64_t most;
    int64_t digit; /* for dice such as d66, which are read as digits: the highest; else 0 */
} Totals;

static bool can_come_up(Totals totals, int64_t total)
{
    for (int64_t rest = total; totals.digit && rest > 0; rest /= 10)
        if (rest % 10 == 0 || rest % 10 > totals.digit)
            return false;
    return true;
}

/* The lowest and the highest number that the rows name. */
static TableRow span_of(const TableDraft *draft)
{
    TableRow span = {.low = TABLE_NO_END, .high = -TABLE_NO_END};

    for (guint i = 0; i < draft->rows->len; i++) {
        const TableRow *row = row_at(draft, i);

        span.low = MIN(span.low, row->low == -TABLE_NO_END ? MIN(row->high, 1) : row->low);
        span.high = MAX(span.high, row->high == TABLE_NO_END ? row->low : row->high);
    }
    return span;
}

static int64_t next_common_die(int64_t sides)
{
    static const int64_t common[] = {4, 6, 8, 10, 12, 20, 100};

    for (size_t i = 0; i < G_N_ELEMENTS(common); i++)
        if (common[i] >= sides)
            return common[i];
    return sides;
}

static bool find_dice(TableDraft *draft, GError **error)
{
    TableRow span = span_of(draft);
    bool open = row_at(draft, draft->rows->len - 1)->high == TABLE_NO_END;
    int64_t count = 1;
    int64_t sides = open ? next_common_die(span.high) : span.high;

    if (span.low == 0 && (sides == 9 || sides == 99)) {
        sides++;
    } else if (span.low >= 2 && span.low <= 4 && sides % span.low == 0 &&
               next_common_die(sides / span.low) == sides / span.low) {
        count = span.low;
        sides /= count;
    } else if (span.low != 1 && !(span.low == 11 && span.high == 66)) {
        return draft_fail(draft, row_at(draft, 0)->line, error,
                          "the rows run from %s to %s, and no dice are named; name them in the "
                          "first heading or with --roll, as 2d6",
                          text_number(span.low).text, text_number(span.high).text);
    }
    draft->dice =
        draft_keep(draft, g_strdup_printf("%" G_GINT64_FORMAT "d%" G_GINT64_FORMAT, count, sides));
    if (count > 1 || open)
        draft_warn(draft, 0, "no dice are named, so %s is assumed; --roll gives others",
                   draft->dice);
    return true;
}

/* In a table that begins at 11, d66 is one die for the tens and one for the ones. Gives the die. */
static int64_t read_as_digits(TableDraft *draft)
{
    if (!draft->dice || !pattern_found("^1?d([2-9])\\1\\1?$", draft->dice))
        return 0;
    const char *digits = draft->dice + strcspn(draft->dice, "dD") + 1;
    bool three = strlen(digits) == 3;
    int die = *digits - '0';

    if (span_of(draft).low != (three ? 111 : 11))
        return 0;
    draft->dice = draft_keep(draft, three ? g_strdup_printf("1d%d*100+1d%d*10+1d%d", die, die, die)
                                          : g_strdup_printf("1d%d*10+1d%d", die, die));
    return die;
}

/* In a table from 00 to 99, the die's highest face is the one that shows 00. */
static void move_zero_to_the_top(TableDraft *draft, Totals totals)
{
    TableRow span = span_of(draft);

    if (totals.least != 1 || span.low != 0 || span.high != totals.most - 1)
        return;
    for (guint i = draft->rows->len; i-- > 0;) {
        TableRow top = *row_at(draft, i);

        if (top.low != 0)
            continue;
        row_at(draft, i)->low = 1;
        if (top.high == 0)
            g_array_remove_index(draft->rows, i);
        top.low = top.high = totals.most;
        g_array_append_val(draft->rows, top);
    }
}

static const char *totals_text(TableDraft *draft, int64_t from, int64_t to, const char *season)
{
    return draft_keep(draft,
                      g_strdup_printf("%s%s%s%s%s", text_number(from).text, to > from ? " to " : "",
                                      to > from ? text_number(to).text : "", season ? " in " : "",
                                      season ? season : ""));
}

static bool check_gap(TableDraft *draft, Totals totals, int64_t from, int64_t to,
                      const TableRow *near, GError **error)
{
    if (totals.known) {
        from = MAX(from, totals.least);
        to = MIN(to, totals.most);
    }
    while (from <= to && !can_come_up(totals, from))
        from++;
    return from > to || draft_fail(draft, near->line, error,
                                   "there is a gap: no row is for %s, which %s can roll; add one, "
                                   "or widen the row beside it",
                                   totals_text(draft, from, to, near->season), draft->dice);
}

/* Checks the rows of one season, or of the whole year. */
static bool check_cover(TableDraft *draft, Totals totals, const char *season, GError **error)
{
    const TableRow *reaching = NULL; /* of the rows so far, the one that goes highest */

    for (guint i = 0; i < draft->rows->len; i++) {
        const TableRow *row = row_at(draft, i);
        int64_t first = totals.known ? totals.least : row->low;

        if (row->season != season)
            continue;
        if (reaching && row->low <= reaching->high && !draft->may_overlap)
            return draft_fail(draft, MAX(row->line, reaching->line), error,
                              "there is an overlap: line %d is for %s too; give each total one row",
                              MIN(row->line, reaching->line),
                              totals_text(draft, row->low, MIN(row->high, reaching->high), season));
        if (!check_gap(draft, totals, reaching ? reaching->high + 1 : first, row->low - 1, row,
                       error))
            return false;
        if (!reaching || row->high > reaching->high)
            reaching = row;
    }
    return !reaching || !totals.known ||
           check_gap(draft, totals, reaching->high + 1, totals.most, reaching, error);
}

static void warn_of_unreachable(TableDraft *draft, Totals totals)
{
    for (guint i = 0; i < draft->rows->len && totals.known; i++) {
        const TableRow *row = row_at(draft, i);

        if (row->high < totals.least || row->low > totals.most) {
            draft_warn(draft, row->line,
                       "%s cannot roll %s, so that row never comes up; --roll gives other dice",
                       draft->dice,
                       text_number(row->low > totals.most ? row->low : row->high).text);
            return;
        }
    }
}

/* A result that holds in every season is stored once for each, so this may pass the file's size. */
static bool check_lengths(const TableDraft *draft, GError **error)
{
    size_t total = 0;

    for (guint i = 0; i < draft->rows->len; i++) {
        size_t length = strlen(row_at(draft, i)->text);

        total += length;
        if (length > LIMIT_TEXT_BYTES || total > LIMIT_TABLE_BYTES)
            return draft_fail(draft, row_at(draft, i)->line, error, "this is past the limit of %s",
                              length > LIMIT_TEXT_BYTES ? "128 KiB in a row" : "1 MiB in a table");
    }
    return true;
}

bool totals_settle(TableDraft *draft, GError **error)
{
    if (draft->rows->len == 0)
        return draft_fail(draft, 0, error, "it has no rows; write a result on each line");
    if (draft->rows->len > LIMIT_TABLE_ROWS)
        return fail(error, ERROR_LIMIT,
                    "%s is past the limit of 1,000 rows in a table; split it into tables that roll "
                    "on each other",
                    draft->file);
    g_array_sort(draft->rows, by_low_end);
    if (!check_lengths(draft, error) || (!draft->dice && !find_dice(draft, error)))
        return false;
    Totals totals = {.digit = read_as_digits(draft)};
    g_autoptr(GError) why = NULL;
    g_autoptr(Formula) formula = formula_parse(draft->dice, &why);

    if (!formula)
        return draft_fail(draft, 0, error, "its dice: %s; give others with --roll", why->message);
    totals.known = formula_names(formula)->len == 0 &&
                   dice_extremes((Evaluation){0}, formula, &totals.least, &totals.most);
    move_zero_to_the_top(draft, totals);

    g_autoptr(GHashTable) seasons = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < draft->rows->len; i++)
        if (g_hash_table_add(seasons, (void *)row_at(draft, i)->season) &&
            !check_cover(draft, totals, row_at(draft, i)->season, error))
            return false;
    warn_of_unreachable(draft, totals);
    return true;
}
