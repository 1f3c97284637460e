#include "daemon/present/character_list.h"
#include "daemon/engine/display.h"
#include "daemon/kinds/character.h"
#include "daemon/present/character_sheet.h"

/* A sparse column is left out while nobody has anything in it. If `steady`, the columns are instead
 * the same whoever is listed: every sparse one, and no alert. */
static const char *const *summary_keys(Call *call, const Id *characters, bool steady)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    GPtrArray *keys = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        bool wanted = steady || !field->sparse;

        if (!field->summary || field_is_family(field) || (steady && field->alert))
            continue;
        EACH_ID (character, characters)
            wanted = wanted || sheet_shows(call, character, field->key);
        if (wanted)
            g_ptr_array_add(keys, (void *)field->key);
    }
    return call_keep_texts(call, keys);
}

/* All that it takes to make the characters again, and what a summary shows. */
static const char *const *every_key(Call *call, const Id *characters)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *keys = g_ptr_array_new();

    for (const char *const *key = summary_keys(call, characters, true); *key; key++)
        if (g_hash_table_add(listed, (void *)*key))
            g_ptr_array_add(keys, (void *)*key);
    EACH_ID (character, characters)
        for (const char *const *key = record_shown_keys(call, character); *key; key++)
            if (!value_field(call, character, *key)->derived &&
                g_hash_table_add(listed, (void *)*key))
                g_ptr_array_add(keys, (void *)*key);
    g_ptr_array_add(keys, (void *)KEY_STATUS);
    return call_keep_texts(call, keys);
}

/* A spreadsheet gets bare numbers under the keys' own names, so that it can be imported again. */
static Cell value_cell(Call *call, Id character, const char *key, bool chosen)
{
    const Field *field = value_field(call, character, key);

    if (!chosen && field && !field->summary && value_get(call, character, key).type == VALUE_NONE)
        return (Cell)NO_CELL;
    if (!chosen && field && !view_is_csv(call) && npc_lacks(call, character, field))
        return (Cell)NO_CELL;
    if (field && field->type == FIELD_NUMBER && (view_is_csv(call) || !field->of) &&
        value_visible(call, character, key))
        return (Cell)NUMBER_CELL(value_number(call, character, key));
    return (Cell)TEXT_CELL(value_display(call, character, key));
}

static json_t *values_json(Call *call, Id character, const char *const *keys)
{
    json_t *values = json_object();

    for (; *keys; keys++)
        json_object_set_new(values, key_shown(call_rulebook(call)->character, *keys),
                            value_json(call, character, *keys));
    return values;
}

static bool any_has_state(Call *call, const Id *characters)
{
    EACH_ID (character, characters)
        if (*character_state_in_list(call, character))
            return true;
    return false;
}

static GArray *columns_for(Call *call, const Id *characters, const char *const *shown)
{
    static const Column first[] = {
        {"name", "Name", .key = KEY_NAME},
        {"status", NULL, .key = KEY_STATUS},
        {"npc", NULL, COLUMN_FLAG, .key = KEY_NPC},
        {"values", NULL, .type = COLUMN_JSON},
    };
    static const Column state = {NULL, "", .view = FOR_TEXT, .text = character_state_in_list};
    GArray *columns = g_array_new(true, false, sizeof(Column));

    g_array_append_vals(columns, first, G_N_ELEMENTS(first));
    for (; *shown; shown++) {
        Column value = {.title = view_is_csv(call)
                                     ? key_shown(call_rulebook(call)->character, *shown)
                                     : key_label(call, 0, *shown)};

        g_array_append_val(columns, value);
    }
    if (any_has_state(call, characters))
        g_array_append_val(columns, state);
    return columns;
}

void character_list(Call *call, ListForm form, const Id *characters, const char *const *keys)
{
    bool chosen = *keys != NULL;
    const char *const *in_json = chosen ? keys : summary_keys(call, characters, false);
    const char *const *shown = !chosen && view_is_csv(call) ? every_key(call, characters) : in_json;
    g_autoptr(GArray) columns = columns_for(call, characters, shown);
    g_autofree Cell *cells = g_new(Cell, columns->len);

    form.columns = (const Column *)columns->data;
    form.if_empty = "No characters yet; add one with `campaign character add NAME`";

    List list = list_begin(call, form);

    EACH_ID (character, characters) {
        cells[0] = (Cell)JSON_CELL(values_json(call, character, in_json));
        for (size_t i = 0; shown[i]; i++)
            cells[i + 1] = value_cell(call, character, shown[i], chosen);
        list_add(&list, character, cells);
    }
    list_end(&list);
}
