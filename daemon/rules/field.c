#include "daemon/rules/field.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/formula.h"

const char *const field_type_names[] = {"number",  "flag", "text",   "key", "duration",
                                        "formula", "time", "record", NULL};

static void field_free(void *data)
{
    Field *field = data;

    g_clear_pointer(&field->choices, g_ptr_array_unref);
    g_clear_pointer(&field->offered_by, g_ptr_array_unref);
    value_clear(&field->fallback);
    value_clear(&field->older);
    g_free(field);
}

Declaration *declaration_new(const char *name)
{
    Declaration *kind = g_new0(Declaration, 1);

    kind->name = name;
    kind->summary = "";
    kind->fields = g_ptr_array_new_with_free_func(field_free);
    kind->families = g_ptr_array_new();
    kind->own = g_ptr_array_new();
    kind->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    kind->includes = g_ptr_array_new();
    return kind;
}

void declaration_free(Declaration *kind)
{
    g_hash_table_unref(kind->by_key);
    g_ptr_array_unref(kind->families);
    g_ptr_array_unref(kind->own);
    g_ptr_array_unref(kind->fields);
    g_ptr_array_unref(kind->includes);
    g_free(kind);
}

void declaration_add_field(Declaration *kind, Field *field)
{
    g_ptr_array_add(kind->fields, field);
    if (field_is_family(field))
        g_ptr_array_add(kind->families, field);
    if (field->record)
        g_ptr_array_add(kind->own, field);
    g_hash_table_insert(kind->by_key, (void *)field->key, field);
}

const Field *declaration_field(const Declaration *kind, const char *key)
{
    const Field *field = g_hash_table_lookup(kind->by_key, key);

    if (field || !strchr(key, '.'))
        return field;
    for (guint i = 0; i < kind->families->len; i++) {
        field = kind->families->pdata[i];
        if ((*field->key == *key || *field->key == '*') && field_matches(field, key))
            return g_hash_table_lookup(kind->by_key, field->key);
    }
    return NULL;
}

Declaration *declarations_find(const GPtrArray *kinds, const char *name)
{
    for (guint i = 0; i < kinds->len; i++) {
        Declaration *kind = kinds->pdata[i];

        if (*kind->name == *name && g_str_equal(kind->name, name))
            return kind;
    }
    return NULL;
}

GPtrArray *declarations_names(const GPtrArray *kinds)
{
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; i < kinds->len; i++)
        g_ptr_array_add(names, (void *)((const Declaration *)kinds->pdata[i])->name);
    return names;
}

bool field_is_family(const Field *field)
{
    return strchr(field->key, '*') != NULL;
}

bool field_is_offered_by(const Field *field, const char *command)
{
    return field->offered_by &&
           g_ptr_array_find_with_equal_func(field->offered_by, command, g_str_equal, NULL);
}

bool field_holds_text(const Field *field)
{
    return field->type >= FIELD_TEXT && field->type <= FIELD_FORMULA;
}

bool field_matches(const Field *field, const char *key)
{
    for (const char *pattern = field->key; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(key, ".") : *pattern == *key;

        if (length == 0)
            return false;
        key += length;
    }
    return *key == '\0';
}

static bool check_range(const Field *field, int64_t number, GError **error)
{
    if (number >= field->min && number <= field->max)
        return true;
    if (number > LIMIT_NUMBER || number < -LIMIT_NUMBER)
        return fail(error, ERROR_LIMIT, "must be within the limit of ±10^15");
    if (field->max == LIMIT_NUMBER)
        return fail(error, ERROR_VALUE, "must be at least %s, not %s", text_number(field->min).text,
                    text_number(number).text);
    if (field->min == -LIMIT_NUMBER)
        return fail(error, ERROR_VALUE, "must be at most %s, not %s", text_number(field->max).text,
                    text_number(number).text);
    return fail(error, ERROR_VALUE, "must be from %s to %s, not %s", text_number(field->min).text,
                text_number(field->max).text, text_number(number).text);
}

bool field_check(const Field *field, Value value, GError **error)
{
    if (value.type == VALUE_NUMBER && field->type == FIELD_NUMBER)
        return check_range(field, value.number, error);
    if (value.type != VALUE_TEXT || !field->choices ||
        g_ptr_array_find_with_equal_func(field->choices, value.text, g_str_equal, NULL))
        return true;

    g_autofree char *choices = text_list(field->choices, "or");
    g_autofree char *typed = text_excerpt(value.text, 40);

    return fail(error, ERROR_VALUE, "must be %s, not '%s'", choices, typed);
}

static bool parse_number(const Field *field, const Calendar *calendar, const char *text,
                         int64_t *number, GError **error)
{
    bool flag = false;

    if (field->type == FIELD_TIME)
        return date_parse(calendar, text, number, error);
    if (field->type != FIELD_FLAG)
        return text_to_number(text, number, error);
    if (!text_to_flag(text, &flag, error))
        return false;
    *number = flag;
    return true;
}

static char *parse_key(const char *text, GError **error)
{
    g_autofree char *key = text_key(text);
    g_autofree char *typed = text_excerpt(text, 40);

    if (*key && !text_is_key(key)) {
        fail(error, ERROR_VALUE, "'%s' is no name; use letters, digits and _", typed);
        return NULL;
    }
    return g_steal_pointer(&key);
}

static char *parse_text(const Field *field, const Calendar *calendar, const char *text,
                        GError **error)
{
    Duration duration;

    if (strlen(text) > LIMIT_TEXT_BYTES) {
        fail(error, ERROR_LIMIT, "is longer than the limit of 128 KiB");
        return NULL;
    }
    if (field->type == FIELD_KEY)
        return parse_key(text, error);
    if (field->type == FIELD_DURATION && !duration_parse(calendar, text, &duration, error))
        return NULL;
    if (field->type == FIELD_FORMULA) {
        g_autoptr(Formula) formula = formula_parse(text, error);

        if (!formula)
            return NULL;
    }
    for (guint i = 0; field->choices && i < field->choices->len; i++)
        if (g_ascii_strcasecmp(field->choices->pdata[i], text) == 0)
            return g_strdup(field->choices->pdata[i]);
    return g_strdup(text);
}

bool field_parse(const Field *field, const Calendar *calendar, const char *text, Value *value,
                 GError **error)
{
    int64_t number = 0;

    *value = NO_VALUE;
    if (field_holds_text(field))
        *value = value_of_text(parse_text(field, calendar, text, error));
    else if (parse_number(field, calendar, text, &number, error))
        *value = value_of_number(number);
    if (value->type != VALUE_NONE && !field_check(field, *value, error))
        value_clear(value);
    return value->type != VALUE_NONE;
}

bool field_accepts(const Field *field, Value value)
{
    return field_holds_text(field) == (value.type == VALUE_TEXT) && field_check(field, value, NULL);
}
