#include "daemon/kinds/world/debt.h"

#include "daemon/engine/column.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/purse.h"
#include "daemon/store/references.h"

/* The handle of the debt that a new amount joins: the open one, or that of a secret cause such as a
 * repeating payment. NULL where the command itself is secret. */
static const char *shared_handle(Call *call, Id debtor, Id creditor)
{
    if (call->transaction.entry.secret && !call->transaction.in_timer)
        return NULL;
    return call_format(call,
                       KIND_DEBT ":%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT,
                       debtor, creditor, call->frame.secret_causes ? call->frame.cause : 0);
}

Id debt_add(Call *call, Id debtor, Id creditor, json_t *amount)
{
    const char *handle = shared_handle(call, debtor, creditor);
    Id debt = handle ? record_by_handle_with_secrets(call, handle) : 0;

    if (debtor == creditor)
        return call_fail(call, ERROR_VALUE, "nobody can be in debt to themselves; name another");
    if (!debt) {
        debt = record_create(call, KIND_DEBT, debtor, NULL);
        value_set_text(call, debt, KEY_HANDLE, handle);
        value_set(call, debt, KEY_CREDITOR, creditor);
        value_set(call, debt, KEY_STARTED, call->now);
    }
    purse_add(call, debt, amount);
    return debt;
}

const Id *debts_between(Call *call, Id debtor, Id creditor)
{
    GArray *debts = g_array_new(true, false, sizeof(Id));

    EACH_ID (debt, records_of(call, KIND_DEBT, debtor))
        if (!creditor || value_number(call, debt, KEY_CREDITOR) == creditor)
            g_array_append_val(debts, debt);
    return call_keep_ids(call, debts);
}

const Id *debts_of(Call *call, Id holder)
{
    GArray *debts = g_array_new(true, false, sizeof(Id));

    EACH_ID (debt, records_of(call, KIND_DEBT, holder))
        g_array_append_val(debts, debt);
    for (Id debt = 0; (debt = store_next_referring(call_store(call), KEY_CREDITOR, holder, debt));)
        if (record_found(call, debt, KIND_DEBT))
            g_array_append_val(debts, debt);
    return call_keep_ids(call, debts);
}

json_t *debts_total(Call *call, const Id *debts)
{
    json_t *total = json_object();

    EACH_ID (debt, debts) {
        g_autoptr(json_t) owed = amount_of(call, debt, KEY_COINS);
        g_autoptr(json_t) before = total;

        total = amount_plus(call, before, owed);
    }
    return total;
}

/* Each debt has its own event, since each has its own audience. */
static void settle(Call *call, Id debt, json_t *amount, bool forgiven)
{
    Id debtor = value_number(call, debt, KEY_OWNER);
    Id creditor = value_number(call, debt, KEY_CREDITOR);

    if (!forgiven) {
        purse_spend(call, debtor, amount);
        purse_add(call, creditor, amount);
    }
    purse_take(call, debt, amount);

    g_autoptr(json_t) left = amount_of(call, debt, KEY_COINS);
    const char *outcome = json_object_size(left) > 0
                              ? call_format(call, "%s is still owed", amount_text(call, left))
                              : "that debt is settled";

    if (json_object_size(left) == 0)
        record_remove(call, debt);
    if (forgiven)
        tell(call, "coins.forgive", "%s forgives %s %s; %s", record_name(call, creditor),
             record_name(call, debtor), amount_text(call, amount), outcome);
    else
        tell(call, "coins.repay", "%s (now %s) repays %s to %s (now %s); %s",
             record_name(call, debtor), purse_text(call, debtor), amount_text(call, amount),
             record_name(call, creditor), purse_text(call, creditor), outcome);
}

/* Settles as much of a debt as an amount covers, and gives what is left of the amount. */
static json_t *settle_towards(Call *call, Id debt, json_t *amount, bool forgiven)
{
    g_autoptr(json_t) owed = amount_of(call, debt, KEY_COINS);
    g_autoptr(json_t) still_owed = amount_minus(call, owed, amount);

    if (still_owed) {
        settle(call, debt, amount, forgiven);
        return json_object();
    }
    json_t *left = amount_minus(call, amount, owed);

    if (left)
        settle(call, debt, owed, forgiven);
    return left ? left : json_incref(amount);
}

void debts_settle(Call *call, Id debtor, Id creditor, json_t *amount, bool forgiven)
{
    const Id *debts = debts_between(call, debtor, creditor);
    g_autoptr(json_t) total = debts_total(call, debts);
    g_autoptr(json_t) left = json_incref(amount ? amount : total);

    if (!*debts)
        call_fail(call, ERROR_NOT_FOUND, "%s owes %s nothing; see `campaign coins debts`",
                  record_name(call, debtor), record_name(call, creditor));
    g_autoptr(json_t) would_remain = amount_minus(call, total, left);

    EACH_ID (debt, debts) {
        if (!would_remain || json_object_size(left) == 0)
            break;
        g_autoptr(json_t) before = left;

        left = settle_towards(call, debt, before, forgiven);
    }
    if (json_object_size(left) > 0)
        call_fail(
            call, ERROR_REFUSED,
            "%s owes %s only %s; give no more than that, or leave the amount out for all of it",
            record_name(call, debtor), record_name(call, creditor), amount_text(call, total));
}

static const char *describe(Call *call, Id debt)
{
    return call_format(
        call, "%s owes %s %s", record_name(call, value_number(call, debt, KEY_OWNER)),
        record_name(call, value_number(call, debt, KEY_CREDITOR)), purse_text(call, debt));
}

static const Column columns[] = {
    {"debtor", "Debtor", COLUMN_NAME, .key = KEY_OWNER},
    {"creditor", "Creditor", COLUMN_NAME, .key = KEY_CREDITOR},
    {"amount", "Owed", COLUMN_COINS, .marked = true, .key = KEY_COINS},
    {"since", "Since", COLUMN_DAY, .key = KEY_STARTED},
    {"secret", "Secret", COLUMN_FLAG, FOR_CSV, .flag = record_is_secret},
    {0},
};

const Kind kind_debt = {
    .name = KIND_DEBT,
    .values = CORE_FIELDS(PURSE_FIELD, {KEY_STARTED, .type = FIELD_TIME, .internal = true}),
    .lister = "coins debts",
    .columns = columns,
    .describe = describe,
};
