/* The record that keeps a table: storing, checking, renaming and listing it. */
#include "daemon/kinds/world/table.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/column.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/world/formula_secrets.h"
#include "daemon/kinds/world/table_text.h"

#define KEY_TABLE_DICE CORE_PREFIX "dice"
#define KEY_TABLE_ROWS CORE_PREFIX "rows" /* JSON: a list of [LOW, HIGH, TEXT, SEASON] */
#define KEY_TABLE_DECK CORE_PREFIX "deck"

/* ---- A row's text ---- */

/* Names in files are often those of Markdown's blocks, which have hyphens for spaces. */
static char *comparable(const char *name)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "-_", ' ');

    return text_fold(spaced);
}

Id table_named(Call *call, const char *name)
{
    Id table = record_by_handle(call, name_handle(call, KIND_TABLE, 0, name));
    g_autofree char *spaced = comparable(name);

    return table ? table : record_by_handle(call, name_handle(call, KIND_TABLE, 0, spaced));
}

const char *table_row_text(Call *call, const TableRow *row)
{
    GString *shown = g_string_new(NULL);

    for (const char *text = row->text; *text;) {
        const char *start = text;
        Piece piece = piece_next(call, &text);

        if (call->viewer.is_player && piece.type == PIECE_TABLE && !table_named(call, piece.inside))
            g_string_append(shown, piece.words);
        else
            g_string_append_len(shown, start, text - start);
    }
    return call_keep(call, g_string_free(shown, false));
}

const char *const *table_formulas(Call *call, const RandomTable *table)
{
    GPtrArray *formulas = g_ptr_array_new();

    g_ptr_array_add(formulas, (void *)table->dice);
    for (size_t i = 0; i < table->count; i++) {
        for (const char *text = table->rows[i].text; *text;) {
            Piece piece = piece_next(call, &text);

            if (piece.type == PIECE_FORMULA)
                g_ptr_array_add(formulas, (void *)piece.inside);
        }
    }
    return call_keep_texts(call, formulas);
}

/* ---- Storing ---- */

static const char *kept_text(Call *call, const json_t *text)
{
    return call_keep(call, g_strdup(json_string_value(text)));
}

RandomTable table_load(Call *call, Id table)
{
    const char *stored = value_text(call, table, KEY_TABLE_ROWS);
    g_autoptr(json_t) rows = json_loads(stored ? stored : "", 0, NULL);
    RandomTable loaded = {value_text(call, table, KEY_TABLE_DICE),
                          value_number(call, table, KEY_TABLE_DECK),
                          call_keep(call, g_new0(TableRow, json_array_size(rows) + 1)), 0};

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        TableRow read = {
            json_integer_value(json_array_get(row, 0)), json_integer_value(json_array_get(row, 1)),
            kept_text(call, json_array_get(row, 2)), kept_text(call, json_array_get(row, 3)), 0};

        if (read.text && -TABLE_NO_END <= read.low && read.low <= read.high &&
            read.high <= TABLE_NO_END)
            loaded.rows[loaded.count++] = read;
    }
    return loaded;
}

/* "B, which rolls on A": the way from a row's text to the table `goal`, or NULL if it has none. */
static const char *way_to(Call *call, const char *text, Id goal, GHashTable *seen, int depth)
{
    while (*text && depth < LIMIT_TABLE_DEPTH) {
        Piece piece = piece_next(call, &text);
        Id next = piece.type == PIECE_TABLE ? table_named(call, piece.inside) : 0;

        if (next == goal)
            return record_name(call, goal);
        if (!next || !g_hash_table_add(seen, g_memdup2(&next, sizeof next)))
            continue;
        RandomTable table = table_load(call, next);

        for (size_t i = 0; i < table.count; i++) {
            const char *way = way_to(call, table.rows[i].text, goal, seen, depth + 1);

            if (way)
                return call_format(call, "%s, which rolls on %s", record_name(call, next), way);
        }
    }
    return NULL;
}

static bool rolls_on(Call *call, Id caller, Id goal)
{
    RandomTable table = table_load(call, caller);

    for (size_t i = 0; i < table.count; i++) {
        for (const char *text = table.rows[i].text; *text;) {
            Piece piece = piece_next(call, &text);

            if (piece.type == PIECE_TABLE && table_named(call, piece.inside) == goal)
                return true;
        }
    }
    return false;
}

const Id *table_callers(Call *call, Id table)
{
    GArray *callers = g_array_new(true, false, sizeof(Id));

    EACH_ID (other, records_of(call, KIND_TABLE, 0))
        if (rolls_on(call, other, table))
            g_array_append_val(callers, other);
    return call_keep_ids(call, callers);
}

static const char *row_place(Call *call, const char *file, const TableRow *row)
{
    return row->line ? call_format(call, "%s:%d", file, row->line)
                     : call_format(call, "%s, at %s", file, text_number(row->low).text);
}

static void refuse_loops(Call *call, Id record, const RandomTable *table, const char *file)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    for (size_t i = 0; i < table->count && !call_failed(call); i++) {
        const char *way = way_to(call, table->rows[i].text, record, seen, 0);

        if (way)
            call_fail(
                call, ERROR_FILE,
                "%s: this row makes a loop, since it rolls on %s; write that one in plain words",
                row_place(call, file, &table->rows[i]), way);
    }
}

static void warn_of_unrolled(Call *call, const RandomTable *table, const char *file,
                             GPtrArray *warnings)
{
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);

    for (const TableRow *row = table->rows; row < table->rows + table->count; row++) {
        for (const char *text = row->text; *text;) {
            Piece piece = piece_next(call, &text);
            bool is_table = piece.type == PIECE_TABLE;

            if (piece.type == PIECE_WORDS ||
                (is_table ? table_named(call, piece.inside) != 0 : piece_is_formula(piece)) ||
                !g_hash_table_add(told, (void *)piece.inside))
                continue;
            g_ptr_array_add(
                warnings,
                g_strdup_printf(
                    is_table ? "%s: there is no table '%s', so it stays as words until there is"
                             : "%s: {%s} is no formula, so it stays as it is written",
                    row_place(call, file, row), piece.inside));
        }
    }
}

/* Warns of the first row of `caller` that rolls on each table which is secret from its readers; on
 * `only`, unless that is 0. */
static void warn_of_secret_rolls(Call *call, Id caller, Id only, GPtrArray *warnings)
{
    RandomTable table = table_load(call, caller);
    g_autoptr(GArray) told = g_array_new(true, false, sizeof(Id));

    for (size_t i = 0; i < table.count; i++) {
        for (const char *text = table.rows[i].text; *text;) {
            Piece piece = piece_next(call, &text);
            Id inner = piece.type == PIECE_TABLE ? table_named(call, piece.inside) : 0;

            if (!inner || (only && inner != only) || ids_contain((const Id *)told->data, inner) ||
                !record_known_without(call, caller, inner))
                continue;
            g_array_append_val(told, inner);
            g_ptr_array_add(warnings,
                            g_strdup_printf("%s is secret: players get no roll on it, but they do "
                                            "read the words \"%s\" in %s",
                                            value_text(call, inner, KEY_NAME), piece.words,
                                            value_text(call, caller, KEY_NAME)));
        }
    }
}

static void keep_secrets(Call *call, Id record, const RandomTable *table, bool is_new)
{
    for (const char *const *formula = table_formulas(call, table); *formula; formula++) {
        if (is_new)
            record_take_audiences(call, record, formula_secrets(call, *formula, 0));
        formula_need_no_leak(call, record, *formula, 0);
    }
}

static void store_rows(Call *call, Id record, const RandomTable *table)
{
    g_autoptr(json_t) rows = json_array();

    for (const TableRow *row = table->rows; row < table->rows + table->count; row++)
        json_array_append_new(rows, json_pack("[IIss*]", (json_int_t)row->low,
                                              (json_int_t)row->high, row->text, row->season));
    value_set_text(call, record, KEY_TABLE_ROWS, call_keep(call, json_dumps(rows, JSON_COMPACT)));
}

Id table_store(Call *call, const char *name, Id replaced, const RandomTable *table,
               const char *file, GPtrArray *warnings)
{
    Id record = replaced ? replaced : record_create(call, KIND_TABLE, 0, name);

    name_claim(call, record, name);
    value_set_text(call, record, KEY_TABLE_DICE, table->dice);
    store_rows(call, record, table);
    keep_secrets(call, record, table, !replaced);
    value_write(call, record, KEY_TABLE_DECK, table->is_deck ? value_of_number(true) : NO_VALUE,
                CHANGE_SET);
    table_shuffle(call, record);
    refuse_loops(call, record, table, file);
    tell(call, "table.add", "%s: %s, of %s, %s", replaced ? "A table is replaced" : "A table",
         record_name(call, record), count_text(call, (int64_t)table->count, "row", "rows"),
         table->is_deck ? "drawn like a deck" : call_format(call, "rolled with %s", table->dice));
    warn_of_secret_rolls(call, record, 0, warnings);
    if (record_is_secret(call, record))
        EACH_ID (caller, table_callers(call, record))
            warn_of_secret_rolls(call, caller, record, warnings);
    warn_of_unrolled(call, table, file, warnings);
    return record;
}

/* A row's text with a new name for `table`. Readers who do not know of that keep their words. */
static const char *text_renamed(Call *call, Id caller, const char *text, Id table, const char *name)
{
    GString *renamed = g_string_new(NULL);

    while (*text) {
        const char *start = text;
        Piece piece = piece_next(call, &text);

        if (piece.type != PIECE_TABLE || table_named(call, piece.inside) != table)
            g_string_append_len(renamed, start, text - start);
        else if (memchr(start, '|', (size_t)(text - start)) ||
                 record_known_without(call, caller, table))
            g_string_append_printf(renamed, "[[%s|%s]]", name, piece.words);
        else
            g_string_append_printf(renamed, "[[%s]]", name);
    }
    return call_keep(call, g_string_free(renamed, false));
}

void table_rename(Call *call, Id table, const char *name)
{
    /* Each in an event of its own, since a secret one would hide an event that it shared. */
    EACH_ID (caller, table_callers(call, table)) {
        RandomTable rolling = table_load(call, caller);

        for (size_t i = 0; i < rolling.count; i++)
            rolling.rows[i].text = text_renamed(call, caller, rolling.rows[i].text, table, name);
        store_rows(call, caller, &rolling);
        journal_flush(call);
    }
    const char *before = record_name(call, table);
    RandomTable own = table_load(call, table);

    name_claim(call, table, name);
    refuse_loops(call, table, &own, before);
    tell(call, "table.rename", "The table %s is now called %s", before, record_name(call, table));
}

void table_remove(Call *call, Id table)
{
    EACH_ID (roll, table_repeats(call, table))
        table_stop(call, roll);
    record_remove(call, table);
    tell(call, "table.remove", "The table %s is removed", record_name(call, table));
}

/* ---- Describing ---- */

static json_t *row_count(Call *call, Id table)
{
    return json_integer((json_int_t)table_load(call, table).count);
}

static json_t *repeats_json(Call *call, Id table)
{
    json_t *repeats = json_array();

    EACH_ID (roll, table_repeats(call, table)) {
        Id who = value_number(call, roll, KEY_OWNER);

        json_array_append_new(repeats,
                              json_pack("{sI ss? ss? so sb}", "id", (json_int_t)roll, "every",
                                        value_text(call, roll, KEY_EVERY), "for",
                                        who ? record_name(call, who) : NULL, "next",
                                        time_to_json(call, value_number(call, roll, KEY_DUE)),
                                        "secret", record_is_secret(call, roll)));
    }
    return repeats;
}

const char *table_repeats_text(Call *call, Id table)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();

    EACH_ID (roll, table_repeats(call, table)) {
        Id who = value_number(call, roll, KEY_OWNER);
        const char *text = call_format(call, "every %s%s%s", value_text(call, roll, KEY_EVERY),
                                       who ? " for " : "", record_name(call, who));

        g_ptr_array_add(texts, (void *)marked_if_secret(call, roll, text));
    }
    return call_keep(call, text_list(texts, "and"));
}

static const Column columns[] = {
    {"name", "Name", .view = FOR_CSV, .key = KEY_NAME},
    {NULL, "Table", .view = FOR_TEXT, .text = record_name},
    {"dice", "Dice", .key = KEY_TABLE_DICE},
    {"deck", NULL, COLUMN_FLAG, .key = KEY_TABLE_DECK},
    {"row_count", "Rows", COLUMN_JSON, .json = row_count},
    {"repeats", NULL, COLUMN_JSON, .json = repeats_json},
    {NULL, "Rolled", .text = table_repeats_text},
    {"secret", "Secret", COLUMN_FLAG, FOR_CSV, .flag = record_is_secret},
    {0},
};

static const char *table_fault(Call *call, Id table)
{
    return table_load(call, table).count > 0 ? NULL : "has no rows";
}

const Kind kind_table = {
    .name = KIND_TABLE,
    .named = true,
    .values = CORE_FIELDS({KEY_TABLE_DICE, .type = FIELD_FORMULA, .internal = true, .needed = true},
                          {KEY_TABLE_ROWS, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {KEY_TABLE_DECK, .type = FIELD_FLAG, .internal = true},
                          {FAMILY(KEY_TABLE_DRAWN), .type = FIELD_FLAG, .internal = true}),
    .fault = table_fault,
    .columns = columns,
};
