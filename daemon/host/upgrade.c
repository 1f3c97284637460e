#include "daemon/host/upgrade.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/layers.h"
#include "daemon/engine/view.h"
#include "daemon/host/core_upgrade.h"
#include "daemon/host/translate.h"
#include "daemon/kinds/character.h"
#include "daemon/rules/presets.h"

static bool fits(const Rulebook *book, const char *key, Value value)
{
    const Field *field = declaration_field(book->rules, key);

    return field && field_accepts(field, value);
}

void replace_rulebook(Call *call, const char *rulebook, const char *file)
{
    value_set_text(call, RULES, KEY_RULEBOOK, rulebook);
    if (file)
        value_set_text(call, RULES, KEY_RULE_FILE, file);
    reload_changed_rules(call);
}

void reload_changed_rules(Call *call)
{
    if (!reload_rules(call))
        return;
    for (const char *const *key = family_members(call, RULES, KEY_RULE); *key; key++) {
        const char *stored = call_format(call, HOUSE_RULE_PREFIX "%s", *key);

        if (fits(call_rulebook(call), *key, value_stored(call, RULES, stored)))
            continue;
        value_unset(call, RULES, stored);
        view_styled(call, "warning", 0, "The house rule %s no longer fits, and is dropped", *key);
    }
    reload_rules(call);
}

static void keep_number(Call *call, const Rulebook *fresh, const char *key, Value value)
{
    if (!value_equal(value, rulebook_rule(fresh, key)) && fits(fresh, key, value))
        value_write(call, RULES, call_format(call, HOUSE_RULE_PREFIX "%s", key), value, CHANGE_SET);
}

/* A rule is new if the old rulebook does not declare it. So is a member of an old family of rules,
 * if neither the rulebook nor a house rule gave that member a value. */
static bool is_new_rule(Call *call, const Rulebook *old, const char *key)
{
    const Field *declared = declaration_field(old->rules, key);

    return !declared ||
           (!g_str_equal(declared->key, key) && rulebook_rule(old, key).type == VALUE_NONE &&
            !value_has(call, RULES, call_format(call, HOUSE_RULE_PREFIX "%s", key)));
}

/* Makes a house rule of each number that the new rulebook would change for this campaign. */
static void keep_numbers(Call *call, const char *rulebook)
{
    const Rulebook *old = call_rulebook(call);
    g_autoptr(Rulebook) fresh = rulebook_from_stored(rulebook, call_calendar(call), NULL);

    if (!fresh)
        return;
    presets_apply(fresh, old);
    for (guint i = 0; i < old->rule_keys->len; i++) {
        const char *key = old->rule_keys->pdata[i];

        keep_number(call, fresh, key, rulebook_rule(old, key));
    }
    for (guint i = 0; i < fresh->rules->fields->len; i++) {
        const Field *rule = fresh->rules->fields->pdata[i];

        if (rule->older.type != VALUE_NONE && is_new_rule(call, old, rule->key))
            keep_number(call, fresh, rule->key, rule->older);
    }
}

/* The set's own rulebook, or its new translation of the game master's file. */
static char *new_rulebook(Call *call, const RuleSet *set)
{
    const char *file = value_text(call, RULES, KEY_RULE_FILE);
    GError *error = NULL;

    if (!rule_set_need_rulebook(set, &error)) {
        call_take_error(call, error, NULL);
        return NULL;
    }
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

static void adopt_declarations(Call *call, const RuleSet *set)
{
    g_autofree char *rulebook = new_rulebook(call, set);

    if (!rulebook)
        return;
    keep_numbers(call, rulebook);
    value_set(call, RULES, KEY_DATA_VERSION, set->plugin.data_version);
    replace_rulebook(call, rulebook, NULL);
    call->campaign->plugin = layers_unplayable(call->campaign) ? NULL : &set->plugin;
}

static bool converts_no_value(const Campaign *campaign, const RuleSet *set)
{
    return set && set->plugin.data_version > campaign->data_version && !set->plugin.upgrade;
}

bool upgrade_waits_silently(const Campaign *campaign, const RuleSet *set)
{
    return campaign->core_version < CORE_VERSION || converts_no_value(campaign, set);
}

void upgrade_silently(Call *call, const RuleSet *set)
{
    journal_reopen_last_entry(call);
    if (converts_no_value(call->campaign, set)) {
        adopt_declarations(call, set);
        characters_review(call);
    }
    if (call->campaign->core_version < CORE_VERSION)
        core_upgrade(call);
    journal_flush_outside_undo(call, "rules.upgrade");
    reload_rules(call);
}

void upgrade_data(Call *call, const RuleSet *set)
{
    unsigned from = (unsigned)call->campaign->data_version;

    value_set(call, RULES, KEY_UPGRADED, store_last_entry(call_store(call)) + 1);
    adopt_declarations(call, set);
    RUN_HOOK(call, MAY_WRITE, upgrade, from);
    characters_review(call);
    tell(call, "rules.upgrade", "The data of %s is upgraded from version %u to %u", set->name, from,
         set->plugin.data_version);
    journal_finish(call);
}
