#include "daemon/engine/journal/soundness.h"
#include "daemon/engine/values.h"

static const char *missing_key(Call *call, Id record)
{
    if (kind_of(call, record)->named && !value_text(call, record, KEY_NAME))
        return KEY_NAME;
    for (const CoreField *field = kind_of(call, record)->values; field && field->key; field++)
        if (field->needed && value_stored(call, record, field->key).type == VALUE_NONE)
            return field->key;
    return NULL;
}

static const Field *declared(Call *call, Id record, const char *key)
{
    if (record == RULES && g_str_has_prefix(key, HOUSE_RULE_PREFIX))
        return declaration_field(call_rulebook(call)->rules, key + strlen(HOUSE_RULE_PREFIX));
    return value_field(call, record, key);
}

/* Once the rules have been replaced, a value may rightly follow a declaration that is gone. */
static const char *misfit_key(Call *call, Id record, bool rules_replaced)
{
    for (const char *const *key = record_keys(call, record); *key; key++) {
        const Field *field = declared(call, record, *key);
        Value value = value_stored(call, record, *key);

        if (field && (field->core || record == RULES || !rules_replaced) &&
            !field_accepts(field, value))
            return *key;
    }
    return NULL;
}

static const char *record_fault(Call *call, Id record, bool rules_replaced)
{
    g_autofree char *made_as = store_record_kind(call_store(call), record);

    if (kind_of(call, record)->fixed_id != (record <= RULES ? record : 0))
        return "is out of place";
    if (value_stored(call, record, KEY_KIND).type == VALUE_NONE)
        return value_has(call, record, KEY_DUE) || value_has(call, record, KEY_OPEN) ||
                       value_has(call, record, KEY_HANDLE)
                   ? "is gone, yet still in use"
                   : NULL;
    if (!made_as || !(record_is(call, record, made_as) ||
                      g_strcmp0(kind_named(made_as)->becomes, record_kind(call, record)) == 0))
        return "has changed its kind";

    const char *missing = missing_key(call, record);
    const char *misfit = misfit_key(call, record, rules_replaced);

    if (missing)
        return call_format(call, "has no %s", missing);
    if (misfit)
        return call_format(call, "has a value for %s that its rules do not allow", misfit);
    return kind_of(call, record)->fault ? kind_of(call, record)->fault(call, record) : NULL;
}

const char *records_fault(Call *call)
{
    g_autoptr(GArray) rulebooks =
        store_changes(call_store(call), RULES, KEY_RULEBOOK, 0, INT64_MAX, false, 2);
    g_autoptr(GArray) add_ons =
        store_changes(call_store(call), RULES, KEY_ADD_ONS, 0, INT64_MAX, false, 2);
    Id last = store_last_record(call_store(call));

    for (Id record = WORLD; record <= last && !call_failed(call); record++) {
        guint mark = call_mark(call);
        const char *fault = record_fault(call, record, rulebooks->len > 1 || add_ons->len > 1);

        if (fault)
            return call_format(call, "record %" G_GINT64_FORMAT " %s", record, fault);
        call_release(call, mark);
        records_forget(call);
        call_pulse(call, "Checking the records", record, last);
    }
    if (!calendar_holds(call_calendar(call), value_number(call, WORLD, KEY_CLOCK)))
        return "the clock is outside the calendar";
    return NULL;
}
