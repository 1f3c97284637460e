#include "daemon/engine/input.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/rules/own_fields.h"

/* For a key that `find` works out, the commands to use; else NULL. A field of that name would take
 * its place there, so none is offered. */
static const char *commands_for(const char *key)
{
    static const char *const ways[][2] = {
        {"coins", "each coin is a value, coins.NAME; see `campaign coins --help` and `campaign "
                  "total coins`"},
        {"place", "`campaign where` tells a place, and `campaign go` changes it"},
        {"player", "`campaign player list` tells who plays whom"},
        {"holder",
         "`campaign where` tells who holds an item, and `campaign item give` changes that"},
        {"last_seen", "`campaign log NAME` tells when something came up"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (g_str_equal(key, ways[i][0]))
            return ways[i][1];
    return NULL;
}

/* The way out of an unknown key, for one who may take it. */
static const char *offer_of_field(Call *call, Id record, const char *key)
{
    const Declaration *kind = record_declaration(call, record);

    if (call->viewer.is_player || !kind_of(call, record)->takes_fields || !text_is_key(key) ||
        commands_for(key))
        return "";
    return call_format(call, "\nto keep one of your own: campaign field add %s%s", key,
                       kind == call_rulebook(call)->character
                           ? ""
                           : call_format(call, " --kind %s", kind_shown(call, record)));
}

bool key_means_experience(const char *key)
{
    return g_str_equal(key, "xp") || g_str_equal(key, "xp_total");
}

/* Whether a family's member has that name, going by the table of rules that is named for it. */
static bool is_listed_member(Call *call, const Field *field, const char *name)
{
    if (!g_str_has_suffix(field->key, ".*"))
        return false;
    g_autofree char *table = g_strndup(field->key, strlen(field->key) - strlen(".*"));
    g_autoptr(GPtrArray) rows = rulebook_rows(call_rulebook(call), table);

    return g_ptr_array_find_with_equal_func(rows, name, g_str_equal, NULL);
}

/* All characters have the same keys, and a command such as `chart` may have named none of them, so
 * the refusal speaks of them all. */
static void refuse_key(Call *call, Id record, const char *key)
{
    const Declaration *kind = record_declaration(call, record);
    bool is_sheet = kind == call_rulebook(call)->character;
    const char *last_part = strrchr(key, '.') ? strrchr(key, '.') + 1 : key;
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    const char *whole_key = NULL;

    for (const char *const *set = record_shown_keys(call, record); *set; set++)
        g_ptr_array_add(near, (void *)key_shown(kind, *set));
    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];
        const char *shown = key_shown(kind, field->key);
        int stem = (int)strcspn(shown, "*");

        if (field->internal || !field_visible(call, field))
            continue;
        g_ptr_array_add(near, (void *)call_format(call, "%.*s%s", stem, shown,
                                                  field_is_family(field) ? last_part : ""));
        if (!whole_key && is_listed_member(call, field, key))
            whole_key = call_format(call, "%.*s%s", stem, shown, key);
        if (!field->derived && !(field->hidden && is_sheet))
            g_ptr_array_add(known, (void *)call_format(call, "%.*s%s", stem, shown,
                                                       field_is_family(field) ? "NAME" : ""));
    }
    const char *hint = call_keep(call, text_suggest(key, near));
    const char *xp_key = call_rulebook(call)->xp_key;

    if (key_means_experience(key) && xp_key && is_sheet)
        hint = call_format(call, "; this game's experience is '%s'", xp_key);
    else if (commands_for(key))
        hint = call_format(call, "; %s", commands_for(key));
    else if (whole_key)
        hint = call_format(call, "; did you mean %s?", whole_key);
    else if (!*hint && known->len > 0)
        hint = call_format(call, "; %s %s", is_sheet ? "they have" : "it has",
                           (char *)call_keep(call, text_list(known, "and")));
    call_fail(
        call, ERROR_VALUE, "%s no value '%s'%s%s",
        is_sheet ? "characters have" : call_format(call, "this %s has", record_noun(call, record)),
        (char *)call_keep(call, text_excerpt(key, 60)), hint, offer_of_field(call, record, key));
}

static const char *key_of_rules(Call *call, const Declaration *declared, const char *name)
{
    const char *bare = without_core_prefix(name);

    if (!text_is_key(bare))
        return NULL;
    if (!declaration_field(declared, name))
        name = call_format(call, CORE_PREFIX "%s", bare);
    const Field *field = declaration_field(declared, name);

    return field && field_visible(call, field) ? name : NULL;
}

const char *key_stored(Call *call, const Declaration *declared, const char *name)
{
    if (!declared)
        return NULL;
    if (strncmp(name, RULE_SET_PREFIX, strlen(RULE_SET_PREFIX)) == 0)
        return key_of_rules(call, declared, name + strlen(RULE_SET_PREFIX));
    const char *key = key_of_rules(call, declared, name);
    const Field *own = own_field_named(declared, name);

    if (!own || !text_is_key(name) || !field_visible(call, own) || (key && call->frame.hooks > 0))
        return key;
    return call_keep(call, own_field_stored_key(own, name));
}

/* The stored form of a free key that the record has had or, for `writing`, may take; else NULL. */
static const char *free_key(Call *call, Id record, const char *key, bool writing)
{
    const char *stored = call_format(call, FREE_KEY_PREFIX "%s", key);

    if (!text_is_key(key))
        return NULL;
    if (value_has(call, record, stored) || !kind_of(call, record)->takes_any_key)
        return value_has(call, record, stored) ? stored : NULL;
    g_autoptr(GArray) past =
        store_changes(call_store(call), record, stored, 0, INT64_MAX, false, 1);

    return writing || past->len > 0 ? stored : NULL;
}

static const char *find_key(Call *call, Id record, const char *typed, bool writing)
{
    const char *key = call_keep(call, text_key(typed));

    if (g_str_equal(key, KEY_NAME))
        return key;
    const char *stored = key_stored(call, record_declaration(call, record), key);

    stored = stored ? stored : free_key(call, record, key, writing);
    if (!stored)
        refuse_key(call, record, key);
    return stored;
}

const char *key_find(Call *call, Id record, const char *typed)
{
    return find_key(call, record, typed, false);
}

const char *key_find_writable(Call *call, Id record, const char *typed)
{
    const char *key = find_key(call, record, typed, true);
    const Field *field = key ? value_field(call, record, key) : NULL;

    if (field && field->derived)
        call_fail(call, ERROR_REFUSED, "%s is worked out from other values; change those", key);
    else if (field && field->internal)
        call_fail(call, ERROR_REFUSED,
                  "%s is changed by its own commands, not set by hand; see `campaign --help`",
                  without_core_prefix(key));
    else if (field && field->members_of && !value_number(call, record, key))
        need_row_if_any(call, field->members_of, strrchr(key, '.') + 1);
    return call_failed(call) ? NULL : key;
}

/* Whether a key of the form TABLE.NAME is a rule about a table that has columns, as
 * `lifestyle.when_idle` is about `lifestyle.*.cost`, and so names no row. */
static bool is_about_table(Call *call, const char *table, const char *name)
{
    const Declaration *rules = call_rulebook(call)->rules;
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
                     "there is no %s '%s'; the rules have %s; `campaign rules show %s` says how a "
                     "house rule adds one",
                     noun, row, rows->len ? known : "none", table);
}

bool need_row_if_any(Call *call, const char *table, const char *row)
{
    g_autoptr(GPtrArray) rows = rulebook_rows(call_rulebook(call), table);

    return rows->len == 0 || need_row(call, table, row);
}

Value value_parse(Call *call, const Field *field, const char *key, const char *text)
{
    GError *error = NULL;
    Value value;

    if (!field_parse(field, call_calendar(call), text, &value, &error)) {
        call_take_error(call, error, without_core_prefix(key));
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
    int64_t number;

    if (!text)
        call_fail(call, ERROR_USAGE, "%s must be a number, a flag or text",
                  without_core_prefix(key));
    else if (field->type == FIELD_RECORD)
        call_fail(call, ERROR_REFUSED, "%s refers to a record, and is not set by hand", key);
    else if (!*text && field->required)
        call_fail(call, ERROR_VALUE, "%s needs a value", key);
    else if (value_is_untyped(call, record, key) && text_to_number(text, &number, NULL))
        value_set(call, record, key, number);
    else
        value_write(call, record, key, *text ? value_parse(call, field, key, text) : NO_VALUE,
                    CHANGE_SET);
}

void record_assign(Call *call, Id record, json_t *pairs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *typed;
    json_t *value;

    json_object_foreach (pairs, typed, value) {
        const char *key = call_failed(call) ? NULL : key_find_writable(call, record, typed);

        if (!key)
            return;
        if (!g_hash_table_add(seen, (void *)key))
            call_fail(call, ERROR_VALUE, "%s is given twice; give it once",
                      without_core_prefix(key));
        assign(call, record, key, scalar_text(call, value));
        call_blame(call, "key", key_shown(record_declaration(call, record), key));
    }
}

void record_require(Call *call, Id record, const Declaration *kind)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();

    for (guint i = 0; i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];

        if (field->required && value_stored(call, record, field->key).type == VALUE_NONE)
            g_ptr_array_add(missing, (void *)key_shown(kind, field->key));
    }
    if (missing->len == 0 || call_failed(call))
        return;
    g_autofree char *keys = text_list(missing, "and");

    call_fail(call, ERROR_VALUE, "%s needs %s; give %s as KEY=VALUE", record_name(call, record),
              keys, missing->len == 1 ? "it" : "each");
    call_blame(call, "key", missing->pdata[0]);
}
