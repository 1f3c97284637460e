#include "daemon/import/formats.h"

#include "common/encoding.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/import/calendar/formats.h"
#include "daemon/import/character_file.h"
#include "daemon/import/headings.h"
#include "daemon/import/layout.h"
#include "daemon/import/league_log.h"
#include "daemon/import/ledger/ledger.h"
#include "daemon/import/roster.h"
#include "daemon/import/treasure.h"

/* Refuses a calendar or a rule file, naming the command that takes it. */
static bool check_not_ours(Call *call, const char *name, const Node *root)
{
    g_autofree char *word = text_quote(name);

    if (node_child(root, "months") || calendar_is_foreign(root))
        return call_fail(call, ERROR_FILE,
                         "%s is a calendar, which a campaign gets as it begins; use `campaign new "
                         "NAME --rules ID --calendar %s`",
                         name, word);
    if (root->line > 0 && root->type == CAMPAIGN_NODE_MAP && root->first && root->first->next)
        return call_fail(call, ERROR_FILE,
                         "%s is YAML, not a spreadsheet; if it holds a game's rules, use `campaign "
                         "new NAME --rules ./%s`",
                         name, word);
    return true;
}

/* ---- Spreadsheets ---- */

static void refuse_spreadsheet(Call *call, const char *name, const char *text, const GError *error)
{
    g_autoptr(Document) yaml = document_from_yaml(name, text, strlen(text), NULL);

    if (yaml && !check_not_ours(call, name, document_root(yaml)))
        return;
    if (!*text)
        call_fail(call, ERROR_FILE, "%s is empty; save it again", name);
    else if (error->code != ERROR_NOT_FOUND)
        call_take_error(call, g_error_copy(error), NULL);
    else
        call_fail(call, ERROR_FILE,
                  "%s; characters need a column `name`, a ledger `character`, and a treasure list "
                  "`holder` and `item`: rename yours, or give --map HEADER=name, --map "
                  "HEADER=character and so on",
                  error->message);
}

/* Splits the text into import->spreadsheet, and says whether that is a league log. */
static bool read_spreadsheet(Import *import, const char *text)
{
    const char *name = import->file->name;
    g_autoptr(GError) error = NULL;

    if (league_log_is_likely(text)) {
        import->spreadsheet = spreadsheet_read(name, text, league_log_is_header, NULL, &error);
        if (import->spreadsheet)
            return true;
        if (error->code == ERROR_NOT_FOUND)
            g_clear_error(&error);
    }
    if (!error)
        import->spreadsheet = spreadsheet_read(name, text, layout_is_header, import, &error);
    if (error)
        refuse_spreadsheet(import->call, name, text, error);
    return false;
}

/* It frees the text as soon as it is split, since it may be large. */
static void import_spreadsheet(Import *import, char *text)
{
    static void (*const importers[])(Import *) = {
        [LAYOUT_ROSTER] = roster_import,
        [LAYOUT_LEDGER] = ledger_import,
        [LAYOUT_TREASURE] = treasure_import,
    };
    bool is_league_log = headings_check_map(import) && read_spreadsheet(import, text);

    g_free(text);
    if (is_league_log)
        league_log_import(import);
    else if (import->spreadsheet && layout_settle(import))
        importers[import->layout](import);
}

/* ---- JSON ---- */

static bool is_json(const char *text)
{
    return text[strspn(text, " \t\n[")] == '{';
}

size_t import_most_bytes(const char *beginning)
{
    return is_json(beginning) ? LIMIT_JSON_BYTES : LIMIT_SHEET_BYTES;
}

static bool check_json_options(Call *call, const ImportFile *file)
{
    const char *option = file->history                      ? "history"
                         : file->keep                       ? "keep"
                         : *file->map                       ? "map"
                         : file->dates != DATE_USUAL        ? "dates"
                         : file->decimal != DECIMAL_UNKNOWN ? "decimal"
                                                            : NULL;

    if (option)
        return call_fail(call, ERROR_VALUE,
                         "--%s is for spreadsheets, and %s is JSON; leave it out", option,
                         file->name);
    return file->length <= LIMIT_JSON_BYTES ||
           call_fail(call, ERROR_LIMIT, "%s is past the limit for another tool's JSON, 16 MiB",
                     file->name);
}

static void import_json(Import *import, const char *text)
{
    Call *call = import->call;
    const char *name = import->file->name;
    json_error_t fault;
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, &fault);

    if (!json) {
        call_fail(call, ERROR_FILE, "%s:%d:%d: %s; export the file again", name, fault.line,
                  fault.column, fault.text);
        return;
    }
    g_autoptr(Document) document = document_from_json(name, json);

    if (!character_file_import(import, document) &&
        check_not_ours(call, name, document_root(document)))
        call_fail(call, ERROR_FILE,
                  "%s is no character file that %s knows; import it into a campaign of its own "
                  "game, or put its values in a spreadsheet",
                  name, call_rulebook(call)->name);
}

void import_file(Call *call, const ImportFile *file)
{
    g_autoptr(Import) import = import_new(call, file);
    GError *error = NULL;
    g_autofree char *text =
        spreadsheet_check_file(file->name, file->bytes, file->length, &error)
            ? encoding_to_utf8(file->name, import->encoding, file->bytes, file->length, &error)
            : NULL;

    if (!text)
        call_take_error(call, error, NULL);
    else if (!is_json(text))
        import_spreadsheet(import, g_steal_pointer(&text));
    else if (check_json_options(call, file))
        import_json(import, text);
}
