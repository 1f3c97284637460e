#include "daemon/kinds/character.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/holder.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/condition.h"

bool character_is_active(Call *call, Id character)
{
    return g_strcmp0(value_stored(call, character, KEY_STATUS).text, "active") == 0;
}

bool character_in_party(Call *call, Id character)
{
    return character_is_active(call, character) && !value_number(call, character, KEY_NPC);
}

static const Id *select_active(Call *call, const Id *characters, bool with_npcs)
{
    GArray *active = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, characters)
        if (with_npcs ? character_is_active(call, character) : character_in_party(call, character))
            g_array_append_val(active, character);
    return call_keep_ids(call, active);
}

const Id *characters_active(Call *call, const Id *characters)
{
    return select_active(call, characters, true);
}

const Id *characters_party(Call *call)
{
    return select_active(call, records_open(call, KIND_CHARACTER), false);
}

static void fill_pools(Call *call, Id character)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    for (guint i = 0; i < fields->len; i++) {
        const Field *pool = fields->pdata[i];

        if (pool->of && !pool->derived && !field_is_family(pool) &&
            value_get(call, character, pool->key).type == VALUE_NONE)
            value_set(call, character, pool->key, value_number(call, character, pool->of));
    }
}

bool npc_lacks(Call *call, Id character, const Field *field)
{
    return field->summary && field->type == FIELD_NUMBER && !field_is_family(field) &&
           value_number(call, character, KEY_NPC) && !value_number(call, character, field->key) &&
           !(field->of && value_number(call, character, field->of));
}

/* "Health 21/27, XP 500": the values that the rule set marks as a summary. */
static const char *character_summary(Call *call, Id character)
{
    GString *summary = g_string_new(NULL);

    for (const char *const *key = record_shown_keys(call, character); *key; key++) {
        const Field *field = value_field(call, character, *key);
        Value value = value_get(call, character, *key);
        bool shown = value.text ? *value.text : value.number || !field->sparse;

        if (field->summary && shown && !npc_lacks(call, character, field))
            g_string_append_printf(summary, "%s%s %s", summary->len ? ", " : "",
                                   key_label(call, character, *key),
                                   value_display(call, character, *key));
    }
    return call_keep(call, g_string_free(summary, false));
}

const Field *character_given_field(Call *call, const Field *field)
{
    return field->given_as ? declaration_field(call_rulebook(call)->character, field->given_as)
                           : field;
}

/* Sets a new character's values. One declared with `given_as` goes where the `create` hook looks.
 */
static void assign_first_values(Call *call, Id character, json_t *values)
{
    g_autoptr(json_t) plain = json_object();
    const char *typed;
    json_t *value;

    json_object_foreach (values, typed, value) {
        const char *key =
            key_stored(call, call_rulebook(call)->character, call_keep(call, text_key(typed)));
        const Field *field = key ? value_field(call, character, key) : NULL;
        const char *text = scalar_text(call, value);

        if (!field || !field->given_as || !text)
            json_object_set(plain, typed, value);
        else if (value_has(call, character, field->given_as))
            call_fail(call, ERROR_VALUE, "%s is given twice; give it once", key);
        else if (*text)
            value_write(call, character, field->given_as,
                        value_parse(call, character_given_field(call, field), key, text),
                        CHANGE_SET);
    }
    record_assign(call, character, plain);
}

/* `values`, which may be NULL, and the free keys of a page that a sheet can take in their place. */
static json_t *with_free_values(Call *call, Id character, json_t *values)
{
    json_t *all = json_object();
    const char *typed;
    json_t *value;

    for (const char *const *key = record_keys(call, character); *key; key++) {
        const char *name = without_core_prefix(*key);
        const char *stored = key_stored(call, call_rulebook(call)->character, name);
        const Field *field =
            stored ? declaration_field(call_rulebook(call)->character, stored) : NULL;

        if (!g_str_has_prefix(*key, FREE_KEY_PREFIX) || !field || field->internal ||
            (field->derived && !field->given_as))
            continue;
        json_object_set_new(all, name, value_json(call, character, *key));
        value_unset(call, character, *key);
    }
    json_object_foreach (values, typed, value)
        json_object_del(all, call_keep(call, text_key(typed)));
    json_object_update(all, values);
    return all;
}

Id character_create(Call *call, const char *name, json_t *values)
{
    journal_settle(call);

    Id page = name_take_over(call, KIND_CHARACTER, name);
    Id character = page ? page : record_create(call, KIND_CHARACTER, 0, name);
    g_autoptr(json_t) first_values = with_free_values(call, character, values);

    name_claim(call, character, page ? value_text(call, page, KEY_NAME) : name);
    value_set_text(call, character, KEY_STATUS, "active");
    value_set_text(call, character, KEY_OPEN, KIND_CHARACTER);
    assign_first_values(call, character, first_values);
    record_require(call, character, call_rulebook(call)->character);
    RUN_HOOK(call, MAY_WRITE, create, character);
    fill_pools(call, character);
    counters_await_dawn(call, character, call->now);
    journal_forget_changes(call);

    const char *summary = character_summary(call, character);

    record_mention(call, character);
    tell(call, "character.add", "%s joins the campaign%s%s%s", record_name(call, character),
         value_number(call, character, KEY_NPC) ? " as an NPC" : "", *summary ? ": " : "", summary);
    return character;
}

void character_set_status(Call *call, Id character, const char *status, const char *why)
{
    bool active = g_str_equal(status, "active");
    bool dead = g_str_equal(status, "dead");
    const char *name = record_name(call, character);

    if (g_strcmp0(value_text(call, character, KEY_STATUS), status) == 0) {
        call_fail(call, ERROR_REFUSED, "%s is %s already", name, status);
        return;
    }
    value_set_text(call, character, KEY_STATUS, status);
    value_set_text(call, character, KEY_OPEN, active ? KIND_CHARACTER : NULL);
    if (active)
        tell(call, "character.restore", "%s is back in play", name);
    else
        tell(call, dead ? "character.kill" : "character.retire", "%s %s%s%s", name,
             dead ? "dies" : "retires", why ? ": " : "", why ? why : "");
    if (active)
        return;
    EACH_ID (owned, records_of_with_secrets(call, NULL, character))
        if (kind_of(call, owned)->owner_left)
            kind_of(call, owned)->owner_left(call, owned);
}

void character_award(Call *call, Id character, int64_t amount, const char *why)
{
    const char *key = call_rulebook(call)->xp_key;

    if (!key) {
        call_fail(call, ERROR_REFUSED, "%s has no experience to award; use `campaign adjust`",
                  call_rulebook(call)->name);
        return;
    }
    record_mention(call, character);
    if (HAS_HOOK(call, award))
        RUN_HOOK_FOR(call, THE_GAME, MAY_WRITE, award, character, amount);
    else
        value_add(call, character, key, amount);
    call->transaction.event->amount = amount;
    tell(call, "xp.award", "%s %s %s %s%s%s (now %s)", record_name(call, character),
         amount < 0 ? "loses" : "gains", text_number(ABS(amount)).text,
         key_label(call, character, key), why ? " for " : "", why ? why : "",
         value_display(call, character, key));
    RUN_HOOK_FOR(call, THE_ADD_ONS, MAY_WRITE, award, character, amount);
}

static const Field *health_field(Call *call)
{
    const Rulebook *book = call_rulebook(call);

    if (book->health_key)
        return declaration_field(book->character, book->health_key);
    call_fail(call, ERROR_REFUSED,
              "%s keeps no health to damage or heal; `campaign --help` lists its own commands",
              book->name);
    return NULL;
}

static const char *health_text(Call *call, Id character)
{
    const char *key = call_rulebook(call)->health_key;

    if (!key)
        return "";
    return call_format(call, " (now %s %s)", value_display(call, character, key),
                       key_label(call, character, key));
}

void character_damage(Call *call, Id character, int64_t amount)
{
    const Field *health = HAS_HOOK(call, damage) ? NULL : health_field(call);

    record_mention(call, character);
    RUN_HOOK_FOR(call, THE_GAME, MAY_WRITE, damage, character, amount);
    if (health)
        value_add(call, character, health->key,
                  -MIN(amount, value_number(call, character, health->key) - health->min));
    tell(call, "damage", "%s takes %s damage%s", record_name(call, character),
         text_number(amount).text, health_text(call, character));
    RUN_HOOK_FOR(call, THE_ADD_ONS, MAY_WRITE, damage, character, amount);
}

void character_heal(Call *call, Id character, int64_t amount)
{
    const char *key = call_rulebook(call)->health_key;
    const Field *health = HAS_HOOK(call, heal) ? NULL : health_field(call);
    int64_t before = key ? value_number(call, character, key) : 0;

    if (health) {
        int64_t most = health->of ? value_number(call, character, health->of) : health->max;

        if (before >= most) {
            view_line(call, "%s is unhurt", record_name(call, character));
            mentions_forget_names(call);
            return;
        }
        value_add(call, character, key, MIN(amount, most - before));
    }
    record_mention(call, character);
    RUN_HOOK_FOR(call, THE_GAME, MAY_WRITE, heal, character, amount);
    tell(call, "heal", "%s heals %s%s", record_name(call, character),
         text_number(key ? value_number(call, character, key) - before : amount).text,
         health_text(call, character));
    RUN_HOOK_FOR(call, THE_ADD_ONS, MAY_WRITE, heal, character, amount);
}

void characters_review(Call *call)
{
    EACH_ID (character, records_of(call, KIND_CHARACTER, 0)) {
        record_touch(call, character);
        fill_pools(call, character);
    }
}

int64_t party_time(Call *call, const Id *characters)
{
    int64_t time = call->now;

    EACH_ID (character, characters)
        if (value_has(call, character, KEY_AWAY_UNTIL))
            time = MAX(time, value_number(call, character, KEY_AWAY_UNTIL));
    return time;
}

static void lower_to(Call *call, Id character, const char *key, int64_t most)
{
    if (value_number(call, character, key) <= most)
        return;
    value_add(call, character, key, most - value_number(call, character, key));
    tell(call, "adjust", "%s's %s falls to its new maximum, %s", record_name(call, character),
         key_label(call, character, key), text_number(most).text);
}

/* A pool or a counter follows its maximum down. */
static void lower_pools(Call *call, Id character, const char *key)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    int64_t most = value_number(call, character, key);

    for (guint i = 0; i < fields->len; i++) {
        const Field *pool = fields->pdata[i];

        if (g_strcmp0(pool->of, key) == 0 && !field_is_family(pool) && !pool->derived)
            lower_to(call, character, pool->key, most);
    }
    if (g_str_has_prefix(key, KEY_COUNTER_MAX "."))
        lower_to(call, character, family_key(call, KEY_COUNTER, strchr(key, '.') + 1), most);
}

static void changed(Call *call, Id character, const char *key, int64_t before, int64_t after)
{
    RUN_HOOK(call, MAY_WRITE, changed, character, key, before, after);
    if (after < before)
        lower_pools(call, character, key);
    if (counter_has_key(key))
        counters_await_dawn(call, character, party_time(call, (Id[]){character, 0}));
    if (g_str_equal(key, KEY_AWAY_UNTIL)) {
        counters_pass_dawns(call, character, party_time(call, (Id[]){character, 0}));
        conditions_pass_time(call, character, party_time(call, (Id[]){character, 0}));
    }
    conditions_follow_sheet(call, character, key);
}

static void derive(Call *call, Id character)
{
    RUN_HOOK(call, MAY_DERIVE, derive, character);
}

static void check_ceiling(Call *call, Id character, const char *key, const char *ceiling)
{
    int64_t number = value_number(call, character, key);
    int64_t most = value_number(call, character, ceiling);

    if (number > most)
        call_fail(call, ERROR_REFUSED, "%s's %s would be %s, above its maximum of %s",
                  record_name(call, character), key, text_number(number).text,
                  text_number(most).text);
}

static void validate(Call *call, Id character)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->of && !field_is_family(field))
            check_ceiling(call, character, field->key, field->of);
    }
    for (const char *const *name = family_members(call, character, KEY_COUNTER); *name; name++)
        check_ceiling(call, character, family_key(call, KEY_COUNTER, *name),
                      family_key(call, KEY_COUNTER_MAX, *name));
    counters_validate(call, character);
    RUN_HOOK(call, MAY_READ, validate, character);
}

static void check_required(Call *call, Id character)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->required && value_get(call, character, field->key).type == VALUE_NONE)
            call_fail(call, ERROR_REFUSED,
                      "%s has no %s, which those rules require; give it a `default` or a `start`, "
                      "or require it only once every character has it",
                      record_name(call, character), field->key);
    }
}

static void check_counters(Call *call, Id character)
{
    for (const char *const *name = family_members(call, character, KEY_COUNTER_RESET); *name;
         name++) {
        const char *key = family_key(call, KEY_COUNTER_RESET, *name);
        const char *rest = value_text(call, character, key);

        if (rest && !g_str_equal(rest, OCCASION_SESSION) && !g_str_equal(rest, OCCASION_DAWN) &&
            !declarations_find(call_rulebook(call)->rests, rest))
            call_fail(call, ERROR_REFUSED,
                      "%s's counter %s is refilled by the rest '%s', which those rules lack; name "
                      "another first, with `campaign set %s %s=REST`",
                      record_name(call, character), *name, rest, name_word(call, character), key);
    }
}

static void check_rules(Call *call, Id character)
{
    holder_check_rules(call, character);
    check_required(call, character);
    check_counters(call, character);
}

/* A character's own timer is the rule set's bookkeeping, so it has no line in an agenda. */
static const char *describe(Call *call G_GNUC_UNUSED, Id character G_GNUC_UNUSED)
{
    return NULL;
}

const Kind kind_character = {
    .name = KIND_CHARACTER,
    .named = true,
    .takes_fields = true,
    .values = CORE_FIELDS(
        {KEY_STATUS, .type = FIELD_KEY, .choices = "active retired dead", .internal = true,
         .needed = true},
        {KEY_NPC, .type = FIELD_FLAG, .label = "NPC", .hidden = true},
        {KEY_AWAY_UNTIL, .type = FIELD_TIME, .internal = true}, PURSE_FIELD,
        {FAMILY(KEY_COUNTER), .type = FIELD_NUMBER, .range = FROM_ZERO, .hidden = true},
        {FAMILY(KEY_COUNTER_MAX), .type = FIELD_NUMBER, .label = "* maximum", .range = FROM_ZERO,
         .hidden = true},
        {FAMILY(KEY_COUNTER_RESET), .type = FIELD_KEY, .label = "* refilled by", .hidden = true},
        {FAMILY(KEY_COUNTER_REGAIN), .type = FIELD_FORMULA, .label = "* regains", .hidden = true}),
    .prose_key = KEY_PROSE,
    .reach = REACH_HOLDER,
    .shares_names = true,
    .value_apart = condition_value_apart,
    .derive = derive,
    .changed = changed,
    .timed_by_rules = true,
    .validate = validate,
    .check_rules = check_rules,
    .describe = describe,
    .page = page_by_id,
};
