#include "daemon/import/character_file.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/host/translate.h"
#include "daemon/import/characters.h"
#include "daemon/kinds/item.h"

/* Items of one name become one stack. A whole pack is told as one event. */
static void take_items(Call *call, Id character, const json_t *items)
{
    int64_t stacks = 0;

    for (size_t i = 0; i < json_array_size(items) && !call_failed(call); i++) {
        const json_t *item = json_array_get(items, i);
        const char *name = json_member_text(item, "name");

        if (!import_need_name(call, name))
            return;
        Id stack = item_stack(call, character, name);

        if (!stack) {
            stack = item_new_stack(call, character, name);
            stacks++;
        }
        value_add(call, stack, KEY_COUNT, CLAMP(json_get_number(item, "count"), 1, LIMIT_NUMBER));
        record_assign(call, stack, json_object_get(item, "values"));
    }
    if (stacks > 0)
        tell(call, "item.add", "%s brings %s %s of item", record_name(call, character),
             text_number(stacks).text, stacks == 1 ? "kind" : "kinds");
    journal_settle(call);
}

static void take_translation(Import *import, const json_t *translation)
{
    Call *call = import->call;
    g_autofree char *name = g_strstrip(g_strdup(json_member_text(translation, "name")));
    const json_t *left_out = json_object_get(translation, "left_out");

    if (import_need_name(call, name))
        import_character(import, import->file->name, name, json_object_get(translation, "values"));
    if (import->taken && !call_failed(call))
        take_items(call, import_known_character(import, name),
                   json_object_get(translation, "items"));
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
