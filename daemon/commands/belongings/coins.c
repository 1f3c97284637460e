/* Purses: adding, spending, giving and sharing coins, once or as repeating payments. */
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/present/list.h"

static void check_payee(Call *call)
{
    bool to = arg_given(call, "to");
    bool arrears = arg_number(call, "arrears");

    if ((to || arrears) && !arg_given(call, "every"))
        call_fail(call, ERROR_VALUE,
                  "--to and --arrears are for a payment with --every; to pay someone once, use "
                  "`campaign coins give`");
    else if (arrears && !to)
        call_fail(call, ERROR_VALUE, "--arrears needs someone to owe; name them with --to");
    else if (to && ids_contain(arg_ids(call, "character"), arg_number(call, "to")))
        call_fail(call, ERROR_VALUE, "the payer and the receiver are the same; name another");
}

static void book(Call *call, bool income)
{
    g_autoptr(json_t) amount = amount_parse(call, arg_texts(call, "amount"));

    EACH_ID (holder, amount ? arg_ids(call, "character") : (Id[]){0}) {
        if (arg_given(call, "every")) {
            payment_start(call, holder,
                          (PaymentPlan){
                              .amount = amount,
                              .income = income,
                              .every = arg_text(call, "every"),
                              .what = call->transaction.entry.reason,
                              .to = arg_number(call, "to"),
                              .arrears = arg_number(call, "arrears"),
                          });
            continue;
        }
        if (income)
            purse_add(call, holder, amount);
        else
            purse_spend(call, holder, amount);
        tell(call, income ? "coins.add" : "coins.spend", "%s %s %s (now %s)",
             record_name(call, holder), income ? "receives" : "spends", amount_text(call, amount),
             purse_text(call, holder));
    }
}

static void add(Call *call)
{
    book(call, true);
}

static void spend(Call *call)
{
    check_payee(call);
    book(call, false);
}

static void hand_over(Call *call, Id from, Id to, json_t *amount)
{
    purse_spend(call, from, amount);
    purse_add(call, to, amount);
    tell(call, "coins.give", "%s gives %s to %s (now %s, and %s)", record_name(call, from),
         amount_text(call, amount), record_name(call, to), purse_text(call, from),
         purse_text(call, to));
}

/* The amount that was given, or else the whole purse. */
static json_t *amount_or_purse(Call *call, Id holder)
{
    if (arg_given(call, "amount"))
        return amount_parse(call, arg_texts(call, "amount"));
    json_t *purse = amount_of(call, holder, KEY_COINS);

    if (json_object_size(purse) == 0)
        call_fail(call, ERROR_REFUSED, "%s has no coins", record_name(call, holder));
    return purse;
}

static void give(Call *call)
{
    Id from = arg_number(call, "from");

    if (arg_given(call, "amount") == (arg_number(call, "all") != 0))
        call_fail(call, ERROR_USAGE, "give an amount, or --all");
    if (from == arg_number(call, "to"))
        call_fail(call, ERROR_VALUE, "the giver and the receiver are the same; name another");

    g_autoptr(json_t) amount = amount_or_purse(call, from);

    if (amount)
        hand_over(call, from, arg_number(call, "to"), amount);
}

static const Id *sharers(Call *call, Id from)
{
    if (arg_given(call, "for"))
        return arg_ids(call, "for");
    return record_is(call, from, KIND_GROUP)
               ? characters_active(call, record_links(call, from, KEY_MEMBER))
               : characters_party(call);
}

static void split(Call *call)
{
    Id from = arg_number(call, "from");
    const Id *among = sharers(call, from);
    int64_t heads = MAX((int64_t)ids_count(among), 1);
    g_autoptr(json_t) amount = amount_or_purse(call, from);
    json_t *share = json_put_object(call->output->result, "share");
    json_t *remainder = json_put_object(call->output->result, "remainder");

    if (amount)
        amount_divide(call, amount, heads, arg_number(call, "change"), share, remainder);
    if (!*among)
        call_fail(call, ERROR_REFUSED, "nobody is there to share; choose who does with --for");
    if (json_object_size(share) == 0)
        call_fail(call, ERROR_REFUSED,
                  "that makes no whole share for %s; %s, or choose who shares with --for",
                  names_list(call, among),
                  arg_number(call, "change") ? "give more" : "break the coins with --change");
    if (call_failed(call))
        return;
    /* The purse first gets the very coins that are to be handed out. */
    purse_spend(call, from, amount);
    purse_add(call, from, remainder);
    for (int64_t i = 0; i < heads; i++)
        purse_add(call, from, share);
    EACH_ID (character, among)
        if (character != from)
            hand_over(call, from, character, share);
    if (ids_contain(among, from))
        view_line(call, "%s keeps a share of %s", record_name(call, from),
                  amount_text(call, share));
    if (json_object_size(remainder) > 0)
        view_line(call, "The remainder, %s, stays with %s", amount_text(call, remainder),
                  record_name(call, from));
}

static void stop(Call *call)
{
    Id holder = arg_number(call, "character");
    const Id *payments = records_of(call, KIND_PAYMENT, holder);
    int64_t count = (int64_t)ids_count(payments);
    int64_t chosen = arg_at_least(call, "number", 1, 1);

    if (count == 0)
        call_fail(call, ERROR_NOT_FOUND, "%s has no repeating payment; see `campaign coins list`",
                  record_name(call, holder));
    if (chosen > count || (count > 1 && !arg_given(call, "number"))) {
        call_fail(call, ERROR_NOT_FOUND, "%s has %s; give a number from `campaign coins list`",
                  record_name(call, holder),
                  count_text(call, count, "repeating payment", "repeating payments"));
        return;
    }
    const char *text = payment_terms(call, payments[chosen - 1]);

    record_remove(call, payments[chosen - 1]);
    tell(call, "coins.stop", "%s no longer %s", record_name(call, holder), text);
}

static json_t *payments_json(Call *call, Id holder)
{
    json_t *payments = json_array();

    EACH_ID (payment, records_of(call, KIND_PAYMENT, holder))
        json_array_append_new(payments, record_to_json(call, payment));
    return payments;
}

static const Column purse_columns[] = {
    {"name", "Owner", .ditto = true, .key = KEY_NAME},
    {"coins", "Purse", COLUMN_COINS, .key = KEY_COINS},
    {"payments", NULL, COLUMN_JSON, .json = payments_json},
    {NULL, "Repeating", .marked = true},
    {NULL, "Next", .type = COLUMN_DAY},
    {0},
};

static Value next_payment(Call *call, Id payment)
{
    if (payment_is_paused(call, payment))
        return value_of_text(view_is_csv(call) ? NULL : "paused");
    return value_of_number(value_number(call, payment, KEY_DUE));
}

/* Each payment has a line under its holder's. */
static void list_purse(List *list, Id holder)
{
    Call *call = list->call;
    int number = 0;

    list_add(list, holder, CELLS(NO_CELL, NO_CELL));
    EACH_ID (payment, records_of(call, KIND_PAYMENT, holder)) {
        const char *text = call_format(call, "%d: %s", ++number, payment_text(call, payment));

        list_add_line_about(list, payment,
                            CELLS(TEXT_CELL(record_name(call, holder)), NO_CELL, TEXT_CELL(text),
                                  {.value = next_payment(call, payment)}));
    }
}

/* Few pages have anything to do with money. */
static void list_pages(List *list)
{
    Call *call = list->call;

    EACH_ID (page, records_of(call, KIND_LORE, 0)) {
        g_autoptr(json_t) purse = amount_of(call, page, KEY_COINS);

        if (json_object_size(purse) > 0 || *records_of(call, KIND_PAYMENT, page))
            list_purse(list, page);
        records_forget(call);
    }
}

static void list(Call *call)
{
    bool named = arg_given(call, "character");
    List list = list_begin(
        call, (ListForm){.field = "purses", .columns = purse_columns, .if_empty = "No purses"});

    EACH_ID (holder, named ? arg_ids(call, "character") : records_of(call, KIND_CHARACTER, 0))
        list_purse(&list, holder);
    if (!named) {
        EACH_ID (group, records_of(call, KIND_GROUP, 0))
            list_purse(&list, group);
        list_pages(&list);
    }
    list_end(&list);
}

#define BOOKING                                                                                    \
    CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_EACH,                   \
                   "a character, a group's purse, or each of @party or @present"),                 \
        ARGUMENTS("amount", CAMPAIGN_NAME, "such as 3gp 5sp"),                                     \
        OPTION("every", CAMPAIGN_DURATION, "not now, but at the end of each such period")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("coins add", add, GRANTABLE | COMMAND_DATABLE, PARAMS(BOOKING),
                     "Add coins to a purse, once or as an income", "coins add Cormac 120gp 5sp"),
    CAMPAIGN_COMMAND(
        "coins spend", spend, GRANTABLE | COMMAND_DATABLE,
        PARAMS(BOOKING,
               CAMPAIGN_PARAM("to", CAMPAIGN_HOLDER, CAMPAIGN_ANYONE,
                              "whose purse each payment goes to"),
               OPTION("arrears", CAMPAIGN_FLAG, "a payment that cannot be met becomes a debt")),
        "Spend coins, once or as a repeating payment",
        "coins spend Cormac 2gp --every 1w -m \"a groom's wages\""),
    CAMPAIGN_COMMAND("coins give", give, GRANTABLE | COMMAND_DATABLE,
                     PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "who gives"),
                            CAMPAIGN_PARAM("to", CAMPAIGN_HOLDER,
                                           CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE, "who receives"),
                            OPTIONALS("amount", CAMPAIGN_NAME, "such as 3gp 5sp"),
                            OPTION("all", CAMPAIGN_FLAG, "the whole purse")),
                     "Hand coins over", "coins give Cormac Ingrid 10gp"),
    CAMPAIGN_COMMAND(
        "coins split", split, GRANTABLE | COMMAND_DATABLE,
        PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "whose coins"),
               OPTIONALS("amount", CAMPAIGN_NAME, "how much; the whole purse by default"),
               CAMPAIGN_PARAM("for", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                              "who shares; the group's members, or the party, by default"),
               OPTION("change", CAMPAIGN_FLAG,
                      "break the coins that do not go round into smaller ones")),
        "Share coins out equally, naming the remainder", "coins split Cormac 100gp"),
    CAMPAIGN_COMMAND(
        "coins stop", stop, GRANTABLE,
        PARAMS(ARGUMENT("character", CAMPAIGN_HOLDER, "whose"),
               OPTIONAL("number", CAMPAIGN_NUMBER, "which, as `coins list` numbers them")),
        "End a repeating payment", "coins stop Cormac"),
    CAMPAIGN_COMMAND(
        "coins list", list, PLAYERS_READ,
        PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_POSITIONAL | PARAM_EACH,
                              "whose; everyone's by default"),
               CURSOR),
        "List purses and repeating payments", "coins list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(coins_commands, "Belongings", commands);
