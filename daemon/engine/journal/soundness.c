#include "daemon/engine/journal/soundness.h"

#include "daemon/engine/records.h"

/* A record of `kind` that has the key `with` also has `needed`. */
static const struct {
    const char *kind;
    const char *with;
    const char *needed;
} needs[] = {
    {"world", "kind", "clock"},    {"world", "pace.step", "pace.in_session"},
    {"character", "kind", "name"}, {"character", "kind", "status"},
    {"group", "kind", "name"},     {"item", "kind", "name"},
    {"player", "kind", "name"},    {"activity", "kind", "name"},
    {"arc", "kind", "name"},       {"arc", "kind", "status"},
    {"arc", "kind", "arc_kind"},   {"note", "kind", "text"},
    {"note", "kind", "note_kind"}, {"note", "kind", "author"},
    {"reminder", "kind", "text"},  {"todo", "kind", "text"},
    {"payment", "kind", "every"},  {"session", "kind", "number"},
};

static const char *missing_key(Call *call, Id record)
{
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        if (record_is(call, record, needs[i].kind) &&
            value_stored(call, record, needs[i].with).type != VALUE_NONE &&
            value_stored(call, record, needs[i].needed).type == VALUE_NONE)
            return needs[i].needed;
    return NULL;
}

static const Field *declared(Call *call, Id record, const char *key)
{
    if (record == RULES && g_str_has_prefix(key, HOUSE_RULE_PREFIX))
        return kind_field(call_rulebook(call)->rules, key + strlen(HOUSE_RULE_PREFIX));
    return value_field(call, record, key);
}

/* Once the rules have been replaced, a value may rightly follow a declaration that is gone. */
static const char *misfit_key(Call *call, Id record, bool rules_replaced)
{
    for (const char *const *key = record_keys(call, record, NULL); *key; key++) {
        const Field *field = declared(call, record, *key);
        Value value = value_stored(call, record, *key);

        if (field && (field->core || record == RULES || !rules_replaced) &&
            (field_holds_text(field) != (value.type == VALUE_TEXT) ||
             !field_check(field, value, NULL)))
            return *key;
    }
    return NULL;
}

static const char *record_fault(Call *call, Id record, bool rules_replaced)
{
    g_autofree char *made_as = store_record_kind(call_store(call), record);

    if (record_is(call, record, "world") != (record == WORLD) ||
        record_is(call, record, "rules") != (record == RULES))
        return "is out of place";
    if (value_stored(call, record, "kind").type == VALUE_NONE)
        return value_has(call, record, "due") || value_has(call, record, "open") ||
                       value_has(call, record, "handle")
                   ? "is gone, yet still in use"
                   : NULL;
    if (!made_as || !record_is(call, record, made_as))
        return "has changed its kind";

    const char *missing = missing_key(call, record);
    const char *misfit = misfit_key(call, record, rules_replaced);

    if (missing)
        return call_format(call, "has no %s", missing);
    return misfit ? call_format(call, "has a value for %s that its rules do not allow", misfit)
                  : NULL;
}

/* Follows each arc up to one that an earlier walk, or this one, has passed. */
static bool arcs_loop(Call *call)
{
    g_autoptr(GHashTable) walks = g_hash_table_new(NULL, NULL);

    EACH_ID (start, records_of(call, "arc", 0)) {
        Id arc = start;

        for (; record_is(call, arc, "arc") && !g_hash_table_contains(walks, GSIZE_TO_POINTER(arc));
             arc = value_number(call, arc, "parent"))
            g_hash_table_insert(walks, GSIZE_TO_POINTER(arc), GSIZE_TO_POINTER(start));
        if (g_hash_table_lookup(walks, GSIZE_TO_POINTER(arc)) == GSIZE_TO_POINTER(start))
            return true;
        g_hash_table_remove_all(call->records);
    }
    return false;
}

const char *records_fault(Call *call)
{
    g_autoptr(GArray) rulebooks =
        store_changes(call_store(call), RULES, "rulebook", 0, INT64_MAX, false, 2);
    Id last = store_last_record(call_store(call));

    for (Id record = WORLD; record <= last && !call_failed(call); record++) {
        guint mark = call_mark(call);
        const char *fault = record_fault(call, record, rulebooks->len > 1);

        if (fault)
            return call_format(call, "record %" G_GINT64_FORMAT " %s", record, fault);
        call_release(call, mark);
        g_hash_table_remove_all(call->records);
        call_pulse(call, "Checking the records", record, last);
    }
    if (!calendar_holds(call_calendar(call), value_number(call, WORLD, "clock")))
        return "the clock is outside the calendar";
    return arcs_loop(call) ? "an arc is part of itself" : NULL;
}
