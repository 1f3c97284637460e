/* Changing values by hand. */
#include "daemon/commands/characters/value.h"
#include "common/text.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/kinds/world/condition.h"

static void describe_change(Call *call, GString *text, const Change *change)
{
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", change_display(call, change));
}

/* A pool's maximum is on the sheet too, as part of its pool. */
static bool is_on_sheet(Call *call, const Change *change)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    for (guint i = 0; i < fields->len; i++)
        if (g_strcmp0(((const Field *)fields->pdata[i])->of, change->key) == 0)
            return true;
    return !value_field(call, change->record, change->key)->hidden;
}

void tell_changes(Call *call, const char *kind, Id holder)
{
    g_autoptr(GString) direct = g_string_new(NULL);
    g_autoptr(GString) derived = g_string_new(NULL);
    const GArray *changes = call->transaction.event->changes;

    for (guint i = 0; i < changes->len; i++)
        condition_clear_if_spent(call, holder, g_array_index(changes, Change, i).key);
    records_derive(call);
    for (guint i = 0; i < changes->len && !call_failed(call); i++) {
        const Change *change = &g_array_index(changes, Change, i);

        /* The journal tells a secret field's change apart, so that players see the rest. */
        if (field_is_secret(call, value_field(call, change->record, change->key)))
            continue;
        if (change->how != CHANGE_DERIVED)
            describe_change(call, direct, change);
        else if (is_on_sheet(call, change))
            describe_change(call, derived, change);
    }
    if (direct->len > 0)
        tell(call, kind, "%s: %s%s%s", record_name(call, holder), direct->str,
             derived->len ? "; so " : "", derived->str);
}

void assign_and_tell(Call *call, Id holder, json_t *pairs)
{
    g_autoptr(json_t) on_sheet = json_object();
    const char *typed;
    json_t *value;

    json_object_foreach (pairs, typed, value) {
        const char *key =
            key_stored(call, record_declaration(call, holder), call_keep(call, text_key(typed)));
        const char *text = scalar_text(call, value);
        Id apart = key && text ? condition_apart(call, holder, key) : 0;

        if (apart)
            condition_set_apart(
                call, apart,
                *text ? value_parse(call, value_field(call, holder, key), key, text).number : 0);
        else
            json_object_set(on_sheet, typed, value);
    }
    record_assign(call, holder, on_sheet);
    tell_changes(call, "set", holder);
}

static void set(Call *call)
{
    EACH_ID (holder, arg_ids(call, "character"))
        assign_and_tell(call, holder, arg_json(call, "values"));
}

static void adjust(Call *call)
{
    EACH_ID (holder, arg_ids(call, "character")) {
        const char *key = key_find_writable(call, holder, arg_text(call, "key"));

        if (!key)
            return;
        if (value_field(call, holder, key)->type != FIELD_NUMBER &&
            !value_is_untyped(call, holder, key))
            call_fail(call, ERROR_VALUE, "%s is not a number; use `campaign set`",
                      without_core_prefix(key));

        Id apart = condition_apart(call, holder, key);
        int64_t delta = arg_number(call, "delta");

        if (apart)
            condition_set_apart(call, apart, value_number(call, holder, key) + delta);
        else
            value_add(call, holder, key, delta);
        tell_changes(call, "adjust", holder);
    }
}

#define EACH_WHOSE                                                                                 \
    CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_EACH | PARAM_SHEET,     \
                   "a character, a page, a group's own sheet, or each of @party or @present")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "set", set, GRANTABLE,
        PARAMS(EACH_WHOSE, ARGUMENT("values", CAMPAIGN_PAIRS, "the new values; KEY= clears one")),
        "Set values", "set Cormac skill.axe=18"),
    CAMPAIGN_COMMAND("adjust", adjust, GRANTABLE,
                     PARAMS(EACH_WHOSE, ARGUMENT("key", CAMPAIGN_NAME, "the value's key"),
                            ARGUMENT("delta", CAMPAIGN_NUMBER, "the amount to add")),
                     "Add to a number, or take from it", "adjust Cormac skill.axe -1"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(value_commands, "Characters", commands);
