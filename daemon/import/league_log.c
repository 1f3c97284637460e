#include "daemon/import/league_log.h"

#include "common/limits.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/import/cells.h"
#include "daemon/import/characters.h"
#include "daemon/import/columns.h"
#include "daemon/import/headings.h"
#include "daemon/import/keep.h"
#include "daemon/import/ledger/ledger.h"
#include "daemon/import/treasure.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/item.h"

enum { HEAD_BYTES = 65536, MILLION = 1000000 };

static const char item_mark[] = "MAGIC ITEM";
static const char traded_mark[] = "TRADED MAGIC ITEM";

/* The headings above the entries, each with its key, and the keys of what an entry gains. */
static const char *const facts[][2] = {
    {"class_and_levels", "class"}, {"race", "race"},           {"faction", "faction"},
    {"background", "background"},  {"lifestyle", "lifestyle"},
};
static const char *const gains[] = {"xp", "gp", "downtime", "renown"};

typedef struct {
    Import *import;
    int type;          /* the column that says what each row is */
    int item_headings; /* the row that heads the columns of items, or -1 */
    GArray *postings;
} Log;

bool league_log_is_likely(const char *text)
{
    g_autofree char *head = g_ascii_strdown(text, (gssize)strnlen(text, HEAD_BYTES));

    return strstr(g_strdelimit(head, " ", '_'), "class_and_levels") != NULL;
}

bool league_log_is_header(const char *const *cells, int count, void *unused G_GNUC_UNUSED)
{
    bool has_type = false;
    bool has_title = false;

    for (int i = 0; i < count; i++) {
        has_type |= headings_equal(cells[i], "type");
        has_title |= headings_equal(cells[i], "adventure_title");
    }
    return has_type && has_title;
}

static bool is_row_of(const Log *log, int row, const char *type)
{
    return g_ascii_strcasecmp(import_text(log->import, row, log->type), type) == 0;
}

static bool is_entry(const Log *log, int row)
{
    g_autofree char *type = g_ascii_strdown(import_text(log->import, row, log->type), -1);

    return g_str_has_suffix(type, "logentry");
}

/* ---- The entries ---- */

static bool has_content(const Log *log, int column)
{
    for (int row = 0; column != NO_COLUMN && row < spreadsheet_rows(log->import->spreadsheet);
         row++)
        if (is_entry(log, row) && strpbrk(import_text(log->import, row, column), "123456789"))
            return true;
    return false;
}

static void keep_if_unknown(Import *import, const char *key, FieldType type)
{
    if (!heading_key(import->call, columns_kind(import), key))
        keep_heading(import, KIND_CHARACTER, key, type);
}

/* Makes fields of what the log has filled in, and the rules lack. */
static void keep_unknown_values(const Log *log)
{
    Import *import = log->import;

    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (!cell_is_blank(spreadsheet_title_value(import->spreadsheet, facts[i][0])))
            keep_if_unknown(import, facts[i][1], FIELD_TEXT);
    for (size_t i = 0; i < G_N_ELEMENTS(gains); i++)
        if (has_content(log,
                        heading_find(import, call_format(import->call, "%s_gained", gains[i]))))
            keep_if_unknown(import, gains[i], FIELD_NUMBER);
}

/* Takes each column of gains that the rules have a number for. */
static void take_columns(const Log *log)
{
    Import *import = log->import;
    const Declaration *character = columns_kind(import);

    for (size_t i = 0; i < G_N_ELEMENTS(gains); i++) {
        int column = heading_find(import, call_format(import->call, "%s_gained", gains[i]));
        const char *key = heading_key(import->call, character, gains[i]);
        const Field *field = key ? declaration_field(character, key) : NULL;

        if (column != NO_COLUMN && field && field->type == FIELD_NUMBER && !field->derived &&
            !field->internal)
            columns_take_as(import, column, key);
        else if (has_content(log, column))
            import_leave_out(
                import,
                "the column '%s', which is no value that these rules know; --keep makes it a field",
                heading_shown(import, column));
    }
}

static void read_entries(const Log *log)
{
    Import *import = log->import;
    int title = heading_find(import, "adventure_title");
    int notes = heading_find(import, "notes");

    for (int row = 0;
         row < spreadsheet_rows(import->spreadsheet) && import_goes_on(import, "Reading", row);
         row++) {
        const char *reason = import_text(import, row, title);
        Posting posting = {.row = row,
                           .time = import->call->now,
                           .reason = *reason ? reason : import_text(import, row, notes)};

        if (is_entry(log, row))
            ledger_read_amounts(import, posting, log->postings);
        else if (!is_row_of(log, row, item_mark) && !is_row_of(log, row, traded_mark))
            import_leave_out(import, "line %d, which is neither an entry nor an item",
                             spreadsheet_line(import->spreadsheet, row));
    }
}

/* Sums a column before it is turned into coins, so that 42.5 less 20.7 leaves no debt of silver. */
static void put_total(const Log *log, const Column *column, json_t *values)
{
    Import *import = log->import;
    g_autoptr(GArray) amounts = g_array_new(false, false, sizeof(Amount));
    __extension__ __int128 sum = 0;

    for (int row = 0; row < spreadsheet_rows(import->spreadsheet); row++) {
        const char *cell = import_text(import, row, column->index);
        GError *error = NULL;
        Decimal gain = {0};

        if (is_entry(log, row) && !cell_is_blank(cell) &&
            !cell_decimal(cell, column->decimal, &gain, &error))
            import_fault_error(import, row, column->index, error);
        sum += __extension__(__int128) gain.whole * MILLION + gain.millionths;
    }
    Decimal total = {(int64_t)MIN(MAX(sum, 0) / MILLION, LIMIT_NUMBER + 1),
                     (int32_t)(sum % MILLION)};

    if (sum < 0)
        import_leave_out(import,
                         "the sum of '%s', which is below 0, since the site adds gains that its "
                         "export leaves out",
                         heading_shown(import, column->index));
    else if (key_coin(column->key))
        import_coins(import, key_coin(column->key), total, amounts);
    else if (total.whole > 0)
        json_put_number(values, column->key, total.whole);
    import_put_amounts(values, amounts);
}

/* ---- The character ---- */

static json_t *first_values(const Log *log)
{
    Import *import = log->import;
    json_t *values = json_object();

    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        const char *cell = spreadsheet_title_value(import->spreadsheet, facts[i][0]);
        const char *key = heading_key(import->call, columns_kind(import), facts[i][1]);

        if (key && !cell_is_blank(cell))
            json_put_text(values, key, cell);
        else if (!cell_is_blank(cell))
            import_leave_out(
                import, "the %s, which is no value that these rules know; --keep makes it a field",
                facts[i][1]);
    }
    for (guint i = 0; i < import->columns->len; i++)
        put_total(log, column_at(import, i), values);
    return values;
}

static int64_t log_identity(Id character)
{
    g_autofree char *text = g_strdup_printf("league log:%" G_GINT64_FORMAT, character);

    return import_digest(text);
}

/* Makes the character, or compares one who is here with the log's sums. 0 after a failure. */
static Id take_character(const Log *log, const char *name)
{
    Import *import = log->import;
    g_autoptr(json_t) values = first_values(log);

    if (!import_check(import))
        return 0;
    import_character(import, "the character", name, values);

    GError *refusal = journal_take_back_refusal(import->call);

    if (refusal)
        return call_take_error(import->call, refusal, import->file->name);
    return import_known_character(import, name);
}

/* ---- The items ---- */

static const char *item_cell(const Log *log, int row, const char *heading)
{
    const Import *import = log->import;

    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++)
        if (headings_equal(import_text(import, log->item_headings, column), heading))
            return import_text(import, row, column);
    return "";
}

/* "very rare; found in The Sunken Mill; cursed" */
static json_t *item_values(const Log *log, int row)
{
    g_autofree char *rarity = g_strdelimit(g_strdup(item_cell(log, row, "rarity")), "_", ' ');
    const char *place = item_cell(log, row, "location_found");
    const char *parts[] = {rarity,
                           *place ? call_format(log->import->call, "found in %s", place) : "",
                           item_cell(log, row, "notes")};
    g_autoptr(GString) note = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (*parts[i])
            g_string_append_printf(note, "%s%s", note->len ? "; " : "", parts[i]);
    return note->len ? json_pack("{ss}", KEY_NOTE, note->str) : json_object();
}

/* An item that was traded away is still listed where it was found, so trades are counted first, and
 * each takes out the earliest row of its name. */
static void take_items(const Log *log, Holder holder)
{
    Import *import = log->import;
    int rows = spreadsheet_rows(import->spreadsheet);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) traded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int row = log->item_headings + 1; row < rows; row++)
        if (is_row_of(log, row, traded_mark))
            treasure_count_row(traded, holder, item_cell(log, row, "name"));
    for (int row = log->item_headings + 1; row < rows && import_goes_on(import, "Importing", row);
         row++) {
        const char *name = is_row_of(log, row, item_mark) ? item_cell(log, row, "name") : "";

        if (!*name)
            continue;
        g_autoptr(json_t) values = item_values(log, row);
        TreasureRow item = {row, holder, name, values, 1, treasure_count_row(found, holder, name)};

        if (item.earlier < treasure_rows_counted(traded, holder, name))
            import_leave_out(import, "%s on line %d, which was traded away%s", name,
                             spreadsheet_line(import->spreadsheet, row),
                             item_stack(import->call, holder.now, name)
                                 ? "; if it is still here, `campaign item remove` takes it"
                                 : "");
        else if (import_need_name(import->call, name))
            treasure_take(import, &item);
        import_passed(import, row, log->type);
    }
}

/* ---- The whole ---- */

static int find_item_headings(const Log *log)
{
    for (int row = 0; row < spreadsheet_rows(log->import->spreadsheet); row++)
        if (is_row_of(log, row, item_mark))
            return row;
    return -1;
}

static bool take_log(Log *log, const char *name)
{
    Import *import = log->import;
    Id character = import_known_character(import, name);
    Seen seen;
    bool continues = character && import_has_seen(import, log_identity(character), &seen);

    if (!continues)
        character = take_character(log, name);
    for (guint i = 0; i < log->postings->len; i++) {
        Posting *posting = &g_array_index(log->postings, Posting, i);

        posting->holder = posting->first_holder = character;
    }
    if (!character || !ledger_book(import, log->postings, !continues || import->file->history))
        return false;
    if (log->item_headings >= 0)
        take_items(log, (Holder){character, character});
    if (!continues)
        import_remember(import, log_identity(character), 0);
    return import_check(import);
}

void league_log_import(Import *import)
{
    g_autoptr(GArray) postings = g_array_new(false, false, sizeof(Posting));
    Log log = {import, heading_find(import, "type"), -1, postings};
    const char *name = spreadsheet_title_value(import->spreadsheet, "name");

    if (*import->file->map || !*name) {
        call_fail(import->call, ERROR_FILE, "%s is a league log, %s", import->file->name,
                  *name ? "whose columns are fixed; leave out --map"
                        : "but has no name in its second row; fill it in");
        return;
    }
    import->layout = LAYOUT_LEDGER;
    import->roles[ROLE_WHO] = log.type; /* the place of a fault that is the whole row's */
    log.item_headings = find_item_headings(&log);
    if (import->file->keep)
        keep_unknown_values(&log);
    take_columns(&log);
    read_entries(&log);
    if (import_check(import) && import_need_name(import->call, name) && take_log(&log, name))
        import_report(import, "league_log", "row");
}
