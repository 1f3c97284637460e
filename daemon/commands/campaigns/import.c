/* Bringing a file in. Its content tells its kind. */
#include "common/folder.h"
#include "common/limits.h"
#include "daemon/commands/campaigns/export.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/service.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/import/formats.h"
#include "daemon/import/vault/filing.h"

/* The first of those options that was given, other than as false; or NULL. */
static const char *first_given(Call *call, const char *const *options)
{
    while (*options && (!arg_given(call, *options) || json_is_false(arg_json(call, *options))))
        options++;
    return *options;
}

/* Refuses the options that mean nothing for our own export. */
static bool check_export_options(Call *call)
{
    const char *stray = first_given(
        call, (const char *[]){"history", "map", "dates", "decimal", "encoding", "keep", NULL});

    return !stray || call_fail(call, ERROR_VALUE,
                               "--%s is for spreadsheets, and %s is an export; leave it out", stray,
                               file_name(call, "file"));
}

static bool read_options(Call *call, ImportFile *file)
{
    GError *error = NULL;

    file->name = file_name(call, "file");
    file->encoding = arg_text(call, "encoding");
    file->history = arg_number(call, "history");
    file->keep = arg_number(call, "keep");
    file->map = arg_texts(call, "map");
    if (arg_given(call, "name"))
        return call_fail(call, ERROR_VALUE,
                         "--name is for a file that `campaign export` wrote, which %s is not; "
                         "leave it out",
                         file->name);
    if (!date_order_named(arg_text(call, "dates"), &file->dates, &error) ||
        !decimal_mark_named(arg_text(call, "decimal"), &file->decimal, &error))
        return call_take_error(call, error, NULL);
    return true;
}

static void import_into_campaign(Call *call)
{
    ImportFile file = {0};

    if (read_options(call, &file))
        file.bytes =
            file_read(call, "file", import_most_bytes(file_beginning(call, "file")), &file.length);
    if (!file.bytes)
        return;
    /* The past is no part of a game session that happens to be open. */
    if (file.history && !json_object_get(request_of(call)->options, "session"))
        call->transaction.entry.session = 0;
    import_file(call, &file);
}

static void import_vault(Call *call)
{
    const char *stray = first_given(
        call, (const char *[]){"history", "map", "dates", "decimal", "name", "keep", NULL});
    ImportFile file = {.name = file_name(call, "file"),
                       .encoding = arg_text(call, "encoding"),
                       .public = arg_number(call, "public")};

    if (stray)
        call_fail(call, ERROR_VALUE, "--%s is for a file, and %s is a folder; leave it out", stray,
                  file.name);
    if (!call_failed(call))
        file.bytes = file_read(call, "file", LIMIT_VAULT_BYTES, &file.length);
    if (file.bytes)
        vault_import(call, &file);
}

static void import(Call *call)
{
    const char *beginning = file_beginning(call, "file");
    bool whole_campaign = g_str_has_prefix(beginning, "{\"format\":\"campaignd\"");

    if (g_str_has_prefix(beginning, FOLDER_MAGIC))
        service_enter_and_write(call, import_vault);
    else if (arg_number(call, "public"))
        call_fail(call, ERROR_VALUE,
                  "--public is for a vault's folder, and %s is a file; leave it out",
                  file_name(call, "file"));
    else if (g_str_has_prefix(beginning, "SQLite format 3"))
        call_fail(call, ERROR_FILE,
                  "%s is a database, which is not imported; `campaign restore` brings a backup "
                  "back, and `campaign backup list --all` shows them",
                  file_name(call, "file"));
    else if (whole_campaign && rights_need_home(call, "Importing a whole campaign") &&
             check_export_options(call))
        import_export(call);
    else if (!call_failed(call))
        service_enter_and_write(call, import_into_campaign);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "import", import, SCOPE_ANY | GM_WRITES | COMMAND_ENTERS_LATER,
        PARAMS(
            CAMPAIGN_PARAM("file", TYPE_FILE, CAMPAIGN_ARGUMENT | PARAM_FOLDER,
                           "characters, a ledger, a treasure list or a league log as CSV or TSV, "
                           "another tool's character, an export, or a Markdown vault's folder"),
            OPTION("history", CAMPAIGN_FLAG,
                   "the ledger is the past: put it in the log, and change no value"),
            OPTIONS("map", CAMPAIGN_TEXT,
                    "HEADER=KEY reads a column as that key; HEADER=-KEY subtracts it; HEADER= "
                    "leaves it out"),
            OPTION("dates", CAMPAIGN_NAME, "the order within dates: dmy, mdy or ymd"),
            OPTION("decimal", CAMPAIGN_NAME, "the decimal mark in numbers: point or comma"),
            OPTION("name", CAMPAIGN_NAME, "the name of the campaign that an export becomes"),
            OPTION("encoding", CAMPAIGN_NAME, "the file's, such as windows-1250"),
            OPTION("keep", CAMPAIGN_FLAG, "make fields of the columns that the rules do not know"),
            OPTION("public", CAMPAIGN_FLAG,
                   "players may read a vault's notes, unless one says not")),
        "Bring in a spreadsheet, a character file, a vault or a whole campaign",
        "import party.csv"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(import_commands, "Campaigns", commands);
