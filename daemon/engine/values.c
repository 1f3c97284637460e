#include "daemon/engine/values.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"

const char *sheet_label(Call *call, Id record, const char *key)
{
    const Field *field =
        record ? value_field(call, record, key) : kind_field(call_rulebook(call)->character, key);

    if (field && field->label && !field_is_family(field))
        return field->label;
    return call_keep(call, text_label(key));
}

json_t *sheet_json(Call *call, const Field *field, Value value)
{
    if (!field || value.type != VALUE_NUMBER || field->type == FIELD_NUMBER)
        return value_to_json(value);
    if (field->type == FIELD_FLAG)
        return json_boolean(value.number);
    if (field->type == FIELD_TIME)
        return time_to_json(call, value.number);
    return record_visible(call, value.number) ? json_integer(value.number) : json_null();
}

static Value zero_if_unset(const Field *field, Value value)
{
    bool counts = field && (field->type == FIELD_NUMBER || field->type == FIELD_FLAG);

    return value.type == VALUE_NONE && counts ? value_of_number(0) : value;
}

json_t *sheet_value_json(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);

    return sheet_json(call, field, zero_if_unset(field, value_get(call, record, key)));
}

const char *sheet_text(Call *call, const Field *field, Value value)
{
    value = zero_if_unset(field, value);
    if (value.type != VALUE_NUMBER)
        return value.text ? value.text : "";
    if (field && field->type == FIELD_FLAG)
        return value.number ? "yes" : "no";
    if (field && field->type == FIELD_TIME)
        return time_text(call, value.number);
    if (field && field->type == FIELD_RECORD)
        return record_visible(call, value.number) ? record_name(call, value.number) : "";
    return call_format(call, "%s", text_number(value.number).text);
}

const char *sheet_value_text(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);
    const char *text = sheet_text(call, field, value_get(call, record, key));

    if (field && field->type == FIELD_KEY)
        return g_strdelimit(call_keep(call, g_strdup(text)), "_", ' ');
    if (!field || !field->of)
        return text;
    return call_format(call, "%s/%s", text,
                       text_number(value_number(call, record, field->of)).text);
}

/* The kind that declares a record's own values. */
static const Kind *kind_of(Call *call, Id record)
{
    const Rulebook *book = call_rulebook(call);
    const char *name = value_stored(call, record, "name").text;

    if (name && record_is(call, record, "activity"))
        return kinds_find(book->activities, name);
    return kinds_find(book->records, record_kind(call, record));
}

const char *const *sheet_keys(Call *call, Id record)
{
    const Kind *kind = kind_of(call, record);
    const char *const *set = record_keys(call, record, NULL);
    GPtrArray *keys = g_ptr_array_new();

    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];

        if (field->internal)
            continue;
        if (!field_is_family(field) && value_get(call, record, field->key).type != VALUE_NONE)
            g_ptr_array_add(keys, (void *)field->key);
        for (const char *const *key = set; field_is_family(field) && *key; key++)
            if (field_matches(field, *key) && kind_field(kind, *key) == field)
                g_ptr_array_add(keys, (void *)*key);
    }
    g_ptr_array_add(keys, NULL);
    return call_keep(call, g_ptr_array_free(keys, false));
}

json_t *sheet_values_json(Call *call, Id record)
{
    json_t *values = json_object();

    for (const char *const *key = sheet_keys(call, record); *key; key++)
        json_object_set_new(values, *key, sheet_value_json(call, record, *key));
    return values;
}

const char *sheet_details(Call *call, Id record, const char *skipped)
{
    GString *details = g_string_new(NULL);

    for (const char *const *key = sheet_keys(call, record); *key; key++) {
        const Field *field = value_field(call, record, *key);
        Value value = value_get(call, record, *key);
        const char *text = sheet_value_text(call, record, *key);
        const char *label = sheet_label(call, record, *key);
        bool is_flag = field->type == FIELD_FLAG;

        if (field->hidden || g_strcmp0(*key, skipped) == 0 || !*text ||
            ((is_flag || field->sparse) && !value.number && !value.text))
            continue;
        g_string_append(details, details->len ? ", " : "");
        if (g_str_equal(*key, "note")) {
            g_string_append(details, text);
            continue;
        }
        /* An abbreviation such as AV keeps its capitals. */
        g_string_append_c(details,
                          *label && g_ascii_isupper(label[1]) ? *label : g_ascii_tolower(*label));
        g_string_append_printf(details, "%s%s%s", *label ? label + 1 : "", is_flag ? "" : " ",
                               is_flag ? "" : text);
    }
    return call_keep(call, g_string_free(details, false));
}

static void refuse_key(Call *call, Id record, const char *key)
{
    const Kind *kind = kind_of(call, record);
    const char *last_part = strrchr(key, '.') ? strrchr(key, '.') + 1 : key;
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    g_autoptr(GPtrArray) known = g_ptr_array_new();

    for (const char *const *set = sheet_keys(call, record); *set; set++)
        g_ptr_array_add(near, (void *)*set);
    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];
        int stem = (int)strcspn(field->key, "*");

        if (field->internal)
            continue;
        g_ptr_array_add(near, (void *)call_format(call, "%.*s%s", stem, field->key,
                                                  field_is_family(field) ? last_part : ""));
        if (!field->derived && !(field->hidden && record_is(call, record, "character")))
            g_ptr_array_add(known, (void *)call_format(call, "%.*s%s", stem, field->key,
                                                       field_is_family(field) ? "NAME" : ""));
    }
    const char *hint = call_keep(call, text_suggest(key, near));
    const char *xp_key = call_rulebook(call)->xp_key;

    if (g_str_equal(key, "xp") && xp_key && record_is(call, record, "character"))
        hint = call_format(call, "; this game's experience is '%s'", xp_key);
    else if (!*hint && known->len > 0)
        hint = call_format(call, "; it has %s", (char *)call_keep(call, text_list(known, "and")));
    call_fail(call, ERROR_VALUE, "this %s has no value '%s'%s", record_kind(call, record),
              (char *)call_keep(call, text_excerpt(key, 60)), hint);
}

const char *sheet_find_key(Call *call, Id record, const char *typed)
{
    const char *key = call_keep(call, text_key(typed));
    const Field *field = text_is_key(key) ? value_field(call, record, key) : NULL;

    if (field && (field != kind_field(call_rulebook(call)->any, key) || g_str_equal(key, "name")))
        return key;
    refuse_key(call, record, key);
    return NULL;
}

const char *sheet_writable_key(Call *call, Id record, const char *typed)
{
    const char *key = sheet_find_key(call, record, typed);
    const Field *field = key ? value_field(call, record, key) : NULL;

    if (field && field->derived)
        call_fail(call, ERROR_REFUSED, "%s is worked out from other values; change those", key);
    else if (field && field->internal)
        call_fail(call, ERROR_REFUSED,
                  "%s is changed by its own commands, not set by hand; see `campaign --help`", key);
    else if (field && g_str_has_prefix(key, "coins.") && !value_number(call, record, key))
        need_coin(call, key + strlen("coins."));
    return call_failed(call) ? NULL : key;
}

/* Whether a key of the form TABLE.NAME is a rule about a table that has columns, as
 * `lifestyle.when_idle` is about `lifestyle.*.cost`, and so names no row. */
static bool is_about_table(Call *call, const char *table, const char *name)
{
    const Kind *rules = call_rulebook(call)->rules;
    const char *columns = call_format(call, "%s.*.", table);

    if (!g_hash_table_contains(rules->by_key, call_format(call, "%s.%s", table, name)))
        return false;
    for (guint i = 0; i < rules->families->len; i++)
        if (g_str_has_prefix(((const Field *)rules->families->pdata[i])->key, columns))
            return true;
    return false;
}

bool need_row(Call *call, const char *table, const char *row)
{
    g_autoptr(GPtrArray) names = rulebook_rows(call_rulebook(call), table);

    if (g_ptr_array_find_with_equal_func(names, row, g_str_equal, NULL) &&
        !is_about_table(call, table, row))
        return true;
    g_autoptr(GPtrArray) rows = g_ptr_array_new();

    for (guint i = 0; i < names->len; i++)
        if (!is_about_table(call, table, names->pdata[i]))
            g_ptr_array_add(rows, names->pdata[i]);

    g_autofree char *known = text_list(rows, "and");
    g_autofree char *noun = g_strdelimit(g_strdup(table), "_.", ' ');

    return call_fail(call, ERROR_VALUE,
                     "there is no %s '%s'; the rules have %s (`campaign rules show %s` says how a "
                     "house rule adds one)",
                     noun, row, rows->len ? known : "none", table);
}

bool coin_is_known(Call *call, const char *coin)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), "coin");

    return known->len == 0 || g_ptr_array_find_with_equal_func(known, coin, g_str_equal, NULL);
}

bool need_coin(Call *call, const char *coin)
{
    return coin_is_known(call, coin) || need_row(call, "coin", coin);
}

Value sheet_parse(Call *call, const Field *field, const char *key, const char *text)
{
    GError *error = NULL;
    Value value;

    if (!field_parse(field, call_calendar(call), text, &value, &error)) {
        call_take_error(call, error, key);
        return NO_VALUE;
    }
    call_keep(call, (char *)value.text);
    if (field->rows_of && value.text && !need_row(call, field->rows_of, value.text))
        return NO_VALUE;
    return value;
}

const char *scalar_text(Call *call, const json_t *scalar)
{
    if (json_is_integer(scalar))
        return call_format(call, "%" JSON_INTEGER_FORMAT, json_integer_value(scalar));
    if (json_is_real(scalar))
        return call_format(call, "%.15g", json_real_value(scalar));
    if (json_is_boolean(scalar))
        return json_is_true(scalar) ? "yes" : "no";
    return json_is_null(scalar) ? "" : json_string_value(scalar);
}

static void assign(Call *call, Id record, const char *key, const char *text)
{
    const Field *field = value_field(call, record, key);

    if (!text)
        call_fail(call, ERROR_USAGE, "%s must be a number, a flag or text", key);
    else if (field->type == FIELD_RECORD)
        call_fail(call, ERROR_REFUSED, "%s refers to a record, and is not set by hand", key);
    else if (!*text && field->required)
        call_fail(call, ERROR_VALUE, "%s needs a value", key);
    else
        value_write(call, record, key, *text ? sheet_parse(call, field, key, text) : NO_VALUE,
                    CHANGE_SET);
}

void sheet_assign(Call *call, Id record, json_t *pairs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *typed;
    json_t *value;

    json_object_foreach (pairs, typed, value) {
        const char *key = call_failed(call) ? NULL : sheet_writable_key(call, record, typed);

        if (!key)
            return;
        if (!g_hash_table_add(seen, (void *)key))
            call_fail(call, ERROR_VALUE, "%s is given twice; give it once", key);
        assign(call, record, key, scalar_text(call, value));
    }
}

void sheet_require(Call *call, Id record, const Kind *kind)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();

    for (guint i = 0; i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];

        if (field->required && value_stored(call, record, field->key).type == VALUE_NONE)
            g_ptr_array_add(missing, (void *)field->key);
    }
    if (missing->len == 0)
        return;
    g_autofree char *keys = text_list(missing, "and");

    call_fail(call, ERROR_VALUE, "%s needs %s; give %s as KEY=VALUE", record_name(call, record),
              keys, missing->len == 1 ? "it" : "each");
}
