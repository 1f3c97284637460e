/* Working out what a table gives: choosing a row, by its dice or as a card, and rolling what is in
 * it. */
#include "daemon/kinds/world/table.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/mentions.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/world/formula_secrets.h"
#include "daemon/kinds/world/table_text.h"

/* One roll, with all the rolls inside it. */
typedef struct {
    Call *call;
    Id who;
    GString *text;
    int tables; /* rolled on so far */
    GError *error;
} Roll;

static bool roll_formula(Roll *roll, Id table, const char *formula, int64_t *total)
{
    Call *call = roll->call;
    Evaluation evaluation = {
        .call = call, .record = roll->who, .purpose = record_name(call, table)};
    g_autoptr(Formula) parsed = formula_parse(formula, NULL);
    const char *unknown = parsed && !roll->who ? dice_unknown_name(call, parsed, 0) : NULL;

    if (unknown)
        return fail(&roll->error, ERROR_VALUE, "%s needs someone's %s; say whose, with --for",
                    record_name(call, table), unknown);
    /* Reading their names makes the result as secret as they are. */
    if (roll->who)
        EACH_ID (secret, formula_secrets(call, formula, roll->who))
            record_name(call, secret);
    return dice_try(evaluation, formula, total, &roll->error);
}

static const char *drawn_key(Call *call, const TableRow *row)
{
    return call_format(call, KEY_TABLE_DRAWN ".%" G_GINT64_FORMAT, row->low);
}

bool table_row_is_drawn(Call *call, Id table, const TableRow *row)
{
    return value_stored(call, table, drawn_key(call, row)).number;
}

void table_shuffle(Call *call, Id table)
{
    for (const char *const *low = family_members(call, table, KEY_TABLE_DRAWN); *low; low++)
        value_unset(call, table, family_key(call, KEY_TABLE_DRAWN, *low));
}

/* How many cards of a deck a row still is. */
static int64_t cards(Call *call, Id record, const TableRow *row)
{
    return table_row_is_drawn(call, record, row) ? 0
                                                 : MIN(row->high - row->low + 1, LIMIT_TABLE_ROWS);
}

static int64_t cards_left(Call *call, Id record, const RandomTable *table)
{
    int64_t count = 0;

    for (size_t i = 0; i < table->count; i++)
        count += cards(call, record, &table->rows[i]);
    return count;
}

/* One die chooses among the cards that are left. */
static int64_t draw_card(Call *call, Id record, const RandomTable *table)
{
    if (cards_left(call, record, table) == 0)
        table_shuffle(call, record);

    int sides = (int)MIN(cards_left(call, record, table), INT_MAX);
    int64_t card = dice_throw(call, 1, sides, record_name(call, record), NULL);
    const TableRow *row = table->rows;

    while (row + 1 < table->rows + table->count && (card -= cards(call, record, row)) > 0)
        row++;
    value_set(call, record, drawn_key(call, row), true);
    return row->low;
}

static bool is_in_season(Call *call, const TableRow *row)
{
    return !row->season ||
           g_strcmp0(row->season, calendar_season(call_calendar(call), local_now(call))) == 0;
}

/* A total that a modifier has taken past either end counts as that end. */
static bool choose_total(Roll *roll, Id record, const RandomTable *table, int64_t *total)
{
    int64_t lowest = TABLE_NO_END;
    int64_t highest = -TABLE_NO_END;

    for (const TableRow *row = table->rows; row < table->rows + table->count; row++) {
        if (is_in_season(roll->call, row)) {
            lowest = MIN(lowest, row->low);
            highest = MAX(highest, row->high);
        }
    }
    if (lowest > highest)
        return fail(&roll->error, ERROR_VALUE, "%s has no row for this season",
                    record_name(roll->call, record));
    if (table->is_deck)
        *total = draw_card(roll->call, record, table);
    else if (!roll_formula(roll, record, table->dice, total))
        return false;
    *total = CLAMP(*total, lowest, highest);
    return true;
}

static bool roll_on(Roll *roll, Id record, int depth);

static bool write_piece(Roll *roll, Id table, Piece piece, int depth)
{
    Id inner = piece.type == PIECE_TABLE ? table_named(roll->call, piece.inside) : 0;
    int64_t total = 0;

    if (inner)
        return roll_on(roll, inner, depth + 1);
    if (!piece_is_formula(piece))
        g_string_append(roll->text, piece.words);
    else if (roll_formula(roll, table, piece.inside, &total))
        g_string_append(roll->text, text_number(total).text);
    if (!roll->error && roll->text->len > LIMIT_TEXT_BYTES)
        fail(&roll->error, ERROR_LIMIT, "the result is longer than the limit of 128 KiB");
    return !roll->error;
}

/* Where rows share a total, as Foundry's may, each of them comes up. */
static bool roll_on(Roll *roll, Id record, int depth)
{
    if (depth > LIMIT_TABLE_DEPTH || ++roll->tables > LIMIT_TABLES_IN_ROLL)
        return fail(
            &roll->error, ERROR_LIMIT, "that is past the limit of %s; make the tables simpler",
            depth > LIMIT_TABLE_DEPTH ? "10 tables inside each other" : "100 tables in one roll");
    RandomTable table = table_load(roll->call, record);
    size_t start = roll->text->len;
    int64_t total = 0;

    if (!choose_total(roll, record, &table, &total))
        return false;
    for (const TableRow *row = table.rows; row < table.rows + table.count; row++) {
        if (total < row->low || total > row->high || !is_in_season(roll->call, row))
            continue;
        if (roll->text->len > start)
            g_string_append(roll->text, "; ");
        for (const char *text = row->text; *text;)
            if (!write_piece(roll, record, piece_next(roll->call, &text), depth))
                return false;
    }
    return true;
}

const char *table_try_draw(Call *call, Id table, Id who, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Roll roll = {call, who, text, 0, NULL};

    if (roll_on(&roll, table, 1))
        return call_format(call, "%s", text->str);
    g_propagate_error(error, roll.error);
    return NULL;
}

const char *table_draw(Call *call, Id table, Id who)
{
    GError *error = NULL;
    const char *text = table_try_draw(call, table, who, &error);

    if (!text)
        call_take_error(call, error, NULL);
    return text ? text : "";
}
