#include "daemon/kinds/world/condition.h"

#include "common/text.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"

#define KEY_CONDITION_UNTIL CORE_PREFIX "until" /* the kind of rest that ends it */

static const char *sheet_key(Call *call, const char *name)
{
    return family_key(call, KEY_CONDITION, name);
}

/* The condition that a key of a sheet is for, or NULL. */
static const char *name_in_key(const char *key)
{
    return g_str_has_prefix(key, KEY_CONDITION ".") ? key + strlen(KEY_CONDITION ".") : NULL;
}

static bool is_off_sheet(Call *call, Id condition)
{
    return value_has(call, condition, KEY_CONDITION_VALUE);
}

static const Id *named(Call *call, Id character, const char *name)
{
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (condition, records_of(call, KIND_CONDITION, character))
        if (g_strcmp0(value_text(call, condition, KEY_NAME), name) == 0)
            g_array_append_val(found, condition);
    return call_keep_ids(call, found);
}

/* "frightened 2", or "poisoned" for a value of 1. */
static const char *label_of(Call *call, const char *name, int64_t value)
{
    const char *words = g_strdelimit(call_keep(call, g_strdup(name)), "_", ' ');

    return value == 1 ? words : call_format(call, "%s %s", words, text_number(value).text);
}

/* "long rest", "rest (week)": few names of rests can stand before the word. */
static const char *rest_text(Call *call, const char *rest)
{
    static const char *const adjectives[] = {"short", "long", "full", "brief", NULL};
    const char *name = with_hyphens(call, rest);

    if (g_str_equal(name, "rest") || g_str_has_suffix(name, "-rest"))
        return label_of(call, rest, 1);
    return call_format(call, g_strv_contains(adjectives, name) ? "%s rest" : "rest (%s)", name);
}

const char *condition_ending(Call *call, Id condition)
{
    const char *rest = value_text(call, condition, KEY_CONDITION_UNTIL);

    if (rest)
        return call_format(call, "until the next %s", rest_text(call, rest));
    if (!value_has(call, condition, KEY_DUE))
        return NULL;
    return call_format(call, "until %s", time_text(call, value_number(call, condition, KEY_DUE)));
}

json_t *condition_ending_json(Call *call, Id condition)
{
    bool timed = value_has(call, condition, KEY_DUE);

    return json_pack("{so ss? sb}", "ends",
                     timed ? time_to_json(call, value_number(call, condition, KEY_DUE))
                           : json_null(),
                     "until", value_text(call, condition, KEY_CONDITION_UNTIL), "secret",
                     record_is_marked_secret(call, condition));
}

/* Conditions of one name but different audiences are two, so that neither gives the other away. */
static void drop_replaced(Call *call, Id character, const char *name, Id successor)
{
    EACH_ID (old, named(call, character, name))
        if (old != successor && records_marked_alike(call, old, successor)) {
            if (!is_off_sheet(call, old) && is_off_sheet(call, successor))
                value_unset(call, character, sheet_key(call, name));
            record_remove(call, old);
        }
}

static void tell_condition(Call *call, const char *kind, Id condition, int64_t value)
{
    const char *ending = condition_ending(call, condition);

    tell(call, kind, "%s is %s%s%s", record_name(call, value_number(call, condition, KEY_OWNER)),
         label_of(call, value_text(call, condition, KEY_NAME), value), ending ? ", " : "",
         ending ? ending : "");
}

Id condition_add(Call *call, Id character, ConditionPlan plan, int64_t now)
{
    const Declaration *rest =
        plan.until ? declaration_choose(call, call_rulebook(call)->rests, "rest", plan.until)
                   : NULL;

    if (!text_is_key(plan.name) || strchr(plan.name, '.'))
        call_fail(call, ERROR_VALUE, "a condition's name is a few words without dots");
    if (plan.lasts && plan.until)
        call_fail(call, ERROR_VALUE, "a condition ends in one way; give --lasts or --until");
    if (plan.value < 1)
        call_fail(call, ERROR_VALUE,
                  "a condition's value is at least 1; `campaign condition remove` ends one");
    if (call_failed(call))
        return 0;
    Id condition = record_create(call, KIND_CONDITION, character, plan.name);

    if (record_is_marked_secret(call, condition))
        value_set(call, condition, KEY_CONDITION_VALUE, plan.value);
    else
        value_set(call, character, sheet_key(call, plan.name), plan.value);
    drop_replaced(call, character, plan.name, condition);
    value_set_text(call, condition, KEY_CONDITION_UNTIL, rest ? rest->name : NULL);
    if (plan.lasts)
        timer_once(call, condition, time_after(call, now, plan.lasts, 1));
    if (!call_failed(call))
        tell_condition(call, "condition.add", condition, plan.value);
    return condition;
}

/* `condition` is 0 for one that was only set on the sheet. */
static void end(Call *call, Id character, const char *name, Id condition)
{
    if (!is_off_sheet(call, condition))
        value_unset(call, character, sheet_key(call, name));
    if (condition)
        record_remove(call, condition);
    tell(call, "condition.end", "%s is no longer %s", record_name(call, character),
         label_of(call, name, 1));
}

static void expire(Call *call, Id condition)
{
    end(call, value_number(call, condition, KEY_OWNER), value_text(call, condition, KEY_NAME),
        condition);
}

bool condition_remove(Call *call, Id character, const char *name)
{
    bool found = false;
    bool told_openly = false;

    for (const Condition *had = conditions_of(call, character); had->name; had++) {
        if (!g_str_equal(had->name, name))
            continue;
        if (told_openly) {
            record_remove(call, had->record);
            journal_flush(call);
        } else {
            told_openly = !is_off_sheet(call, had->record);
            end(call, character, name, had->record);
        }
        found = true;
    }
    return found;
}

void conditions_end_with_rest(Call *call, Id character, const char *rest)
{
    const Declaration *taken = declarations_find(call_rulebook(call)->rests, rest);

    EACH_ID (condition, records_of_with_secrets(call, KIND_CONDITION, character)) {
        const char *until = value_text(call, condition, KEY_CONDITION_UNTIL);

        if (until && taken &&
            (g_str_equal(until, rest) ||
             g_ptr_array_find_with_equal_func(taken->includes, until, g_str_equal, NULL)))
            expire(call, condition);
    }
}

void conditions_pass_time(Call *call, Id character, int64_t now)
{
    EACH_ID (condition, records_of_with_secrets(call, KIND_CONDITION, character))
        if (value_has(call, condition, KEY_DUE) && value_number(call, condition, KEY_DUE) <= now)
            expire(call, condition);
}

void condition_clear_if_spent(Call *call, Id character, const char *key)
{
    if (name_in_key(key) && value_stored(call, character, key).number == 0)
        value_write(call, character, key, NO_VALUE, CHANGE_ADDED);
}

void conditions_follow_sheet(Call *call, Id character, const char *key)
{
    if (!name_in_key(key) || value_stored(call, character, key).number != 0)
        return;
    condition_clear_if_spent(call, character, key);
    EACH_ID (condition, named(call, character, name_in_key(key)))
        if (!is_off_sheet(call, condition))
            record_remove(call, condition);
}

Id condition_apart(Call *call, Id character, const char *key)
{
    if (name_in_key(key) && value_stored(call, character, key).type == VALUE_NONE)
        EACH_ID (condition, named(call, character, name_in_key(key)))
            if (is_off_sheet(call, condition))
                return condition;
    return 0;
}

void condition_set_apart(Call *call, Id condition, int64_t value)
{
    int64_t before = value_number(call, condition, KEY_CONDITION_VALUE);

    if (value < 0) {
        call_fail(call, ERROR_VALUE, "%s's %s is %s, and must stay at least 0, which ends it",
                  record_name(call, value_number(call, condition, KEY_OWNER)),
                  record_name(call, condition), text_number(before).text);
    } else if (value == 0) {
        expire(call, condition);
    } else if (value != before) {
        value_add(call, condition, KEY_CONDITION_VALUE, value - before);
        tell_condition(call, "condition.set", condition, value);
    }
}

Value condition_value_apart(Call *call, Id character, const char *key)
{
    Id condition = condition_apart(call, character, key);

    return condition ? value_stored(call, condition, KEY_CONDITION_VALUE) : NO_VALUE;
}

static void append(Call *call, GArray *conditions, const char *name, int64_t value, Id record)
{
    Condition condition = {name, label_of(call, name, value), value, record};

    if (value > 0)
        g_array_append_val(conditions, condition);
}

const Condition *conditions_of(Call *call, Id character)
{
    GArray *conditions = g_array_new(true, true, sizeof(Condition));

    for (const char *const *name = family_members(call, character, KEY_CONDITION); *name; name++) {
        Id record = 0;

        EACH_ID (condition, named(call, character, *name))
            record = is_off_sheet(call, condition) ? record : condition;
        append(call, conditions, *name,
               value_stored(call, character, sheet_key(call, *name)).number, record);
    }
    EACH_ID (condition, records_of(call, KIND_CONDITION, character))
        append(call, conditions, value_text(call, condition, KEY_NAME),
               value_number(call, condition, KEY_CONDITION_VALUE), condition);
    return call_keep(call, g_array_free(conditions, false));
}

static const char *describe(Call *call, Id condition)
{
    return call_format(call, "%s is no longer %s",
                       record_name(call, value_number(call, condition, KEY_OWNER)),
                       label_of(call, value_text(call, condition, KEY_NAME), 1));
}

static void check_rules(Call *call, Id condition)
{
    const char *rest = value_text(call, condition, KEY_CONDITION_UNTIL);
    Id character = value_number(call, condition, KEY_OWNER);

    if (rest && !declarations_find(call_rulebook(call)->rests, rest))
        call_fail(call, ERROR_REFUSED,
                  "a condition of %s's lasts until the rest '%s', which those rules lack; end it "
                  "first, with `campaign condition remove %s %s`",
                  record_name(call, character), rest, name_word(call, character),
                  name_word(call, condition));
}

static const char *fault(Call *call, Id condition)
{
    return value_number(call, condition, KEY_OWNER) ? NULL : "has no " KEY_OWNER;
}

const Kind kind_condition = {
    .name = KIND_CONDITION,
    .named = true,
    .values = CORE_FIELDS(
        {KEY_CONDITION_VALUE, .type = FIELD_NUMBER, .range = FROM_ONE, .internal = true},
        {KEY_CONDITION_UNTIL, .type = FIELD_KEY, .internal = true}),
    .sheet_values = CORE_FIELDS(
        {FAMILY(KEY_CONDITION), .type = FIELD_NUMBER, .range = FROM_ZERO, .hidden = true}),
    .due = expire,
    .check_rules = check_rules,
    .fault = fault,
    .describe = describe,
};
