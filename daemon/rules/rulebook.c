/* A rulebook in memory: the core's declarations, the layers, and the values of rules. */
#include "daemon/rules/rulebook.h"

#include "common/limits.h"

static void free_value(void *value)
{
    value_clear(value);
    g_free(value);
}

Rulebook *rulebook_new(void)
{
    Rulebook *book = g_new0(Rulebook, 1);

    book->strings = g_string_chunk_new(4096);
    book->records = g_ptr_array_new_with_free_func((GDestroyNotify)declaration_free);
    book->rests = g_ptr_array_new_with_free_func((GDestroyNotify)declaration_free);
    book->activities = g_ptr_array_new_with_free_func((GDestroyNotify)declaration_free);
    book->arc_kinds = g_ptr_array_new_with_free_func((GDestroyNotify)declaration_free);
    book->character = rulebook_core_kind(book, "character");
    book->any = declaration_new("any");
    book->rules = declaration_new("rules");
    book->layers = g_ptr_array_new_with_free_func((GDestroyNotify)layer_free);
    book->rule_keys = g_ptr_array_new();
    book->rule_values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_value);
    book->rows =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    return book;
}

Declaration *rulebook_core_kind(Rulebook *rulebook, const char *name)
{
    Declaration *kind = declarations_find(rulebook->records, name);

    if (!kind) {
        kind = declaration_new(name);
        kind->core = true;
        g_ptr_array_add(rulebook->records, kind);
    }
    return kind;
}

static GPtrArray *split_choices(Rulebook *rulebook, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, " ", -1);
    GPtrArray *kept = g_ptr_array_new();

    for (char **word = words; *word; word++)
        g_ptr_array_add(kept, g_string_chunk_insert_const(rulebook->strings, *word));
    return kept;
}

void rulebook_add_core_fields(Rulebook *rulebook, Declaration *declaration, const CoreField *fields)
{
    static const int64_t least[] = {[ANY_NUMBER] = -LIMIT_NUMBER, [FROM_ZERO] = 0, [FROM_ONE] = 1};

    for (const CoreField *core = fields; core && core->key; core++) {
        Field field = {.key = core->key,
                       .type = core->type,
                       .min = least[core->range],
                       .max = LIMIT_NUMBER,
                       .choices = core->choices ? split_choices(rulebook, core->choices) : NULL,
                       .members_of = core->members_of,
                       .label = core->label,
                       .section = "",
                       .source = core->source ? core->source : "",
                       .about = core->about ? core->about : "",
                       .core = true,

                       .internal = core->internal,
                       .hidden = core->hidden || core->internal};
        Value value = NO_VALUE;

        declaration_add_field(declaration, g_memdup2(&field, sizeof field));
        if (core->value && field_parse(&field, NULL, core->value, &value, NULL))
            rulebook_put_rule(rulebook, core->key, value);
        value_clear(&value);
    }
}

void rulebook_add_layers(Rulebook *rulebook, const char *id, const char *title, json_t *file,
                         json_t *script)
{
    id = id ? g_string_chunk_insert_const(rulebook->strings, id) : NULL;
    title = g_string_chunk_insert_const(rulebook->strings, title);
    if (file)
        g_ptr_array_add(rulebook->layers, layer_new(id, title, file, NULL));
    if (script)
        g_ptr_array_add(rulebook->layers, layer_new(id, title, NULL, script));
}

void rulebook_free(Rulebook *rulebook)
{
    g_datalist_clear(&rulebook->attached);
    g_ptr_array_unref(rulebook->layers);
    g_ptr_array_unref(rulebook->records);
    g_ptr_array_unref(rulebook->rests);
    g_ptr_array_unref(rulebook->activities);
    g_ptr_array_unref(rulebook->arc_kinds);
    declaration_free(rulebook->any);
    declaration_free(rulebook->rules);
    g_clear_pointer(&rulebook->presets, g_ptr_array_unref);
    g_ptr_array_unref(rulebook->rule_keys);
    g_hash_table_unref(rulebook->rule_values);
    g_hash_table_unref(rulebook->rows);
    g_string_chunk_free(rulebook->strings);
    g_free(rulebook);
}

void rulebook_put_rule(Rulebook *rulebook, const char *key, Value value)
{
    char *kept = g_string_chunk_insert_const(rulebook->strings, key);
    Value copy = value_copy(value);

    if (g_hash_table_insert(rulebook->rule_values, kept, g_memdup2(&copy, sizeof copy)))
        g_ptr_array_add(rulebook->rule_keys, kept);
    g_hash_table_remove_all(rulebook->rows);
}

Value rulebook_rule(const Rulebook *rulebook, const char *key)
{
    const Value *value = g_hash_table_lookup(rulebook->rule_values, key);

    return value ? *value : NO_VALUE;
}

static GPtrArray *find_rows(const Rulebook *rulebook, const char *table)
{
    GPtrArray *rows = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    size_t length = strlen(table);

    for (guint i = 0; i < rulebook->rule_keys->len; i++) {
        const char *key = rulebook->rule_keys->pdata[i];

        if (*key != *table || strncmp(key, table, length) != 0 || key[length] != '.')
            continue;
        g_autofree char *row = g_strndup(key + length + 1, strcspn(key + length + 1, "."));

        if (!g_hash_table_contains(seen, row)) {
            g_hash_table_add(seen, row);
            g_ptr_array_add(rows, g_steal_pointer(&row));
        }
    }
    return rows;
}

GPtrArray *rulebook_rows(const Rulebook *rulebook, const char *table)
{
    GPtrArray *rows = g_hash_table_lookup(rulebook->rows, table);

    if (!rows) {
        rows = find_rows(rulebook, table);
        g_hash_table_insert(rulebook->rows, g_strdup(table), rows);
    }
    return g_ptr_array_ref(rows);
}
