#include "daemon/kinds/payment.h"

#include "common/text.h"
#include "daemon/engine/column.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/todo.h"

static const char *what_for(Call *call, Id payment)
{
    const char *what = value_text(call, payment, KEY_TEXT);

    return what ? call_format(call, " for %s", what) : "";
}

const char *payment_text(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, KEY_AMOUNT);

    return call_format(
        call, "%s %s every %s%s", value_number(call, payment, KEY_INCOME) ? "receives" : "pays",
        amount_text(call, amount), value_text(call, payment, KEY_EVERY), what_for(call, payment));
}

void payment_start(Call *call, Id holder, json_t *amount, bool income, const char *every,
                   const char *what)
{
    Id payment = record_create(call, KIND_PAYMENT, holder, NULL);
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count)
        value_set(call, payment, family_key(call, KEY_AMOUNT, coin), json_integer_value(count));
    value_set(call, payment, KEY_INCOME, income);
    value_set_text(call, payment, KEY_TEXT, what ? call_keep(call, text_excerpt(what, 80)) : NULL);
    timer_repeat(call, payment, every, call->now, 1);
    if (!call_failed(call))
        tell(call, "coins.repeat", "%s %s, first on %s", record_name(call, holder),
             payment_text(call, payment), time_text(call, value_number(call, payment, KEY_DUE)));
}

static const char *quoted(Call *call, const char *text)
{
    return call_keep(call, text_quote(text));
}

const char *payment_restart_command(Call *call, Id payment, Id holder)
{
    g_autoptr(json_t) amount = amount_of(call, payment, KEY_AMOUNT);
    const char *what = value_text(call, payment, KEY_TEXT);

    return call_format(call, "coins spend %s %s --every %s%s%s%s", name_word(call, holder),
                       amount_text(call, amount),
                       quoted(call, value_text(call, payment, KEY_EVERY)), what ? " -m " : "",
                       what ? quoted(call, what) : "", audience_flags(call, payment));
}

static void lapse(Call *call, Id payment, json_t *amount)
{
    Id holder = value_number(call, payment, KEY_OWNER);
    const char *sentence =
        call_format(call, "%s cannot pay %s%s, and the payment stops", record_name(call, holder),
                    amount_text(call, amount), what_for(call, payment));

    todo_add(call, holder, payment_restart_command(call, payment, holder), sentence);
    record_remove(call, payment);
    tell(call, "coins.lapse", "%s", sentence);
}

/* Makes the payment, or stops it and files that in the todo list. */
static void due(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, KEY_AMOUNT);
    Id holder = value_number(call, payment, KEY_OWNER);
    bool income = value_number(call, payment, KEY_INCOME);

    if (record_is(call, holder, KIND_CHARACTER) && !character_is_active(call, holder))
        return;
    if (income)
        purse_add(call, holder, amount);
    if (income || purse_take(call, holder, amount))
        tell(call, income ? "coins.add" : "coins.spend", "%s %s %s%s (now %s)",
             record_name(call, holder), income ? "receives" : "pays", amount_text(call, amount),
             what_for(call, payment), purse_text(call, holder));
    else
        lapse(call, payment, amount);
}

static const char *describe(Call *call, Id payment)
{
    return call_format(call, "%s %s", record_name(call, value_number(call, payment, KEY_OWNER)),
                       payment_text(call, payment));
}

static const Column columns[] = {
    {"amount", NULL, COLUMN_COINS, .key = KEY_AMOUNT},
    {"income", NULL, COLUMN_FLAG, .key = KEY_INCOME},
    {"every", NULL, .key = KEY_EVERY},
    {"text", NULL, .key = KEY_TEXT},
    {"next", NULL, COLUMN_TIME, .key = KEY_DUE},
    {0},
};

const Kind kind_payment = {
    .name = KIND_PAYMENT,
    .values = CORE_FIELDS({KEY_EVERY, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {FAMILY(KEY_AMOUNT), .type = FIELD_NUMBER},
                          {KEY_INCOME, .type = FIELD_FLAG}, {KEY_TEXT, .type = FIELD_TEXT}),
    .due = due,
    .repeats_surely = true,
    .describe = describe,
    .columns = columns,
};
