/* Values, records and rules. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/names.h"
#include "daemon/host/host.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/track.h"
#include "daemon/rules/own_fields.h"

static const Id no_ids[] = {0};
static const char *const no_texts[] = {NULL};

static bool is_own_kind(Call *call, const char *name)
{
    const Declaration *kind = declarations_find(call_rulebook(call)->records, name);

    return kind && !kind->core;
}

/* What follows the name of a declared family in a key, or NULL if it begins with none. */
static const char *member_of_family(Call *call, Id record, const char *key)
{
    for (const char *dot = strchr(key, '.'); dot; dot = strchr(dot + 1, '.'))
        if (value_field(call, record, call_format(call, "%.*s.*", (int)(dot - key), key)))
            return dot + 1;
    return NULL;
}

static const Field *declared(Call *call, const char *function, Id record, const char *key)
{
    if (!host_text(call, function, key) || !host_record(call, function, record, NULL))
        return NULL;
    bool fits = strlen(key) <= LIMIT_NAME_CHARS || g_utf8_strlen(key, -1) <= LIMIT_NAME_CHARS;
    const Field *field = fits ? value_field(call, record, key) : NULL;
    const char *member = field ? NULL : member_of_family(call, record, key);

    if (member)
        call_fail(call, ERROR_VALUE, "'%s' will not do as a name; give a short one without dots",
                  member);
    else if (!field)
        call_misused(call, "gave %s() the key '%s', which %s does not declare for a %s", function,
                     key, call->frame.layer ? "the rule file" : "rules.yaml",
                     without_core_prefix(record_kind(call, record)));
    return field;
}

/* Whether a key, or a family's, is one that a page takes without its being declared. */
static bool is_free_key(Call *call, Id record, const char *key)
{
    if (!kind_of(call, record)->takes_any_key || g_str_equal(key, KEY_NAME) ||
        g_str_equal(key, KEY_KIND) || g_str_equal(key, KEY_OWNER) ||
        !g_utf8_validate(key, -1, NULL))
        return false;
    g_autofree char *member = g_strdelimit(g_strdup(key), "*", '_');

    return text_is_key(member) && !declaration_field(record_declaration(call, record), key);
}

/* A key that the rule set does not declare may be a page's, one of the campaign's own fields, or
 * one that the record's kind has gained since 1.0. */
static const char *stored_key(Call *call, Id record, const char *key)
{
    if (!key || !call->campaign || call->frame.may == MAY_TRANSLATE)
        return key;
    if (is_free_key(call, record, key))
        return call_format(call, FREE_KEY_PREFIX "%s", key);
    if (value_stored(call, record, key).type != VALUE_NONE || value_field(call, record, key))
        return key;
    const Field *own = call_rulebook(call)->has_own_fields
                           ? own_field_named(record_declaration(call, record), key)
                           : NULL;

    if (own)
        return call_keep(call, own_field_stored_key(own, key));
    const char *later = call_format(call, CORE_PREFIX "%s", key);
    const Declaration *declared = record_declaration(call, record);

    return declared && declaration_field(declared, later) ? later : key;
}

const Field *host_field(Call *call, Id record, const char *key)
{
    return value_field(call, record, stored_key(call, record, key));
}

/* Whether the running code may read it. What it then tells is as secret as the field. */
static bool may_read(Call *call, Id record, const char *key)
{
    const Field *field =
        call_rulebook(call)->has_own_fields ? value_field(call, record, key) : NULL;

    field_note_use(call, field);
    return call->frame.may == MAY_WRITE ||
           ((!field || field_visible(call, field)) && value_visible(call, record, key));
}

/* A record that has been removed can still be read. */
static Value read_value(Call *call, const char *function, Id record, const char *key)
{
    if (!host_reads(call, function) || !host_text(call, function, key))
        return NO_VALUE;
    key = stored_key(call, record, key);
    if (!may_read(call, record, key))
        return NO_VALUE;
    Value value = record == RULES ? NO_VALUE : value_get(call, record, key);

    if (value.type == VALUE_NONE && (*record_kind(call, record) || !*record_keys(call, record)))
        declared(call, function, record, key);
    return value;
}

static int64_t get(Call *call, Id record, const char *key)
{
    return read_value(call, "get", record, key).number;
}

static const char *get_text(Call *call, Id record, const char *key)
{
    const char *text = read_value(call, "get_text", record, key).text;

    return text ? text : "";
}

static bool has(Call *call, Id record, const char *key)
{
    return read_value(call, "has", record, key).type != VALUE_NONE &&
           value_has(call, record, stored_key(call, record, key));
}

/* A script is not trusted, so records such as a player's rights are closed to it. */
static bool is_closed(Call *call, Id record)
{
    const Kind *kind = kind_of(call, record);
    bool open = kind->extensible || kind->timed_by_rules || kind->reach == REACH_HOLDER;

    return call_plugin(call)->place && !open &&
           !call_misused(call, "changed a %s, which is the core's", record_kind(call, record));
}

static bool may_change(Call *call, const char *function, Id record, const char *key, ValueType type)
{
    bool deriving = call->frame.may == MAY_DERIVE;
    const Field *field =
        deriving || host_writes(call, function) ? declared(call, function, record, key) : NULL;

    if (!field || is_closed(call, record))
        return false;
    if (field->derived != deriving)
        return call_misused(call, "changed %s, which is %sderived, %s the derive hook", key,
                            deriving ? "not " : "", deriving ? "in" : "outside");
    if (field->core && field->internal &&
        !(is_own_kind(call, record_kind(call, record)) && g_str_equal(key, KEY_NAME)))
        return call_misused(call, "changed %s, which is the core's", key);
    if (type == VALUE_NONE || field_holds_text(field) == (type == VALUE_TEXT) ||
        value_is_untyped(call, record, key))
        return true;
    if (g_str_has_prefix(key, FREE_KEY_PREFIX))
        return call_fail(
            call, ERROR_VALUE,
            "%s's %s is %s, which the rules cannot use; clear it with `campaign set %s %s=`",
            record_name(call, record), without_core_prefix(key),
            type == VALUE_TEXT ? "a number" : "text", name_word(call, record),
            without_core_prefix(key));
    return call_misused(call, "called %s() on %s, which is a %s", function, key,
                        field_type_names[field->type]);
}

static void change(Call *call, const char *function, Id record, const char *key, Value value)
{
    key = stored_key(call, record, key);
    /* Most of what a sheet derives is as it was, and a call that changes nothing can do no harm. */
    if (call->frame.may == MAY_DERIVE && host_text(call, function, key) &&
        value_equal(value_stored(call, record, key), value))
        return;
    if (!may_change(call, function, record, key, value.type))
        return;
    if (value.type == VALUE_NUMBER && value_field(call, record, key)->type == FIELD_RECORD &&
        value.number != 0 && !host_record(call, function, value.number, NULL))
        return;
    value_write(call, record, key, value,
                call->frame.may == MAY_DERIVE ? CHANGE_DERIVED : CHANGE_SET);
}

static void set(Call *call, Id record, const char *key, int64_t number)
{
    change(call, "set", record, key, value_of_number(number));
}

static void set_text(Call *call, Id record, const char *key, const char *text)
{
    if (host_text(call, "set_text", text) && host_text_fits(call, text))
        change(call, "set_text", record, key, value_of_text(text));
}

static void unset(Call *call, Id record, const char *key)
{
    change(call, "unset", record, key, NO_VALUE);
}

static void add(Call *call, Id record, const char *key, int64_t amount)
{
    key = stored_key(call, record, key);
    if (!host_writes(call, "add") || !may_change(call, "add", record, key, VALUE_NUMBER))
        return;
    if (value_field(call, record, key)->type == FIELD_RECORD)
        call_misused(call, "called add() on %s, which is a record", key);
    else
        value_add(call, record, key, amount);
}

static const char *const *family(Call *call, Id record, const char *name)
{
    if (!host_text(call, "family", name) || !host_record(call, "family", record, NULL))
        return no_texts;
    const char *members = stored_key(call, record, call_format(call, "%s.*", name));

    if (!may_read(call, record, members))
        return no_texts;
    /* Reading a member derives the family afresh, if it is derived. */
    value_get(call, record, members);
    return family_members(
        call, record, call_format(call, "%.*s", (int)(strlen(members) - strlen(".*")), members));
}

static bool part_is_stale(Call *call, Id character, int part)
{
    if (call->frame.may != MAY_DERIVE || part < 1 || part > 31)
        return call_misused(call,
                            "called part_is_stale() outside `derive`, or for no part from 1 to 31");
    return derivation_begin_part(call, character, part);
}

static void assign(Call *call, Id record, const char *param)
{
    if (host_writes(call, "assign") && host_text(call, "assign", param) &&
        host_record(call, "assign", record, NULL) && !is_closed(call, record))
        record_assign(call, record, arg_json(call, param));
}

/* Whether a stack may take in what comes of those records. An open stack's count would tell of
 * secret work, and a secret stack would hide open work. */
static bool suits(Call *call, Id stack, const Id *sources)
{
    bool secret = call->transaction.entry.secret && !call->transaction.in_timer;

    EACH_ID (source, sources) {
        if (record_known_without(call, stack, source))
            return false;
        secret = secret || record_is_secret(call, source);
    }
    return secret || !record_is_marked_secret(call, stack);
}

/* A timer cannot refuse, so what does not suit the stack of its name goes under a number. */
static Id stack_of(Call *call, Id holder, const char *name)
{
    const Id *named = records_named_in(call, name);
    const Id *causes = call->frame.secret_causes;
    GArray *all = g_array_new(true, false, sizeof(Id));

    g_array_append_vals(all, named, (guint)ids_count(named));
    if (causes)
        g_array_append_vals(all, causes, (guint)ids_count(causes));
    const Id *sources = call_keep_ids(call, all);
    const char *title = name;
    Id stack = item_stack(call, holder, title);

    for (int number = 2; stack && !suits(call, stack, sources); number++) {
        title = call_format(call, "%s no. %d", name, number);
        stack = item_stack(call, holder, title);
    }
    if (!stack) {
        stack = item_new_stack(call, holder, title);
        record_take_audiences(call, stack, named);
    }
    return stack;
}

/* --secret passes over an incidental kind, as if it had not been given. */
static Id create_own(Call *call, const char *kind, Id owner, const char *name)
{
    bool secret = call->transaction.entry.secret;

    if (declarations_find(call_rulebook(call)->records, kind)->incidental)
        call->transaction.entry.secret = false;
    Id record = record_create(call, kind, owner, name);

    call->transaction.entry.secret = secret;
    return record;
}

static Id create(Call *call, const char *kind, Id owner, const char *name)
{
    if (!host_writes(call, "create") || !host_text(call, "create", kind) ||
        (name && !host_text(call, "create", name)) ||
        (owner && !host_record(call, "create", owner, NULL)) ||
        (name && !host_name_fits(call, name)))
        return 0;
    if (g_str_equal(kind, KIND_ITEM) && name && kind_of(call, owner)->reach == REACH_HOLDER)
        return stack_of(call, owner, name);
    if (!is_own_kind(call, kind))
        return call_misused(call, "made a '%s', which is not a kind of its own", kind);
    Id record = create_own(call, kind, owner, name);

    if (name)
        record_take_audiences(call, record, records_named_in(call, name));
    return record;
}

static void remove_record(Call *call, Id record)
{
    if (!host_writes(call, "remove") || !host_record(call, "remove", record, NULL))
        return;
    if (is_own_kind(call, record_kind(call, record)) || record_is(call, record, KIND_ITEM))
        record_remove(call, record);
    else if (record_is(call, record, KIND_TRACK))
        track_remove(call, record);
    else if (record_is(call, record, KIND_LORE))
        lore_remove(call, record);
    else
        call_misused(call, "removed a %s, which is the core's", record_kind(call, record));
}

static const Id *records(Call *call, const char *kind, Id owner)
{
    if (!host_reads(call, "records") || !host_text(call, "records", kind))
        return no_ids;
    bool is_declared = declarations_find(call_rulebook(call)->records, kind);

    return records_of(call, is_declared ? kind : call_format(call, CORE_PREFIX "%s", kind), owner);
}

static char *comparable(const char *name)
{
    g_autofree char *folded = text_fold(name ? name : "");

    return text_key(folded);
}

static Id find(Call *call, const char *kind, Id owner, const char *name)
{
    if (!host_text(call, "find", name))
        return 0;
    g_autofree char *wanted = comparable(name);

    EACH_ID (record, records(call, kind, owner)) {
        g_autofree char *its_name = comparable(value_text(call, record, KEY_NAME));

        if (g_str_equal(its_name, wanted))
            return record;
    }
    return 0;
}

/* A hook that reads for a player can come by a secret record's id through a reference. */
static bool is_hidden(Call *call, Id record)
{
    return call->frame.may != MAY_WRITE && !record_visible(call, record);
}

static const char *name(Call *call, Id record)
{
    if (!host_reads(call, "name") || !record)
        return "";
    return is_hidden(call, record) ? HIDDEN_NAME : record_name(call, record);
}

static const char *name_as_word(Call *call, Id record)
{
    if (!host_reads(call, "name_word") || !record)
        return "";
    return is_hidden(call, record) ? HIDDEN_NAME : name_word(call, record);
}

static const Id *characters(Call *call, Id record)
{
    if (!host_record(call, "characters", record, NULL))
        return no_ids;
    return record == WORLD ? records_open(call, KIND_CHARACTER) : session_characters(call, record);
}

static Value read_rule(Call *call, const char *key)
{
    if (!host_text(call, "rule", key))
        return NO_VALUE;
    Value value = rulebook_rule(call_rulebook(call), key);

    if (value.type == VALUE_NONE && !strchr(key, '.') &&
        !declaration_field(call_rulebook(call)->rules, key))
        call_misused(call, "read the rule '%s', which rules.yaml does not declare", key);
    return value;
}

static int64_t rule(Call *call, const char *key)
{
    return read_rule(call, key).number;
}

static const char *rule_text(Call *call, const char *key)
{
    const char *text = read_rule(call, key).text;

    return text ? text : "";
}

static bool rule_is(Call *call, const char *key, const char *choice)
{
    return host_text(call, "rule_is", choice) && g_str_equal(rule_text(call, key), choice);
}

static bool has_rule(Call *call, const char *key)
{
    return host_text(call, "has_rule", key) &&
           rulebook_rule(call_rulebook(call), key).type != VALUE_NONE;
}

static const char *const *rule_rows(Call *call, const char *table)
{
    if (!host_text(call, "rule_rows", table))
        return no_texts;
    g_autoptr(GPtrArray) rows = rulebook_rows(call_rulebook(call), table);

    /* The rulebook keeps them too, and no hook outlives it. */
    return (const char *const *)rows->pdata;
}

static bool check_row(Call *call, const char *table, const char *row)
{
    return host_text(call, "need_row", table) && host_text(call, "need_row", row) &&
           need_row(call, table, row);
}

void host_offer_records(CampaignHost *host)
{
    host->get = get;
    host->get_text = get_text;
    host->has = has;
    host->set = set;
    host->set_text = set_text;
    host->add = add;
    host->unset = unset;
    host->family = family;
    host->assign = assign;
    host->part_is_stale = part_is_stale;
    host->create = create;
    host->remove = remove_record;
    host->records = records;
    host->find = find;
    host->name = name;
    host->name_word = name_as_word;
    host->characters = characters;
    host->rule = rule;
    host->rule_text = rule_text;
    host->rule_is = rule_is;
    host->has_rule = has_rule;
    host->rule_rows = rule_rows;
    host->need_row = check_row;
}
