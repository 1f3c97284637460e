#include "daemon/kinds/world/field.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"

const char *field_type_text(Call *call, FieldType type, int64_t min, int64_t max)
{
    if (type != FIELD_NUMBER)
        return type == FIELD_FLAG ? "yes or no" : "text";
    return call_format(
        call, "a number%s%s",
        min > -LIMIT_NUMBER ? call_format(call, " from %s", text_number(min).text) : "",
        max < LIMIT_NUMBER ? call_format(call, " %s %s", min > -LIMIT_NUMBER ? "to" : "up to",
                                         text_number(max).text)
                           : "");
}

static const char *definition_key(Call *call, Id field)
{
    return call_format(call, KEY_OWN_FIELD ".%" G_GINT64_FORMAT, field);
}

typedef struct {
    Id record;
    const char *key;
} Use;

/* Each value that is set of a field, as a Use. */
static GArray *uses_of(Call *call, const Declaration *declared, const Field *field)
{
    GArray *uses = g_array_new(false, false, sizeof(Use));

    EACH_ID (record, records_of_with_secrets(call, declared->name, 0)) {
        for (const char *const *key = record_keys(call, record); *key; key++) {
            Use use = {record, *key};

            if (field_matches(field, *key))
                g_array_append_val(uses, use);
        }
    }
    return uses;
}

static void check_values_fit(Call *call, const Declaration *declared, const Field *field,
                             const OwnField *wanted)
{
    g_autoptr(GArray) uses = uses_of(call, declared, field);
    Field narrowed = {.type = wanted->type, .min = wanted->min, .max = wanted->max};

    for (guint i = 0; i < uses->len; i++) {
        Use use = g_array_index(uses, Use, i);

        if (!field_check(&narrowed, value_stored(call, use.record, use.key), NULL))
            call_fail(call, ERROR_REFUSED, "%s's %s is outside that range; change it first",
                      record_name(call, use.record), without_core_prefix(use.key));
    }
}

/* The record of the field that this one would only adjust, or 0. It refuses any other clash. */
static Id field_to_adjust(Call *call, const Declaration *declared, const OwnField *wanted)
{
    const Field *own = own_field_named(declared, wanted->key);
    const Field *other = own ? own : declaration_overlap(declared, wanted->key);

    if (g_str_equal(wanted->key, KEY_NAME))
        return call_fail(call, ERROR_CONFLICT, "every %s has a name already; choose another key",
                         wanted->kind);
    if (!other)
        return 0;
    const char *key = without_core_prefix(other->key);

    if (!other->record || !g_str_equal(key, wanted->key))
        return call_fail(call, ERROR_CONFLICT, "every %s has '%s' already; choose another key",
                         wanted->kind, key);
    if (other->type != wanted->type)
        return call_fail(
            call, ERROR_CONFLICT,
            "%s is a field of type %s already; to change that, `campaign field remove` it first",
            key, field_type_names[other->type]);
    check_values_fit(call, declared, other, wanted);
    return other->record;
}

static Id new_field(Call *call, const Declaration *declared, const OwnField *wanted)
{
    if (declared->own->len >= LIMIT_OWN_FIELDS)
        return call_fail(call, ERROR_LIMIT,
                         "each kind of record is limited to %d fields of the campaign's own",
                         LIMIT_OWN_FIELDS);
    Id field = record_create(call, KIND_FIELD, 0, wanted->key);

    value_set_text(call, field, KEY_HANDLE,
                   call_format(call, KIND_FIELD ":%s:%s", wanted->kind, wanted->key));
    return field;
}

/* A character who was once a page has kept that page's keys. A new field takes over its own. */
static void adopt_free_values(Call *call, const char *kind, const char *typed)
{
    const Field *field =
        own_field_named(declarations_find(call_rulebook(call)->records, kind), typed);

    EACH_ID (record, records_of_with_secrets(call, kind, 0)) {
        for (const char *const *key = record_keys(call, record); *key; key++) {
            const char *name = without_core_prefix(*key);
            g_autofree char *stored = own_field_stored_key(field, name);

            if (!g_str_has_prefix(*key, FREE_KEY_PREFIX) || !field_matches(field, stored))
                continue;
            const char *whose =
                call_format(call, "%s's %s", value_text(call, record, KEY_NAME), name);

            value_write(call, record, stored,
                        value_parse(call, field, whose, value_display(call, record, *key)),
                        CHANGE_SET);
            value_unset(call, record, *key);
        }
        journal_flush(call);
    }
}

Id field_define(Call *call, const OwnField *field)
{
    const Declaration *declared = declarations_find(call_rulebook(call)->records, field->kind);
    g_autofree char *definition = own_field_to_text(field);
    const char *kind = kind_named(field->kind)->name; /* which outlasts the rulebook */
    Id record = field_to_adjust(call, declared, field);

    record = record ? record : new_field(call, declared, field);
    if (g_strcmp0(value_text(call, RULES, definition_key(call, record)), definition) == 0)
        return record;
    value_set_text(call, RULES, definition_key(call, record), definition);
    tell(call, "field.add", "Each %s has the field %s: %s", field->kind, record_name(call, record),
         field_type_text(call, field->type, field->min, field->max));
    if (reload_rules(call))
        adopt_free_values(call, kind, field->key);
    return record;
}

void field_remove(Call *call, const Declaration *declared, const Field *field)
{
    g_autoptr(GArray) uses = uses_of(call, declared, field);

    if (uses->len > 0)
        call_limit(call, "removing %s would clear %s", without_core_prefix(field->key),
                   count_text(call, uses->len, "value", "values"));
    /* The values go in an event of their own, so that undo has the field back before them. */
    record_mention(call, field->record);
    for (guint i = 0; i < uses->len; i++)
        value_unset(call, g_array_index(uses, Use, i).record, g_array_index(uses, Use, i).key);
    journal_settle(call);
    value_unset(call, RULES, definition_key(call, field->record));
    record_remove(call, field->record);
    tell(call, "field.remove", "No %s has the field %s any more", declared->name,
         record_name(call, field->record));
    reload_rules(call);
}

static const char *fault(Call *call, Id field)
{
    return value_has(call, RULES, definition_key(call, field)) ? NULL
                                                               : "is a field without a definition";
}

const Kind kind_field = {.name = KIND_FIELD, .named = true, .fault = fault};
