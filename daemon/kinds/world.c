#include "daemon/kinds/world.h"

#include "daemon/rules/own_fields.h"

static const char *pace_fault(Call *call, Id world)
{
    bool half_set =
        value_has(call, world, KEY_PACE_STEP) && !value_has(call, world, KEY_PACE_IN_SESSION);

    return half_set ? "has no " KEY_PACE_IN_SESSION : NULL;
}

const Kind kind_world = {
    .name = KIND_WORLD,
    .fixed_id = WORLD,
    .values = CORE_FIELDS({KEY_CLOCK, .type = FIELD_TIME, .internal = true, .needed = true},
                          {KEY_ARCHIVED, .type = FIELD_FLAG, .internal = true},
                          {KEY_LAST_SESSION, .type = FIELD_NUMBER, .internal = true},
                          {FAMILY(KEY_CORRECTIONS), .type = FIELD_NUMBER, .internal = true},
                          {KEY_PACE_STEP, .type = FIELD_TEXT, .internal = true},
                          {KEY_PACE_EVERY, .type = FIELD_NUMBER, .internal = true},
                          {KEY_PACE_IN_SESSION, .type = FIELD_KEY, .internal = true},
                          {KEY_PACE_PAUSED, .type = FIELD_FLAG, .internal = true}),
    .extensible = true,
    .never_marked = true,
    .timed_by_rules = true,
    .fault = pace_fault,
};

/* Whatever the campaign holds must keep a meaning under another rule file, or other add-ons. */
static void validate_rules(Call *call, Id rules)
{
    if (!value_touched(call, rules, KEY_RULE_FILE) && !value_touched(call, rules, KEY_ADD_ONS))
        return;
    for (const Kind *const *kind = kinds_registered(); *kind; kind++)
        if ((*kind)->check_rules)
            EACH_ID (record, records_of(call, (*kind)->name, 0))
                (*kind)->check_rules(call, record);
}

const Kind kind_rules = {
    .name = KIND_RULES,
    .fixed_id = RULES,
    .values =
        CORE_FIELDS({KEY_RULE_SET, .type = FIELD_TEXT}, {KEY_DATA_VERSION, .type = FIELD_NUMBER},
                    {KEY_CORE_VERSION, .type = FIELD_NUMBER}, {KEY_UPGRADED, .type = FIELD_NUMBER},
                    {KEY_RULEBOOK, .type = FIELD_TEXT}, {KEY_RULE_FILE, .type = FIELD_TEXT},
                    {KEY_SCRIPT, .type = FIELD_TEXT}, {KEY_ADD_ONS, .type = FIELD_TEXT},
                    {KEY_CALENDAR, .type = FIELD_TEXT},
                    {FAMILY(KEY_OWN_FIELD), .type = FIELD_TEXT, .internal = true}),
    .never_marked = true,
    .validate = validate_rules,
};
