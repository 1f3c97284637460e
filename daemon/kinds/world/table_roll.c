/* The record of a roll on a table, made once or repeated by a timer, and the events that tell it.
 */
#include "daemon/kinds/world/table.h"

#include "daemon/engine/dice.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/mentions.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/todo.h"

/* "Weather", or "Carousing for Ann" */
static const char *roll_name(Call *call, Id table, Id who)
{
    return call_format(call, "%s%s%s", record_name(call, table), who ? " for " : "",
                       record_name(call, who));
}

static void tell_result(Call *call, Id table, Id who, const char *text)
{
    tell(call, "table.roll", "%s: %s", roll_name(call, table, who),
         text && *text ? text : "nothing");
}

static Id roll_create(Call *call, Id table, Id who)
{
    Id roll = record_create(call, KIND_ROLL, who, NULL);

    value_set(call, roll, KEY_ABOUT, table);
    return roll;
}

const char *table_roll(Call *call, Id table, Id who)
{
    Id roll = roll_create(call, table, who);
    const char *text = table_draw(call, table, who);

    value_set_text(call, roll, KEY_TEXT, text);
    record_take_audiences(call, roll, records_named_in(call, text));
    tell_result(call, table, who, text);
    return text;
}

/* ---- Repeating ---- */

static const char *describe_roll(Call *call, Id roll)
{
    return call_format(
        call, "A roll on %s",
        roll_name(call, value_number(call, roll, KEY_ABOUT), value_number(call, roll, KEY_OWNER)));
}

/* Finds what would fail at the first roll, as far as the table's own dice and rows show it. */
static void check_names(Call *call, Id record, Id who, const char *formula)
{
    g_autoptr(Formula) parsed = formula_parse(formula, NULL);
    const char *unknown = parsed ? dice_unknown_name(call, parsed, who) : NULL;

    if (unknown && who)
        call_fail(call, ERROR_VALUE, "%s names '%s', which is not a number that %s has",
                  record_name(call, record), unknown, record_name(call, who));
    else if (unknown)
        call_fail(call, ERROR_VALUE, "%s needs someone's %s; say whose, with --for",
                  record_name(call, record), unknown);
}

void table_repeat(Call *call, Id table, Id who, const char *every)
{
    RandomTable loaded = table_load(call, table);
    Id roll = roll_create(call, table, who);

    for (const char *const *formula = table_formulas(call, &loaded); *formula; formula++)
        check_names(call, table, who, *formula);
    value_set_text(call, roll, KEY_OPEN, KIND_ROLL);
    timer_repeat(call, roll, every, call->now, 1);
    tell(call, "table.repeat", "%s every %s, first on %s", describe_roll(call, roll), every,
         time_text(call, value_number(call, roll, KEY_DUE)));
}

const Id *table_repeats(Call *call, Id table)
{
    GArray *rolls = g_array_new(true, false, sizeof(Id));

    EACH_ID (roll, records_open(call, KIND_ROLL))
        if (value_number(call, roll, KEY_ABOUT) == table)
            g_array_append_val(rolls, roll);
    return call_keep_ids(call, rolls);
}

void table_stop(Call *call, Id roll)
{
    if (!value_has(call, roll, KEY_OPEN))
        return;
    const char *what = describe_roll(call, roll);

    record_remove(call, roll);
    tell(call, "table.stop", "%s no longer repeats", what);
}

/* A roll that cannot be made stops its own repeats, and must not stop the clock. */
static void due(Call *call, Id roll)
{
    Id table = value_number(call, roll, KEY_ABOUT);
    Id who = value_number(call, roll, KEY_OWNER);
    g_autoptr(GError) error = NULL;
    const char *text = table_try_draw(call, table, who, &error);

    if (!error) {
        tell_result(call, table, who, text);
        return;
    }
    const char *sentence =
        call_format(call, "%s no longer repeats: %s", describe_roll(call, roll), error->message);

    todo_add(call, table, NULL, sentence);
    record_remove(call, roll);
    tell(call, "table.stop", "%s", sentence);
}

static const char *roll_fault(Call *call, Id roll)
{
    bool has_table = record_is(call, value_number(call, roll, KEY_ABOUT), KIND_TABLE);

    return has_table || !value_has(call, roll, KEY_DUE) ? NULL : "repeats, but has no table";
}

const Kind kind_roll = {
    .name = KIND_ROLL,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .internal = true}),
    .owner_left = table_stop,
    .due = due,
    .repeats_surely = true,
    .fault = roll_fault,
    .describe = describe_roll,
};
