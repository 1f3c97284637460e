#include "daemon/import/character_file.h"

#include "daemon/engine/journal/journal.h"
#include "daemon/host/translate.h"
#include "daemon/import/characters.h"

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

bool character_file_import(Import *import, Document *document)
{
    g_autoptr(json_t) translation = translate_character(import->call, document);

    if (translation)
        take_translation(import, translation);
    return translation != NULL;
}
