/* Rule sets and house rules. */
#include "daemon/commands/rules/rules.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/host/upgrade.h"
#include "daemon/kinds/character.h"
#include "daemon/present/list.h"

/* Each house rule that changes has the rules read again, and every character reviewed. */
enum { MOST_AT_ONCE = 100 };

static const char *stored_key(Call *call, const char *key)
{
    return call_format(call, HOUSE_RULE_PREFIX "%s", key);
}

/* The known key with the same words after its first part, as derived.vigor_max has for
 * pool.vigor.max; else NULL. A typing slip is never that far from what was meant. */
static const char *under_other_heading(Call *call, const char *key, const GPtrArray *known)
{
    const char *words = strchr(key, '.');

    if (!words || !strchr(words + 1, '.'))
        return NULL;
    words = g_strdelimit(call_keep(call, g_strdup(words)), ".", '_');
    for (guint i = 0; i < known->len; i++) {
        g_autofree char *its_words = g_strdup(strchr(known->pdata[i], '.'));

        if (its_words && g_str_equal(g_strdelimit(its_words, ".", '_'), words))
            return known->pdata[i];
    }
    return NULL;
}

/* A rule's key as declared, where hyphens and underscores were typed for one another. */
static const char *find_rule(Call *call, const char *typed)
{
    const Rulebook *book = call_rulebook(call);
    const char *key = call_keep(call, text_key(typed));
    g_autoptr(GPtrArray) known = g_ptr_array_copy(book->rule_keys, NULL, NULL);

    for (guint i = 0; i < book->rules->fields->len; i++)
        g_ptr_array_add(known, (void *)((const Field *)book->rules->fields->pdata[i])->key);
    for (guint i = 0; i < known->len && text_is_key(key); i++)
        if (g_str_equal(call_keep(call, text_key(known->pdata[i])), key))
            return call_format(call, "%s", (const char *)known->pdata[i]);

    const char *stored = key_stored(call, book->rules, key);

    if (stored)
        return stored;
    for (guint i = 0; i < known->len; i++)
        known->pdata[i] = (void *)key_shown(book->rules, known->pdata[i]);
    key = call_keep(call, text_excerpt(key, 60));

    const char *moved = under_other_heading(call, key, known);
    const char *hint = moved ? call_format(call, "; did you mean %s?", moved)
                             : call_keep(call, text_suggest(key, known));

    call_fail(call, ERROR_VALUE, "%s has no rule '%s'%s", book->name, key,
              *hint ? hint : "; see `campaign rules show`");
    return NULL;
}

static const char *rule_shown(Call *call, const char *key)
{
    return key_shown(call_rulebook(call)->rules, key);
}

static const char *rule_text(Call *call, const char *key)
{
    Value value = rulebook_rule(call_rulebook(call), key);

    if (value.type == VALUE_NONE)
        return "unset";
    return field_display(call, declaration_field(call_rulebook(call)->rules, key), value);
}

static void change_rule(Call *call, const char *key, Value value)
{
    const char *before = call_format(call, "%s", rule_text(call, key));

    if (value_equal(value, value_stored(call, RULES, stored_key(call, key))))
        return;
    value_write(call, RULES, stored_key(call, key), value, CHANGE_SET);
    if (!reload_rules(call))
        return;
    characters_review(call);
    tell(call, value.type ? "rules.set" : "rules.unset", "%s: %s is now %s (it was %s)",
         value.type ? "House rule" : "House rule dropped", rule_shown(call, key),
         rule_text(call, key), before);
}

static void check_count(Call *call, size_t count)
{
    if (count > MOST_AT_ONCE)
        call_fail(call, ERROR_LIMIT,
                  "that is past the limit of %d house rules in one command; give fewer at a time",
                  MOST_AT_ONCE);
}

void house_rules_set(Call *call, json_t *pairs, bool beginning)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    const char *typed;
    json_t *value;

    check_count(call, json_object_size(pairs));
    json_object_foreach (pairs, typed, value) {
        const char *key = call_failed(call) ? NULL : find_rule(call, typed);
        const char *text = scalar_text(call, value);

        if (!key)
            return;
        change_rule(call, key,
                    value_parse(call, declaration_field(call_rulebook(call)->rules, key),
                                rule_shown(call, key), text ? text : ""));
        g_ptr_array_add(keys, (void *)key);
    }
    for (guint i = 0; i < keys->len && !beginning; i++)
        RUN_HOOK(call, MAY_WRITE, rule_changed, keys->pdata[i]);
}

static void set(Call *call)
{
    house_rules_set(call, arg_json(call, "values"), false);
}

/* The rule set hears of the changes once all are made, since some make sense only together. */
static void unset(Call *call)
{
    const char *const *typed = arg_texts(call, "keys");
    g_autoptr(GPtrArray) keys = g_ptr_array_new();

    check_count(call, g_strv_length((char **)typed));
    for (; *typed && !call_failed(call); typed++) {
        const char *key = find_rule(call, *typed);

        if (!key)
            return;
        if (!value_has(call, RULES, stored_key(call, key)))
            call_fail(call, ERROR_REFUSED, "%s is not a house rule here; see `campaign rules show`",
                      rule_shown(call, key));
        change_rule(call, key, NO_VALUE);
        g_ptr_array_add(keys, (void *)key);
    }
    for (guint i = 0; i < keys->len; i++)
        RUN_HOOK(call, MAY_WRITE, rule_changed, keys->pdata[i]);
}

static void list(Call *call)
{
    const Column *columns = COLUMNS(
        {"id", "Id", .type = COLUMN_TEXT}, {"name", "Name", .type = COLUMN_TEXT},
        {"summary", "About", .type = COLUMN_TEXT}, {"data_version", NULL, .type = COLUMN_NUMBER});
    const RuleSets *sets = service_of(call)->rule_sets;
    List list = list_begin(call, (ListForm){.field = "rule_sets", .columns = columns});
    json_t *skipped = json_put_array(call->output->result, "skipped");

    for (guint i = 0; i < sets->loaded->len; i++) {
        const RuleSet *set = sets->loaded->pdata[i];

        list_add(&list, 0,
                 CELLS(TEXT_CELL(set->plugin.id), TEXT_CELL(set->name), TEXT_CELL(set->summary),
                       NUMBER_CELL(set->plugin.data_version)));
    }
    list_end(&list);
    for (guint i = 0; i < sets->skipped->len && !call->viewer.is_player; i++) {
        json_array_append_new(skipped, json_string(sets->skipped->pdata[i]));
        view_styled(call, "warning", 0, "Skipped %s", (const char *)sets->skipped->pdata[i]);
    }
}

static const Column rule_columns[] = {
    {"key", "Rule", .type = COLUMN_TEXT},    {"value", NULL, .type = COLUMN_JSON},
    {NULL, "Value", .type = COLUMN_TEXT},    {"source", "Source", .type = COLUMN_TEXT},
    {"about", "About", .type = COLUMN_TEXT}, {0},
};

static void show_rule(List *list, const Field *field, const char *key)
{
    Call *call = list->call;
    const char *prefix = arg_text(call, "prefix");
    const char *shown = rule_shown(call, key);
    bool house = value_has(call, RULES, stored_key(call, key));

    if ((prefix && !g_str_has_prefix(shown, prefix)) || (arg_number(call, "house") && !house))
        return;
    list_add(list, 0,
             CELLS(TEXT_CELL(shown),
                   JSON_CELL(field_json(call, field, rulebook_rule(call_rulebook(call), key))),
                   TEXT_CELL(rule_text(call, key)), TEXT_CELL(house ? "house" : field->source),
                   TEXT_CELL(field->about)));
}

/* The core's later rules come after the rest, which so keep their places in the list. */
static void show_rules(List *list, bool later_core)
{
    const Rulebook *book = call_rulebook(list->call);

    for (guint i = 0; i < book->rules->fields->len; i++) {
        const Field *field = book->rules->fields->pdata[i];
        size_t shown = list->count;

        if (g_str_has_prefix(field->key, CORE_PREFIX) != later_core)
            continue;
        for (guint k = 0; field_is_family(field) && k < book->rule_keys->len; k++) {
            const char *key = book->rule_keys->pdata[k];

            if (field_matches(field, key) && declaration_field(book->rules, key) == field)
                show_rule(list, field, key);
        }
        if (list->count == shown && declaration_field(book->rules, field->key) == field)
            show_rule(list, field, field->key);
    }
}

static void show_add_ons(Call *call)
{
    bool in_view = !arg_given(call, "prefix") && !arg_number(call, "house");
    const Column *columns = COLUMNS(
        {"id", NULL, .type = COLUMN_TEXT}, {"name", "Add-on", .type = COLUMN_TEXT},
        {"script", "Script", .type = COLUMN_TEXT}, {"summary", "About", .type = COLUMN_TEXT});
    g_autoptr(json_t) add_ons = json_from_stored(value_text(call, RULES, KEY_ADD_ONS));

    if (!add_ons || !in_view || !page_is_first(call))
        return;
    List list = list_begin(
        call,
        (ListForm){.field = "add_ons", .columns = columns, .aside = true, .paging = NOT_PAGED});

    for (size_t i = 0; i < json_array_size(add_ons); i++) {
        const json_t *add_on = json_array_get(add_ons, i);

        list_add(&list, 0,
                 CELLS(TEXT_CELL(json_get_text(add_on, "id")),
                       TEXT_CELL(json_get_text(add_on, "name")),
                       TEXT_CELL(json_get_text(json_object_get(add_on, "script"), "name")),
                       TEXT_CELL(json_get_text(json_object_get(add_on, "file"), "summary"))));
    }
    list_end(&list);
}

static void show(Call *call)
{
    const Rulebook *book = call_rulebook(call);

    json_put_text(call->output->result, "rule_set", call->campaign->rule_set);
    json_put_text(call->output->result, "name", book->name);
    json_put_text(call->output->result, "notice", book->notice);

    show_add_ons(call);

    List list = list_begin(
        call, (ListForm){.field = "rules", .columns = rule_columns, .if_empty = "No such rules"});

    show_rules(&list, false);
    show_rules(&list, true);
    list_end(&list);
    if (json_get_text(call->output->result, "cursor"))
        return;
    if (arg_given(call, "prefix") || !arg_number(call, "house"))
        view_styled(call, "dim", 0,
                    "`campaign rules set KEY=VALUE` makes a house rule; a new name where a table's "
                    "rows differ adds a row");
    if (*book->notice && !arg_given(call, "prefix"))
        view_styled(call, "dim", 0, "%s", book->notice);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("rules list", list, SCOPE_DAEMON | PLAYERS_READ, NULL,
                     "List the installed rule sets", "rules list"),
    CAMPAIGN_COMMAND("rules show", show, PLAYERS_READ,
                     PARAMS(OPTIONAL("prefix", CAMPAIGN_NAME, "only rules whose key begins so"),
                            OPTION("house", CAMPAIGN_FLAG, "only house rules"), CURSOR),
                     "Show the campaign's numbers, and whose each is", "rules show rest"),
    CAMPAIGN_COMMAND("rules set", set, GM_WRITES,
                     PARAMS(ARGUMENT("values", CAMPAIGN_PAIRS, "the rules and their new values")),
                     "Make house rules", "rules set coin.gp=10 coin.sp=1"),
    CAMPAIGN_COMMAND("rules unset", unset, GM_WRITES,
                     PARAMS(ARGUMENTS("keys", CAMPAIGN_NAME, "the house rules")),
                     "Drop house rules", "rules unset coin.gp"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(rules_commands, "Rules", commands);
