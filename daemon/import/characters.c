#include "daemon/import/characters.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/names.h"
#include "daemon/import/keep.h"
#include "daemon/kinds/character.h"

static const char *handle_of(Call *call, const char *name)
{
    return name_handle(call, KIND_CHARACTER, 0, name);
}

Id import_known_character(Import *import, const char *name)
{
    Call *call = import->call;
    Id character = record_by_handle(call, handle_of(call, name));
    Seen seen;

    if (!character && import_has_seen(import, import_digest(handle_of(call, name)), &seen) &&
        record_is(call, seen.content, KIND_CHARACTER))
        return seen.content;
    return character;
}

/* "XP 500 (here 1,300)" for each value that is not the character's. */
static GPtrArray *differences(Call *call, Id character, json_t *values)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    const char *typed;
    json_t *given;

    json_object_foreach (values, typed, given) {
        const char *key = key_find(call, character, typed);
        const char *text = scalar_text(call, given);

        if (!key || !text)
            break;
        const Field *field = value_field(call, character, key);
        const Field *reader = character_given_field(call, field);
        const char *there = field_display(call, reader, value_parse(call, reader, key, text));
        const char *own = field_display(call, field, value_get(call, character, key));
        /* A rule set may keep what was given in its own words, such as "Fighter 3". */
        const char *here =
            field->given_as && value_has(call, character, reader->key)
                ? field_display(call, reader, value_get(call, character, reader->key))
                : own;

        if (!g_str_equal(there, here) &&
            !(field->given_as && g_str_equal(call_keep(call, text_key(there)), own)))
            g_ptr_array_add(
                found,
                g_strdup_printf("%s %s (here %s)", key_label(call, character, key),
                                (char *)call_keep(call, text_excerpt(there, 40)),
                                *here ? (char *)call_keep(call, text_excerpt(here, 40)) : "none"));
    }
    return found;
}

static void compare(Import *import, const char *place, Id character, json_t *values)
{
    Call *call = import->call;
    g_autoptr(GPtrArray) found = differences(call, character, values);
    g_autofree char *list = text_list(found, "and");

    if (found->len == 0) {
        import->repeated++;
        return;
    }
    import->changed++;
    import_leave_out(import, "%s, since %s is here already; it differs in %s", place,
                     value_text(call, character, KEY_NAME), list);
}

static void create(Import *import, const char *name, json_t *values)
{
    Call *call = import->call;
    const char *status = json_get_text(values, KEY_STATUS);
    g_autoptr(json_t) settable = json_copy(values);

    json_object_del(settable, KEY_STATUS);

    Id character = character_create(call, name, settable);

    if (status && !g_str_equal(status, "active"))
        character_set_status(call, character, status, NULL);
    journal_settle(call);
    validate_step(call);
    import_remember(import, import_digest(handle_of(call, name)), character);
    import->taken++;
}

void import_character(Import *import, const char *place, const char *name, json_t *values)
{
    Id character = import_known_character(import, name);

    if (!character) {
        create(import, name, values);
        return;
    }
    keep_missing_values(import, character, values);
    compare(import, place, character, values);
}
