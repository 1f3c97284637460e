#include "daemon/kinds/payment.h"

#include "common/text.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/timers.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/todo.h"

static const char *what_for(Call *call, Id payment)
{
    const char *what = value_text(call, payment, "text");

    return what ? call_format(call, " for %s", what) : "";
}

const char *payment_text(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, "amount");

    return call_format(
        call, "%s %s every %s%s", value_number(call, payment, "income") ? "receives" : "pays",
        amount_text(call, amount), value_text(call, payment, "every"), what_for(call, payment));
}

void payment_start(Call *call, Id holder, json_t *amount, bool income, const char *every,
                   const char *what)
{
    Id payment = record_create(call, "payment", holder, NULL);
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count)
        value_set(call, payment, call_format(call, "amount.%s", coin), json_integer_value(count));
    value_set(call, payment, "income", income);
    value_set_text(call, payment, "text", what ? call_keep(call, text_excerpt(what, 80)) : NULL);
    timer_repeat(call, payment, every, call->now, 1);
    if (!call_failed(call))
        tell(call, "coins.repeat", "%s %s, first on %s", record_name(call, holder),
             payment_text(call, payment), time_text(call, value_number(call, payment, "due")));
}

static void lapse(Call *call, Id payment, json_t *amount)
{
    Id holder = value_number(call, payment, "owner");
    const char *sentence =
        call_format(call, "%s cannot pay %s%s, and the payment stops", record_name(call, holder),
                    amount_text(call, amount), what_for(call, payment));
    const char *restart = call_format(
        call, "coins spend %s %s --every %s", name_word(call, holder), amount_text(call, amount),
        (char *)call_keep(call, text_quote(value_text(call, payment, "every"))));

    todo_add(call, value_number(call, payment, "secret") ? payment : holder, restart, sentence);
    record_remove(call, payment);
    tell(call, "coins.lapse", "%s", sentence);
}

void payment_due(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, "amount");
    Id holder = value_number(call, payment, "owner");
    bool income = value_number(call, payment, "income");

    if (record_is(call, holder, "character") && !character_is_active(call, holder))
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
