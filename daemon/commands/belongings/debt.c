/* Lending and repaying. A player may name only their own as the one who pays, or who will owe. */
#include "daemon/kinds/world/debt.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/kinds/purse.h"
#include "daemon/present/list.h"

static void lend(Call *call)
{
    Id from = arg_number(call, "from");
    Id to = arg_number(call, "to");
    g_autoptr(json_t) amount = amount_parse(call, arg_texts(call, "amount"));
    Id debt = amount ? debt_add(call, to, from, amount) : 0;

    if (!debt)
        return;
    purse_spend(call, from, amount);
    purse_add(call, to, amount);
    tell(call, "coins.lend", "%s (now %s) lends %s to %s (now %s); %s is owed",
         record_name(call, from), purse_text(call, from), amount_text(call, amount),
         record_name(call, to), purse_text(call, to), purse_text(call, debt));
}

static void settle(Call *call, Id debtor, Id creditor, bool forgiven)
{
    g_autoptr(json_t) amount =
        arg_given(call, "amount") ? amount_parse(call, arg_texts(call, "amount")) : NULL;

    if (!call_failed(call))
        debts_settle(call, debtor, creditor, amount, forgiven);
}

static void repay(Call *call)
{
    settle(call, arg_number(call, "from"), arg_number(call, "to"), false);
}

static void forgive(Call *call)
{
    settle(call, arg_number(call, "debtor"), arg_number(call, "creditor"), true);
}

static void list(Call *call)
{
    Id holder = arg_number(call, "character");
    ListForm form = {.field = "debts", .columns = kind_debt.columns, .if_empty = "No debts"};

    list_records(call, form, holder ? debts_of(call, holder) : debts_between(call, 0, 0));
}

#define ANYONE(name, help)                                                                         \
    CAMPAIGN_PARAM(name, CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE, help)
#define PART OPTIONALS("amount", CAMPAIGN_NAME, "how much; all that is owed by default")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("coins lend", lend, GRANTABLE | COMMAND_DATABLE | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "who lends"),
                            ARGUMENT("to", CAMPAIGN_HOLDER, "who borrows"),
                            ARGUMENTS("amount", CAMPAIGN_NAME, "such as 3gp 5sp")),
                     "Hand coins over as a loan", "coins lend Cormac Ingrid 20gp"),
    CAMPAIGN_COMMAND(
        "coins repay", repay, GRANTABLE | COMMAND_DATABLE | COMMAND_YIELDS,
        PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "who owes"), ANYONE("to", "who is owed"), PART),
        "Pay a debt, or some of it", "coins repay Ingrid Cormac 5gp"),
    CAMPAIGN_COMMAND("coins forgive", forgive, GRANTABLE | COMMAND_DATABLE | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("creditor", CAMPAIGN_HOLDER, "who is owed"),
                            ANYONE("debtor", "who owes"), PART),
                     "Write a debt off, or some of it", "coins forgive Cormac Ingrid"),
    CAMPAIGN_COMMAND(
        "coins debts", list, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(OPTIONAL("character", CAMPAIGN_HOLDER, "only what they owe or are owed"), CURSOR),
        "List who owes what to whom", "coins debts"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(debt_commands, "Belongings", commands);
