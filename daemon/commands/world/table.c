/* The commands that keep random tables. Those that roll on them are in table_roll.c. */
#include "daemon/kinds/world/table.h"
#include "common/encoding.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/import/spreadsheet/spreadsheet.h"
#include "daemon/import/table/table_file.h"
#include "daemon/present/list.h"

enum { MOST_WARNINGS = 5 };

/* The file as UTF-8, or NULL after refusing. */
static const char *file_text(Call *call)
{
    size_t length = 0;
    const char *bytes = file_read(call, "file", LIMIT_TABLE_BYTES, &length);

    if (!bytes)
        return NULL;
    const char *name = file_name(call, "file");
    const char *encoding = encoding_choose(arg_text(call, "encoding"), bytes, length);
    g_autofree char *warning = encoding_warning(name, arg_text(call, "encoding"), encoding);
    GError *error = NULL;
    char *text = spreadsheet_check_file(name, bytes, length, &error)
                     ? encoding_to_utf8(name, encoding, bytes, length, &error)
                     : NULL;

    if (!text)
        call_take_error(call, error, NULL);
    else if (warning)
        view_styled(call, "warning", 0, "%s", warning);
    return call_keep(call, text);
}

static TableDraft *read_table(Call *call)
{
    const char *text = file_text(call);

    if (!text)
        return NULL;
    TableFile file = {file_name(call, "file"),
                      text,
                      arg_text(call, arg_given(call, "pick") ? "pick" : "name"),
                      arg_text(call, "roll"),
                      arg_text(call, "column"),
                      arg_number(call, "roll_all")};
    GError *error = NULL;
    TableDraft *draft = table_file_read(file, call_calendar(call), &error);

    if (!draft)
        call_take_error(call, error, NULL);
    return draft;
}

static void check_name(Call *call, const char *name)
{
    if (strpbrk(name, "[]|"))
        call_fail(call, ERROR_VALUE,
                  "a table's name cannot hold [, ] or |, since rows name it in [[brackets]]");
}

static void add(Call *call)
{
    const char *name = arg_text(call, "name");
    Id old = record_by_handle(call, name_handle(call, KIND_TABLE, 0, name));

    if (old && !arg_number(call, "replace"))
        call_fail(call, ERROR_CONFLICT,
                  "the table '%s' exists already; choose another name, or give --replace",
                  record_name(call, old));
    check_name(call, name);

    g_autoptr(TableDraft) draft = call_failed(call) ? NULL : read_table(call);

    if (!draft)
        return;
    RandomTable table = draft_table(draft);

    table.is_deck |= arg_number(call, "deck") != 0;
    if (table.is_deck && table.rows->season)
        call_fail(call, ERROR_VALUE, "a deck cannot have seasons; leave --deck out");

    Id record = table_store(call, name, old, &table, draft->file, draft->warnings);

    if (call_failed(call))
        return;
    json_object_update_new(call->output->result, record_to_json(call, record));
    if (!old && !call->transaction.entry.secret && record_is_secret(call, record))
        view_styled(call, "dim", 0, "The table is as secret as the fields that it names");

    json_t *warnings = json_put_array(call->output->result, "warnings");

    for (guint i = 0; i < draft->warnings->len; i++) {
        json_array_append_new(warnings, json_string(draft->warnings->pdata[i]));
        if (i < MOST_WARNINGS)
            view_styled(call, "warning", 0, "%s", (const char *)draft->warnings->pdata[i]);
    }
    if (draft->warnings->len > MOST_WARNINGS)
        view_styled(call, "dim", 0, "… and %u more, which --json has",
                    draft->warnings->len - MOST_WARNINGS);
}

static void list(Call *call)
{
    list_records(
        call, (ListForm){.field = "tables", .columns = kind_table.columns, .if_empty = "No tables"},
        records_of(call, KIND_TABLE, 0));
}

static const char *range_text(Call *call, const TableRow *row)
{
    if (row->low == -TABLE_NO_END)
        return call_format(call, "%" G_GINT64_FORMAT " or less", row->high);
    if (row->low == row->high || row->high == TABLE_NO_END)
        return call_format(call, "%" G_GINT64_FORMAT "%s", row->low,
                           row->low == row->high ? "" : "+");
    return call_format(call, "%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, row->low, row->high);
}

static Cell end_cell(int64_t end)
{
    return ABS(end) == TABLE_NO_END ? (Cell)NO_CELL : (Cell)NUMBER_CELL(end);
}

static void show(Call *call)
{
    Id record = name_find(call, KIND_TABLE, 0, arg_text(call, "table"));

    if (!record)
        return;
    RandomTable table = table_load(call, record);
    const Column *columns =
        COLUMNS({"low", NULL, .type = COLUMN_NUMBER}, {"high", NULL, .type = COLUMN_NUMBER},
                {NULL, table.dice, .type = COLUMN_TEXT, .ditto = table.rows->season != NULL},
                {"season", table.rows->season ? "Season" : NULL, .type = COLUMN_TEXT},
                {"text", "Result", .type = COLUMN_TEXT},
                {"drawn", table.is_deck ? "Drawn" : NULL, .type = COLUMN_FLAG});

    json_object_update_new(call->output->result, record_to_json(call, record));
    if (page_is_first(call) && !view_is_csv(call))
        view_title(call, "%s", name_marked(call, record));

    List list = list_begin(call, (ListForm){.field = "rows", .columns = columns});

    for (const TableRow *row = table.rows; row < table.rows + table.count; row++)
        list_add(&list, 0,
                 CELLS(end_cell(row->low), end_cell(row->high), TEXT_CELL(range_text(call, row)),
                       TEXT_CELL(row->season), TEXT_CELL(table_row_text(call, row)),
                       NUMBER_CELL(table_row_is_drawn(call, record, row))));
    list_end(&list);
}

static void rename_table(Call *call)
{
    Id table = name_find(call, KIND_TABLE, 0, arg_text(call, "table"));
    const char *name = arg_text(call, "name");

    check_name(call, name);
    if (!call_failed(call) && !g_str_equal(value_text(call, table, KEY_NAME), name))
        table_rename(call, table, name);
}

static void remove_table(Call *call)
{
    Id table = name_find(call, KIND_TABLE, 0, arg_text(call, "table"));
    const Id *callers = table ? table_callers(call, table) : (Id[]){0};

    if (*callers)
        call_limit(call, "%s would have only words where it rolls on %s; change that first",
                   names_list(call, callers), record_name(call, table));
    mentions_forget_names(call);
    if (table)
        table_remove(call, table);
}

#define TABLE ARGUMENT("table", CAMPAIGN_NAME, "the table's name")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "table add", add, GM_WRITES | COMMAND_YIELDS,
        PARAMS(
            ARGUMENT("name", CAMPAIGN_NAME, "what it is called"),
            ARGUMENT("file", TYPE_FILE, "Markdown, lines of text, CSV, or a Foundry table"),
            OPTION("replace", CAMPAIGN_FLAG, "in place of the table of that name"),
            OPTION("pick", CAMPAIGN_NAME,
                   "which of the file's tables: a heading, block id or number"),
            OPTION("column", CAMPAIGN_NAME, "take only the results under this heading"),
            OPTION("roll", CAMPAIGN_NAME, "its dice, such as d20+level; the file's by default"),
            OPTION("roll_all", CAMPAIGN_FLAG, "roll the dice in its results that have no braces"),
            OPTION("deck", CAMPAIGN_FLAG, "no row comes again until all have"),
            OPTION("encoding", CAMPAIGN_NAME, "the file's, such as windows-1250")),
        "Add a random table from a file", "table add Weather weather.md"),
    CAMPAIGN_COMMAND("table list", list, PLAYERS_READ | COMMAND_YIELDS, PARAMS(CURSOR),
                     "List the random tables, and the rolls that repeat", "table list"),
    CAMPAIGN_COMMAND("table show", show, PLAYERS_READ | COMMAND_YIELDS, PARAMS(TABLE, CURSOR),
                     "Show a random table's rows", "table show Weather"),
    CAMPAIGN_COMMAND("table rename", rename_table, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(TABLE, ARGUMENT("name", CAMPAIGN_NAME, "its new name")),
                     "Rename a random table, in the rows that roll on it too",
                     "table rename Weather Skies"),
    CAMPAIGN_COMMAND("table remove", remove_table, GM_WRITES | COMMAND_YIELDS, PARAMS(TABLE),
                     "Remove a random table", "table remove Weather"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(table_commands, "The world", commands);
