#include "daemon/engine/display.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/rules/own_fields.h"

enum { CHANGE_CHARS = 60 };

bool field_is_secret(Call *call, const Field *field)
{
    return field && field->record && record_is_secret(call, field->record);
}

void field_note_use(Call *call, const Field *field)
{
    if (call->frame.may == MAY_WRITE && field_is_secret(call, field))
        record_name(call, field->record);
}

const char *key_label(Call *call, Id record, const char *key)
{
    const Field *field = record ? value_field(call, record, key)
                                : declaration_field(call_rulebook(call)->character, key);

    field_note_use(call, field);
    if (field && field->label && !field_is_family(field))
        return field->label;
    /* A row of a table, such as a coin, is written as the table has it. */
    if (field && field->members_of)
        return call_format(call, "%s", strrchr(key, '.') + 1);
    /* A rule set puts its families in sections that explain their members. A campaign may not. */
    if (field && field->record)
        key = g_strdelimit(call_keep(call, g_strdup(key)), ".", '_');
    const char *own = call_keep(call, text_label(without_core_prefix(key)));
    const char *star = field && field->label ? strchr(field->label, '*') : NULL;

    if (!star)
        return own;
    return call_format(call, "%.*s%s%s", (int)(star - field->label), field->label, own, star + 1);
}

json_t *field_json(Call *call, const Field *field, Value value)
{
    if (!field || value.type != VALUE_NUMBER || field->type == FIELD_NUMBER)
        return value_to_json(value);
    if (field->type == FIELD_FLAG)
        return json_boolean(value.number);
    if (field->type == FIELD_TIME)
        return time_to_json(call, value.number);
    return viewer_sees(call, value.number) ? json_integer(value.number) : json_null();
}

static Value zero_if_unset(const Field *field, Value value)
{
    bool counts = field && (field->type == FIELD_NUMBER || field->type == FIELD_FLAG);

    return value.type == VALUE_NONE && counts ? value_of_number(0) : value;
}

static Value value_seen(Call *call, Id record, const char *key)
{
    return value_visible(call, record, key) ? value_get(call, record, key) : NO_VALUE;
}

json_t *value_json(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);

    return field_json(call, field, zero_if_unset(field, value_seen(call, record, key)));
}

const char *field_display(Call *call, const Field *field, Value value)
{
    value = zero_if_unset(field, value);
    if (value.type != VALUE_NUMBER)
        return value.text ? value.text : "";
    if (field && field->type == FIELD_FLAG)
        return value.number ? "yes" : "no";
    if (field && field->type == FIELD_TIME)
        return time_text(call, value.number);
    if (field && field->type == FIELD_RECORD)
        return record_name(call, value.number);
    return call_format(call, "%s", text_number(value.number).text);
}

const char *value_display(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);
    const char *text = field_display(call, field, value_seen(call, record, key));

    if (field && field->type == FIELD_KEY)
        return g_strdelimit(call_keep(call, g_strdup(text)), "_", ' ');
    if (!field || !field->of)
        return text;
    return call_format(call, "%s/%s", text,
                       text_number(value_number(call, record, field->of)).text);
}

static char *excerpt_of(Call *call, const Field *field, Value value)
{
    return text_excerpt(
        field_display(call, field, value.type == VALUE_NONE ? field->fallback : value),
        CHANGE_CHARS);
}

const char *change_display(Call *call, const Change *change)
{
    const Field *field = value_field(call, change->record, change->key);
    g_autofree char *now = excerpt_of(call, field, change->after);
    g_autofree char *was = excerpt_of(call, field, change->before);
    const char *text = call_format(call, "%s %s", key_label(call, change->record, change->key),
                                   *now ? now : "cleared");
    bool had_one = change->before.type != VALUE_NONE || field->fallback.type != VALUE_NONE;

    return had_one ? call_format(call, "%s (was %s)", text, was) : text;
}

const char *const *record_shown_keys(Call *call, Id record)
{
    const Declaration *kind = record_declaration(call, record);
    const char *const *set = record_keys(call, record);
    GPtrArray *keys = g_ptr_array_new();

    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];

        if (field->internal || !field_visible(call, field))
            continue;
        if (!field_is_family(field) && value_seen(call, record, field->key).type != VALUE_NONE)
            g_ptr_array_add(keys, (void *)field->key);
        for (const char *const *key = set; field_is_family(field) && *key; key++)
            if (field_matches(field, *key) && declaration_field(kind, *key) == field &&
                value_visible(call, record, *key))
                g_ptr_array_add(keys, (void *)*key);
    }
    for (const char *const *key = set; *key; key++)
        if (g_str_has_prefix(*key, FREE_KEY_PREFIX))
            g_ptr_array_add(keys, (void *)*key);
    g_ptr_array_add(keys, NULL);
    return call_keep(call, g_ptr_array_free(keys, false));
}

json_t *record_values_json(Call *call, Id record)
{
    json_t *values = json_object();

    for (const char *const *key = record_shown_keys(call, record); *key; key++)
        json_object_set_new(values, key_shown(record_declaration(call, record), *key),
                            value_json(call, record, *key));
    return values;
}

const char *record_details(Call *call, Id record, const char *skipped)
{
    GString *details = g_string_new(NULL);

    for (const char *const *key = record_shown_keys(call, record); *key; key++) {
        const Field *field = value_field(call, record, *key);

        /* A sentence that held it would be hidden whole. */
        if (call->frame.may == MAY_WRITE && field_is_secret(call, field))
            continue;
        Value value = value_get(call, record, *key);
        const char *text = value_display(call, record, *key);
        const char *label = key_label(call, record, *key);
        bool is_flag = field->type == FIELD_FLAG;

        if (field->hidden || g_strcmp0(*key, skipped) == 0 || !*text ||
            ((is_flag || field->sparse) && !value.number && !value.text))
            continue;
        g_string_append(details, details->len ? ", " : "");
        if (g_str_equal(*key, KEY_NOTE)) {
            g_string_append(details, text);
            continue;
        }
        /* An abbreviation such as AV keeps its capitals. */
        if (*label)
            g_string_append_c(details,
                              g_ascii_isupper(label[1]) ? *label : g_ascii_tolower(*label));
        g_string_append_printf(details, "%s%s%s", *label ? label + 1 : "", is_flag ? "" : " ",
                               is_flag ? "" : text);
    }
    return call_keep(call, g_string_free(details, false));
}

const char *key_shown(const Declaration *declared, const char *stored)
{
    const char *bare = without_core_prefix(stored);

    const Field *own = own_field_named(declared, bare);

    if (own && declaration_field(declared, stored) == own)
        return bare;
    if (bare != stored)
        return own || (declared && declaration_field(declared, bare)) ? stored : bare;
    if (!own)
        return stored;
    /* Interned, since there is no call here to keep it, and few keys are ever taken over. */
    g_autofree char *marked = g_strconcat(RULE_SET_PREFIX, stored, NULL);

    return g_intern_string(marked);
}

const char *kind_name_shown(Call *call, const char *stored)
{
    const char *bare = without_core_prefix(stored);

    return declarations_find(call_rulebook(call)->records, bare) ? stored : bare;
}

const char *kind_shown(Call *call, Id record)
{
    return kind_name_shown(call, record_kind(call, record));
}

const char *record_noun(Call *call, Id record)
{
    return kind_of(call, record)->noun ? kind_of(call, record)->noun : kind_shown(call, record);
}
