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
#include "daemon/kinds/world/debt.h"

#define KEY_PAYEE KEY_TARGET
#define KEY_ARREARS CORE_PREFIX "arrears"
#define KEY_MISSED CORE_PREFIX "missed" /* the last one was not met */

static Id payee_of(Call *call, Id payment)
{
    return value_number(call, payment, KEY_PAYEE);
}

static const char *to_whom(Call *call, Id payment)
{
    Id payee = payee_of(call, payment);

    return payee ? call_format(call, " to %s", record_name(call, payee)) : "";
}

static const char *what_for(Call *call, Id payment)
{
    const char *what = value_text(call, payment, KEY_TEXT);

    return what ? call_format(call, " for %s", what) : "";
}

const char *payment_terms(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, KEY_AMOUNT);

    return call_format(call, "%s %s%s every %s%s",
                       value_number(call, payment, KEY_INCOME) ? "receives" : "pays",
                       amount_text(call, amount), to_whom(call, payment),
                       value_text(call, payment, KEY_EVERY), what_for(call, payment));
}

const char *payment_text(Call *call, Id payment)
{
    return call_format(call, "%s%s", payment_terms(call, payment),
                       value_number(call, payment, KEY_ARREARS) ? ", or owes it" : "");
}

bool payment_is_paused(Call *call, Id record)
{
    Id holder = record_is(call, record, KIND_PAYMENT) ? value_number(call, record, KEY_OWNER) : 0;

    return record_is(call, holder, KIND_CHARACTER) && !character_is_active(call, holder);
}

const char *payment_purpose(Call *call, const Event *event)
{
    EACH_ID (record, (const Id *)event->mentions->data) {
        /* One that has been stopped has no kind, but keeps its other values. */
        if (value_has(call, record, KEY_INCOME) &&
            (record_is(call, record, KIND_PAYMENT) || !*record_kind(call, record)))
            return value_text(call, record, KEY_TEXT);
    }
    return NULL;
}

void payment_start(Call *call, Id holder, PaymentPlan plan)
{
    Id payment = record_create(call, KIND_PAYMENT, holder, NULL);
    const char *coin;
    json_t *count;

    json_object_foreach (plan.amount, coin, count)
        value_set(call, payment, family_key(call, KEY_AMOUNT, coin), json_integer_value(count));
    value_set(call, payment, KEY_INCOME, plan.income);
    value_set_text(call, payment, KEY_TEXT,
                   plan.what ? call_keep(call, text_excerpt(plan.what, 80)) : NULL);
    if (plan.to)
        value_set(call, payment, KEY_PAYEE, plan.to);
    if (plan.arrears)
        value_set(call, payment, KEY_ARREARS, true);
    timer_repeat(call, payment, plan.every, call->now, 1);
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
    Id payee = payee_of(call, payment);

    return call_format(call, "coins spend %s %s --every %s%s%s%s%s%s", name_word(call, holder),
                       amount_text(call, amount),
                       quoted(call, value_text(call, payment, KEY_EVERY)), payee ? " --to " : "",
                       payee ? name_word(call, payee) : "", what ? " -m " : "",
                       what ? quoted(call, what) : "", audience_flags(call, payment));
}

static void lapse(Call *call, Id payment, json_t *amount)
{
    Id holder = value_number(call, payment, KEY_OWNER);
    const char *sentence =
        call_format(call, "%s cannot pay %s%s%s, and the payment stops", record_name(call, holder),
                    amount_text(call, amount), to_whom(call, payment), what_for(call, payment));

    todo_add(call, holder, payment_restart_command(call, payment, holder), sentence);
    record_remove(call, payment);
    tell(call, "coins.lapse", "%s", sentence);
}

/* The game master is told of the first that is missed, and not of each that follows. */
static void fall_behind(Call *call, Id payment, json_t *amount)
{
    Id holder = value_number(call, payment, KEY_OWNER);
    Id payee = payee_of(call, payment);
    Id debt = debt_add(call, holder, payee, amount);
    g_autoptr(json_t) owed = amount_of(call, debt, KEY_COINS);

    if (!value_has(call, payment, KEY_MISSED))
        todo_add(
            call, holder,
            call_format(call, "coins repay %s %s", name_word(call, holder), name_word(call, payee)),
            call_format(call, "%s has fallen into arrears with %s%s", record_name(call, holder),
                        record_name(call, payee), what_for(call, payment)));
    value_set(call, payment, KEY_MISSED, true);
    tell(call, "coins.arrears", "%s cannot pay %s%s%s, and owes %s", record_name(call, holder),
         amount_text(call, amount), to_whom(call, payment), what_for(call, payment),
         amount_text(call, owed));
}

/* Makes the payment. One that cannot be met is owed, or else stops. */
static void due(Call *call, Id payment)
{
    g_autoptr(json_t) amount = amount_of(call, payment, KEY_AMOUNT);
    Id holder = value_number(call, payment, KEY_OWNER);
    Id payee = payee_of(call, payment);
    bool income = value_number(call, payment, KEY_INCOME);

    if (payment_is_paused(call, payment))
        return;
    if (!income && !purse_take(call, holder, amount)) {
        if (payee && value_number(call, payment, KEY_ARREARS))
            fall_behind(call, payment, amount);
        else
            lapse(call, payment, amount);
        return;
    }
    value_unset(call, payment, KEY_MISSED);
    if (income || payee)
        purse_add(call, income ? holder : payee, amount);
    tell(call, income ? "coins.add" : "coins.spend", "%s %s %s%s%s (now %s)",
         record_name(call, holder), income ? "receives" : "pays", amount_text(call, amount),
         to_whom(call, payment), what_for(call, payment), purse_text(call, holder));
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
    {"paused", NULL, COLUMN_FLAG, .flag = payment_is_paused},
    {"to", NULL, COLUMN_NAME, .key = KEY_PAYEE},
    {"arrears", NULL, COLUMN_FLAG, .key = KEY_ARREARS},
    {0},
};

const Kind kind_payment = {
    .name = KIND_PAYMENT,
    .values =
        CORE_FIELDS({KEY_EVERY, .type = FIELD_TEXT, .internal = true, .needed = true},
                    {FAMILY(KEY_AMOUNT), .type = FIELD_NUMBER}, {KEY_INCOME, .type = FIELD_FLAG},
                    {KEY_TEXT, .type = FIELD_TEXT}, {KEY_ARREARS, .type = FIELD_FLAG},
                    {KEY_MISSED, .type = FIELD_FLAG, .internal = true}),
    .lister = "coins list",
    .due = due,
    .repeats_surely = true,
    .describe = describe,
    .columns = columns,
};
