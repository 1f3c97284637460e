#include "daemon/kinds/fit.h"

#include "daemon/engine/names.h"
#include "daemon/engine/values.h"

static void check_value(Call *call, Id holder, const char *key)
{
    const Field *field = value_field(call, holder, key);
    Value value = value_stored(call, holder, key);

    if (field && !field->derived &&
        (field_holds_text(field) != (value.type == VALUE_TEXT) || !field_check(field, value, NULL)))
        call_fail(call, ERROR_REFUSED,
                  "%s's %s does not fit those rules; change it first, or clear it with `campaign "
                  "set %s %s=`",
                  record_name(call, holder), key, name_word(call, holder), key);
}

static void check_holder(Call *call, Id holder)
{
    for (const char *const *key = record_keys(call, holder, NULL); *key; key++)
        check_value(call, holder, *key);
    for (const char *const *coin = record_keys(call, holder, "coins"); *coin; coin++)
        if (value_number(call, holder, call_format(call, "coins.%s", *coin)) &&
            !coin_is_known(call, *coin))
            call_fail(
                call, ERROR_REFUSED,
                "%s holds %s, a coin that those rules lack; keep it in them until it is spent",
                record_name(call, holder), *coin);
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
    for (const char *const *name = record_keys(call, character, "counter_reset"); *name; name++) {
        const char *key = call_format(call, "counter_reset.%s", *name);
        const char *rest = value_text(call, character, key);

        if (rest && !g_str_equal(rest, "session") && !kinds_find(call_rulebook(call)->rests, rest))
            call_fail(call, ERROR_REFUSED,
                      "%s's counter %s is refilled by the rest '%s', which those rules lack; name "
                      "another first, with `campaign set %s %s=REST`",
                      record_name(call, character), *name, rest, name_word(call, character), key);
    }
}

static void check_activity(Call *call, Id activity)
{
    const char *name = record_name(call, activity);
    const Kind *kind = kinds_find(call_rulebook(call)->activities, name);
    const Field *subject = kind ? kind_field(kind, "subject") : NULL;
    Id who = value_number(call, activity, "owner");

    if (!kind || (subject && subject->required && !value_has(call, activity, "subject")))
        call_fail(call, ERROR_REFUSED,
                  "%s's downtime activity '%s' cannot go on under those rules; end it first with "
                  "`campaign downtime stop %s`",
                  record_name(call, who), name, name_word(call, who));
}

static void check_arc(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, "arc_kind");
    const GPtrArray *kinds = call_rulebook(call)->arc_kinds;

    if (kind && kinds->len > 0 && !kinds_find(kinds, kind))
        call_fail(call, ERROR_REFUSED,
                  "%s is an open %s, a kind of arc that those rules lack; keep the kind in them "
                  "until it ends",
                  record_name(call, arc), kind);
}

void fit_check(Call *call)
{
    EACH_ID (character, records_of(call, "character", 0)) {
        check_holder(call, character);
        check_required(call, character);
        check_counters(call, character);
    }
    EACH_ID (group, records_of(call, "group", 0))
        check_holder(call, group);
    EACH_ID (activity, records_of(call, "activity", 0))
        check_activity(call, activity);
    EACH_ID (arc, records_open(call, "arc"))
        check_arc(call, arc);
}
