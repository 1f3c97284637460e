#include "daemon/engine/campaign.h"

#include "daemon/rules/own_fields.h"
#include "daemon/rules/presets.h"

Campaign *campaign_new(const char *name, Store *store)
{
    Campaign *campaign = g_new0(Campaign, 1);

    campaign->name = g_strdup(name);
    campaign->store = store;
    return campaign;
}

static void unload(Campaign *campaign)
{
    g_clear_pointer(&campaign->read_from, json_decref);
    g_clear_pointer(&campaign->rule_set, g_free);
    g_clear_pointer(&campaign->calendar, calendar_free);
    g_clear_pointer(&campaign->rulebook, rulebook_free);
}

void campaign_free(Campaign *campaign)
{
    unload(campaign);
    if (!campaign->borrows_store)
        g_clear_pointer(&campaign->store, store_close);
    g_free(campaign->name);
    g_free(campaign);
}

static Document *stored_document(const char *name, const char *text, GError **error)
{
    g_autoptr(json_t) json = text ? json_loads(text, 0, NULL) : NULL;

    if (json)
        return document_from_json(name, json);
    fail(error, ERROR_FILE, "its %s cannot be read", name);
    return NULL;
}

Rulebook *rulebook_from_stored(const char *json, const Calendar *calendar, GError **error)
{
    g_autoptr(Document) document = stored_document("rules", json, error);
    Rulebook *rulebook = document ? rulebook_read(document, calendar) : NULL;

    if (document)
        document_check(document, error);
    return rulebook;
}

static bool is_script(const json_t *script)
{
    return json_get_text(script, "name") && json_get_text(script, "text");
}

static bool lay_add_on(Rulebook *rulebook, const json_t *add_on, const Calendar *calendar,
                       GError **error)
{
    const char *id = json_member_text(add_on, "id");
    const char *name = json_get_text(add_on, "name");
    json_t *file = json_object_get(add_on, "file");
    json_t *script = json_object_get(add_on, "script");
    const json_t *declarations = json_object_get(add_on, "rulebook");

    if (!*id || !name || !file || !declarations || (script && !is_script(script)))
        return fail(error, ERROR_FILE, "an add-on cannot be read");
    g_autoptr(Document) document = document_from_json(name, declarations);

    rulebook_add_add_on(rulebook, id, document, calendar, false);
    rulebook_add_layers(rulebook, id, name, file, script);
    return document_check(document, error);
}

/* Lays the game's script and the add-ons over its rulebook. `values` are those of RULES. */
static bool lay_over(Rulebook *rulebook, const json_t *values, const Calendar *calendar,
                     GError **error)
{
    g_autoptr(json_t) script = json_from_stored(json_get_text(values, KEY_SCRIPT));
    g_autoptr(json_t) add_ons = json_from_stored(json_get_text(values, KEY_ADD_ONS));

    if ((json_object_get(values, KEY_SCRIPT) && !is_script(script)) ||
        (json_object_get(values, KEY_ADD_ONS) && !json_is_array(add_ons)))
        return fail(error, ERROR_FILE, "its script or its add-ons cannot be read");
    rulebook_add_layers(rulebook, NULL, rulebook->name, NULL, script);
    for (size_t i = 0; i < json_array_size(add_ons); i++)
        if (!lay_add_on(rulebook, json_array_get(add_ons, i), calendar, error))
            return false;
    return true;
}

static Calendar *calendar_from_stored(const char *json, GError **error)
{
    if (!json)
        return calendar_gregorian();
    g_autoptr(Document) document = stored_document("calendar", json, error);
    Calendar *calendar = document ? calendar_read(document) : NULL;

    if (document)
        document_check(document, error);
    return calendar;
}

static void collect_value(void *values, const char *key, Value value)
{
    json_object_set_new(values, key, value_to_json(value));
    value_clear(&value);
}

static void apply_house_rules(Rulebook *rulebook, json_t *values)
{
    const char *key;
    json_t *value;

    json_object_foreach (values, key, value) {
        if (g_str_has_prefix(key, HOUSE_RULE_PREFIX))
            rulebook_put_rule(rulebook, key + strlen(HOUSE_RULE_PREFIX),
                              json_is_string(value) ? value_of_text(json_string_value(value))
                                                    : value_of_number(json_integer_value(value)));
    }
}

/* `values` are those of RULES. */
static bool load_from(Campaign *campaign, json_t *values, GError **error)
{
    g_autoptr(GError) fault = NULL;

    if (store_error(campaign->store)) {
        g_propagate_error(error, g_error_copy(store_error(campaign->store)));
        return false;
    }
    g_autoptr(Calendar) calendar =
        calendar_from_stored(json_get_text(values, KEY_CALENDAR), &fault);
    g_autoptr(Rulebook) rulebook =
        calendar ? rulebook_from_stored(json_get_text(values, KEY_RULEBOOK), calendar, &fault)
                 : NULL;

    if (!rulebook || !lay_over(rulebook, values, calendar, &fault) ||
        !json_get_text(values, KEY_RULE_SET))
        return fail(error, ERROR_DAMAGED, "the campaign's file is damaged: %s",
                    fault ? fault->message : "it names no rule set");
    if (!own_fields_declare(rulebook, values))
        return fail(error, ERROR_DAMAGED,
                    "the campaign's file is damaged: one of its own fields cannot be read");
    /* House rules choose the presets, and then stand above them. */
    apply_house_rules(rulebook, values);
    presets_apply(rulebook, rulebook);
    apply_house_rules(rulebook, values);
    unload(campaign);
    campaign->rule_set = g_strdup(json_get_text(values, KEY_RULE_SET));
    campaign->data_version = json_get_number(values, KEY_DATA_VERSION);
    campaign->core_version = json_get_number(values, KEY_CORE_VERSION);
    campaign->calendar = g_steal_pointer(&calendar);
    campaign->rulebook = g_steal_pointer(&rulebook);
    campaign->read_from = json_incref(values);
    campaign->loaded = true;
    return true;
}

bool campaign_load(Campaign *campaign, GError **error)
{
    g_autoptr(json_t) values = json_object();

    store_each_value(campaign->store, RULES, 0, collect_value, values);
    return load_from(campaign, values, error);
}

static void collect_field(void *values, const char *key, Value value)
{
    if (g_str_has_prefix(key, KEY_OWN_FIELD "."))
        collect_value(values, key, value);
    else
        value_clear(&value);
}

Campaign *campaign_with_fields_of(const Campaign *campaign, int64_t event)
{
    if (!store_family_changed_after(campaign->store, RULES, KEY_OWN_FIELD, event))
        return NULL;
    g_autoptr(json_t) values = json_copy(campaign->read_from);
    Campaign *then = campaign_new(campaign->name, campaign->store);
    const char *key;
    json_t *value;

    json_object_foreach (campaign->read_from, key, value)
        if (g_str_has_prefix(key, KEY_OWN_FIELD "."))
            json_object_del(values, key);
    store_each_value(campaign->store, RULES, event, collect_field, values);
    then->borrows_store = true;
    then->plugin = campaign->plugin;
    then->add_on_reader = campaign->add_on_reader;
    then->script_reader = campaign->script_reader;
    if (!load_from(then, values, NULL))
        g_clear_pointer(&then, campaign_free);
    return then;
}

bool campaign_refresh(Campaign *campaign, GError **error)
{
    g_autoptr(json_t) values = json_object();

    if (campaign->read_from)
        store_each_value(campaign->store, RULES, 0, collect_value, values);
    campaign->loaded = json_equal(values, campaign->read_from);
    return campaign->loaded || campaign_load(campaign, error);
}

void campaign_forget_rules(Campaign *campaign)
{
    g_clear_pointer(&campaign->read_from, json_decref);
    campaign->loaded = false;
}
