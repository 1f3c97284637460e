/* Opening a file for import, and sending one that is for another command there. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/host/translate.h"
#include "daemon/import/private.h"
#include "daemon/import/text/encoding.h"

/* Refuses a calendar or a rule file, naming the command that takes it. */
static bool check_not_ours(Call *call, const char *name, const Node *root)
{
    g_autofree char *word = text_quote(name);

    if (node_child(root, "months") || node_child(root, "static_data") ||
        node_child(root, "calendar") || node_child(root, "calendars"))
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

static void refuse_sheet(Call *call, const ImportFile *file, const GError *error)
{
    g_autoptr(Document) yaml = document_from_yaml(file->name, file->bytes, file->length, NULL);

    if (yaml && !check_not_ours(call, file->name, document_root(yaml)))
        return;
    if (file->length == 0)
        call_fail(call, ERROR_FILE, "%s is empty; save it again", file->name);
    else if (error->code != ERROR_NOT_FOUND)
        call_take_error(call, g_error_copy(error), NULL);
    else
        call_fail(call, ERROR_FILE,
                  "%s; characters need a column `name`, and a ledger a column `character`: rename "
                  "yours, or give --map HEADER=name or --map HEADER=character",
                  error->message);
}

static bool check_map(Call *call, const char *const *map)
{
    for (; *map; map++)
        if (!strchr(*map, '='))
            return call_fail(call, ERROR_VALUE,
                             "--map takes HEADER=KEY, as in --map Experience=xp, not '%s'",
                             (char *)call_keep(call, text_excerpt(*map, 60)));
    return true;
}

void import_sheet(Call *call, const ImportFile *file)
{
    g_autoptr(Import) import = import_new(call, file);
    g_autoptr(GError) error = NULL;

    if (!check_map(call, file->map))
        return;
    import->sheet =
        sheet_read(file->name, file->bytes, file->length, import_is_header, import, &error);
    if (!import->sheet) {
        refuse_sheet(call, file, error);
        return;
    }
    if (!import_find_columns(import))
        return;
    if (import->is_ledger)
        import_ledger(import);
    else
        import_characters(import);
}

/* ---- Other tools' characters ---- */

bool import_is_json(const ImportFile *file)
{
    static const char marks_and_spaces[] = "\xEF\xBB\xBF\xFE\xFF \t\r\n["; /* and UTF-16's NUL */

    for (size_t i = 0; i < file->length; i++)
        if (!memchr(marks_and_spaces, file->bytes[i], sizeof marks_and_spaces))
            return file->bytes[i] == '{';
    return false;
}

static Document *read_json(const ImportFile *file, GError **error)
{
    if (file->length > LIMIT_JSON_BYTES) {
        fail(error, ERROR_LIMIT, "%s is past the limit for another tool's JSON, 16 MiB",
             file->name);
        return NULL;
    }
    json_error_t fault;
    g_autofree char *text =
        encoding_to_utf8(file->name, encoding_choose(NULL, file->bytes, file->length), file->bytes,
                         file->length, error);
    g_autoptr(json_t) json = text ? json_loads(text, JSON_REJECT_DUPLICATES, &fault) : NULL;

    if (text && !json) {
        g_autofree char *cause = g_utf8_make_valid(fault.text, -1);

        fail(error, ERROR_FILE, "%s:%d:%d: %s; export the file again", file->name, fault.line,
             fault.column, cause);
    }
    return json ? document_from_json(file->name, json) : NULL;
}

static void take_translation(Import *import, const json_t *translation)
{
    Call *call = import->call;
    const char *given = json_get_text(translation, "name");
    g_autofree char *name = g_strstrip(g_strdup(given ? given : ""));
    const json_t *left_out = json_object_get(translation, "left_out");

    if (import_need_name(call, name))
        import_character(import, import->file->name, name, json_object_get(translation, "values"));
    for (size_t i = 0; i < json_array_size(left_out) && import->taken; i++)
        if (json_is_string(json_array_get(left_out, i)))
            import_leave_out(import, "%s", json_string_value(json_array_get(left_out, i)));

    GError *refusal = journal_take_back_refusal(call);

    if (refusal)
        call_take_error(call, refusal, import->file->name);
    import_report(import, "characters", "character");
}

void import_character_file(Call *call, const ImportFile *file)
{
    GError *error = NULL;
    g_autoptr(Import) import = import_new(call, file);
    g_autoptr(Document) document = read_json(file, &error);

    if (!document) {
        call_take_error(call, error, NULL);
        return;
    }
    g_autoptr(json_t) translation = translate_character(call, document);

    if (translation)
        take_translation(import, translation);
    else if (check_not_ours(call, file->name, document_root(document)))
        call_fail(call, ERROR_FILE,
                  "%s is no character file that %s knows; import it into a campaign of its own "
                  "game, or put its values in a spreadsheet",
                  file->name, call_rulebook(call)->name);
}
