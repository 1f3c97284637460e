#include "daemon/host/upgrade.h"

#include "daemon/engine/hooks.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/host/translate.h"
#include "daemon/kinds/character.h"

bool reload_rules(Call *call)
{
    GError *error = NULL;

    return !call_failed(call) &&
           (campaign_load(call->campaign, &error) || call_take_error(call, error, NULL));
}

static bool fits(const Rulebook *book, const char *key, Value value)
{
    const Field *field = kind_field(book->rules, key);

    return field && field_holds_text(field) == (value.type == VALUE_TEXT) &&
           field_check(field, value, NULL);
}

void replace_rulebook(Call *call, const char *rulebook, const char *file)
{
    value_set_text(call, RULES, "rulebook", rulebook);
    if (file)
        value_set_text(call, RULES, "rule_file", file);
    if (!reload_rules(call))
        return;
    for (const char *const *key = record_keys(call, RULES, "rule"); *key; key++) {
        const char *stored = call_format(call, HOUSE_RULE_PREFIX "%s", *key);

        if (fits(call_rulebook(call), *key, value_stored(call, RULES, stored)))
            continue;
        value_unset(call, RULES, stored);
        view_styled(call, "warning", 0, "The house rule %s no longer fits, and is dropped", *key);
    }
    reload_rules(call);
}

static void keep_numbers(Call *call, const char *rulebook)
{
    const Rulebook *old = call_rulebook(call);
    g_autoptr(Rulebook) fresh = rulebook_from_stored(rulebook, call_calendar(call), NULL);

    for (guint i = 0; fresh && i < old->rule_keys->len; i++) {
        const char *key = old->rule_keys->pdata[i];
        Value value = rulebook_rule(old, key);

        if (!value_equal(value, rulebook_rule(fresh, key)) && fits(fresh, key, value))
            value_write(call, RULES, call_format(call, HOUSE_RULE_PREFIX "%s", key), value,
                        CHANGE_SET);
    }
}

/* The set's own rulebook, or its new translation of the game master's file. */
static char *new_rulebook(Call *call, const RuleSet *set)
{
    const char *file = value_text(call, RULES, "rule_file");
    GError *error = NULL;

    if (!file || !set->plugin.read_rules)
        return g_strdup(set->rulebook);
    g_autoptr(json_t) json = json_loads(file, 0, NULL);
    g_autoptr(Document) document = json ? document_from_json("the rule file", json) : NULL;
    char *rulebook = document ? translate_rules(set, call_calendar(call), document, &error) : NULL;

    if (error)
        call_take_error(call, error, NULL);
    else if (!rulebook)
        call_fail(call, ERROR_DAMAGED, "the campaign's rule file cannot be read");
    return rulebook;
}

void upgrade_data(Call *call, const RuleSet *set)
{
    unsigned from = (unsigned)call->campaign->data_version;
    g_autofree char *rulebook = new_rulebook(call, set);

    if (!rulebook)
        return;
    keep_numbers(call, rulebook);
    value_set(call, RULES, "data_version", set->plugin.data_version);
    value_set(call, RULES, "upgraded", store_last_entry(call_store(call)) + 1);
    replace_rulebook(call, rulebook, NULL);
    call->campaign->plugin = &set->plugin;
    RUN_HOOK(call, MAY_WRITE, upgrade, from);
    characters_review(call);
    tell(call, "rules.upgrade", "The data of %s is upgraded from version %u to %u", set->name, from,
         set->plugin.data_version);
}
