#include "daemon/rules/own_fields.h"

#include "common/limits.h"
#include "common/text.h"

bool own_field_key_is_sound(const char *key)
{
    g_auto(GStrv) parts = g_strsplit(key, ".", -1);
    g_autofree char *member = g_strdelimit(g_strdup(key), "*", 'x');

    for (char **part = parts; *part; part++)
        if (strchr(*part, '*') && (part == parts || !g_str_equal(*part, "*")))
            return false;
    return text_is_key(member);
}

char *own_field_to_text(const OwnField *field)
{
    g_autoptr(json_t) json =
        json_pack("{ss ss ss sI sI ss}", "key", field->key, "kind", field->kind, "type",
                  field_type_names[field->type], "min", (json_int_t)field->min, "max",
                  (json_int_t)field->max, "section", field->section);

    return json_dumps(json, JSON_COMPACT);
}

static bool declare(Rulebook *rulebook, Id record, const char *definition)
{
    g_autoptr(json_t) json = definition ? json_loads(definition, 0, NULL) : NULL;
    const char *key = json_get_text(json, "key");
    const char *kind = json_get_text(json, "kind");
    const char *section = json_get_text(json, "section");
    Declaration *declared = kind ? declarations_find(rulebook->records, kind) : NULL;
    Field field = {.min = json_get_number(json, "min"),
                   .max = json_get_number(json, "max"),
                   .source = "",
                   .about = "",
                   .record = record};

    while (field.type <= FIELD_TEXT &&
           g_strcmp0(json_get_text(json, "type"), field_type_names[field.type]) != 0)
        field.type++;
    if (record <= 0 || !declared || !key || !own_field_key_is_sound(key) || !section ||
        field.type > FIELD_TEXT || field.min < -LIMIT_NUMBER || field.max > LIMIT_NUMBER)
        return false;
    g_autofree char *stored = own_field_stored_key(&field, key);

    field.key = g_string_chunk_insert_const(rulebook->strings, stored);
    field.section = g_string_chunk_insert_const(rulebook->strings, section);
    declaration_add_field(declared, g_memdup2(&field, sizeof field));
    rulebook->has_own_fields = true;
    return true;
}

static Id record_of(const char *key)
{
    return g_ascii_strtoll(key + strlen(KEY_OWN_FIELD "."), NULL, 10);
}

static int oldest_first(const void *a, const void *b)
{
    Id first = record_of(*(const char *const *)a);
    Id second = record_of(*(const char *const *)b);

    return (first > second) - (first < second);
}

bool own_fields_declare(Rulebook *rulebook, json_t *values)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    const char *key;
    json_t *value;

    json_object_foreach (values, key, value)
        if (g_str_has_prefix(key, KEY_OWN_FIELD "."))
            g_ptr_array_add(keys, (void *)key);
    g_ptr_array_sort(keys, oldest_first);
    for (guint i = 0; i < keys->len; i++)
        if (!declare(rulebook, record_of(keys->pdata[i]), json_get_text(values, keys->pdata[i])))
            return false;
    return true;
}

static bool pattern_matches(const char *pattern, const char *key)
{
    return field_matches(&(Field){.key = pattern}, key);
}

const Field *own_field_named(const Declaration *declared, const char *typed)
{
    for (guint i = 0; declared && i < declared->own->len; i++) {
        const Field *field = declared->own->pdata[i];

        if (pattern_matches(without_core_prefix(field->key), typed))
            return field;
    }
    return NULL;
}

char *own_field_stored_key(const Field *field, const char *typed)
{
    return g_strdup_printf(KEY_OWN_FIELD "%" G_GINT64_FORMAT ":%s", field->record, typed);
}

const Field *declaration_overlap(const Declaration *declared, const char *key)
{
    for (guint i = 0; i < declared->fields->len; i++) {
        const Field *field = declared->fields->pdata[i];
        const char *typed = without_core_prefix(field->key);

        if (pattern_matches(typed, key) || pattern_matches(key, typed))
            return field;
    }
    return NULL;
}
