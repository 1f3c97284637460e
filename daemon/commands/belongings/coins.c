#include "daemon/dispatch/arguments.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/purse.h"

static void take(Call *call, Id holder, json_t *amount)
{
    if (purse_take(call, holder, amount))
        return;
    const char *rates = purse_missing_rates(call, holder, amount);
    const char *way_out =
        *rates ? call_format(call, "making change needs rates, from `campaign rules set%s`", rates)
               : "no purse goes below zero";

    call_fail(call, ERROR_REFUSED, "%s has %s, which does not cover %s; %s",
              record_name(call, holder), purse_text(call, holder), amount_text(call, amount),
              way_out);
}

static void book(Call *call, bool income)
{
    g_autoptr(json_t) amount = amount_parse(call, arg_texts(call, "amount"));

    EACH_ID (holder, amount ? arg_ids(call, "character") : (Id[]){0}) {
        if (arg_given(call, "every")) {
            payment_start(call, holder, amount, income, arg_text(call, "every"),
                          call->transaction.entry.reason);
            continue;
        }
        if (income)
            purse_add(call, holder, amount);
        else
            take(call, holder, amount);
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
    book(call, false);
}

static void hand_over(Call *call, Id from, Id to, json_t *amount)
{
    take(call, from, amount);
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
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count) {
        if (json_integer_value(count) / heads)
            json_put_number(share, coin, json_integer_value(count) / heads);
        if (json_integer_value(count) % heads)
            json_put_number(remainder, coin, json_integer_value(count) % heads);
    }
    if (!*among)
        call_fail(call, ERROR_REFUSED, "nobody is there to share; choose who does with --for");
    if (json_object_size(share) == 0)
        call_fail(call, ERROR_REFUSED,
                  "that makes no whole share for %s; give the amount in smaller coins, or choose "
                  "who shares with --for",
                  names_list(call, among));
    if (call_failed(call))
        return;
    take(call, from, amount);
    purse_add(call, from, amount);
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
    const char *text = payment_text(call, payments[chosen - 1]);

    record_remove(call, payments[chosen - 1]);
    tell(call, "coins.stop", "%s no longer %s", record_name(call, holder), text);
}

static void list_purse(Call *call, json_t *table, Id holder)
{
    json_t *purse = json_pack("{ss so}", "name", record_name(call, holder), "coins",
                              amount_of(call, holder, KEY_COINS));
    json_t *payments = json_put_array(purse, "payments");

    json_array_append_new(json_object_get(call->output->result, "purses"), purse);
    view_row(table, "tttt", record_name(call, holder), purse_text(call, holder), NULL, NULL);
    EACH_ID (payment, records_of(call, KIND_PAYMENT, holder)) {
        int64_t due = value_number(call, payment, KEY_DUE);

        json_array_append_new(payments, json_pack("{so sb ss? ss? so}", "amount",
                                                  amount_of(call, payment, KEY_AMOUNT), "income",
                                                  value_number(call, payment, KEY_INCOME) != 0,
                                                  "every", value_text(call, payment, KEY_EVERY),
                                                  "text", value_text(call, payment, KEY_TEXT),
                                                  "next", time_to_json(call, due)));
        view_row(
            table, "tttt", call->output->csv ? record_name(call, holder) : NULL, NULL,
            call_format(call, "%zu: %s", json_array_size(payments), payment_text(call, payment)),
            day_text(call, due));
    }
}

static void list(Call *call)
{
    json_t *table = view_table(call, "Owner\tPurse\tRepeating\tNext");

    json_put_array(call->output->result, "purses");
    EACH_ID (holder, arg_given(call, "character") ? arg_ids(call, "character")
                                                  : records_of(call, KIND_CHARACTER, 0))
        list_purse(call, table, holder);
    if (!arg_given(call, "character"))
        EACH_ID (group, records_of(call, KIND_GROUP, 0))
            list_purse(call, table, group);
    view_if_empty(call, table, "No purses");
}

#define BOOKING                                                                                    \
    PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_EACH,            \
                          "a character, a group's purse, or each of @party or @present"),          \
           ARGUMENTS("amount", CAMPAIGN_NAME, "such as 3gp 5sp"),                                  \
           OPTION("every", CAMPAIGN_DURATION, "not now, but at the end of each such period"))

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("coins add", add, GRANTABLE, BOOKING,
                     "Add coins to a purse, once or as an income", "coins add Cormac 120gp 5sp"),
    CAMPAIGN_COMMAND("coins spend", spend, GRANTABLE, BOOKING,
                     "Spend coins, once or as a repeating payment",
                     "coins spend Cormac 2gp --every 1w -m \"a groom's wages\""),
    CAMPAIGN_COMMAND("coins give", give, GRANTABLE,
                     PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "who gives"),
                            CAMPAIGN_PARAM("to", CAMPAIGN_HOLDER,
                                           CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE, "who receives"),
                            OPTIONALS("amount", CAMPAIGN_NAME, "such as 3gp 5sp"),
                            OPTION("all", CAMPAIGN_FLAG, "the whole purse")),
                     "Hand coins over", "coins give Cormac Ingrid 10gp"),
    CAMPAIGN_COMMAND(
        "coins split", split, GRANTABLE,
        PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "whose coins"),
               OPTIONALS("amount", CAMPAIGN_NAME, "how much; the whole purse by default"),
               CAMPAIGN_PARAM("for", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                              "who shares; the group's members, or the party, by default")),
        "Share coins out equally, naming the remainder", "coins split Cormac 100gp"),
    CAMPAIGN_COMMAND(
        "coins stop", stop, GRANTABLE,
        PARAMS(ARGUMENT("character", CAMPAIGN_HOLDER, "whose"),
               OPTIONAL("number", CAMPAIGN_NUMBER, "which, as `coins list` numbers them")),
        "End a repeating payment", "coins stop Cormac"),
    CAMPAIGN_COMMAND(
        "coins list", list, PLAYERS_READ,
        PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_POSITIONAL | PARAM_EACH,
                              "whose; everyone's by default")),
        "List purses and repeating payments", "coins list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(coins_commands, "Belongings", commands);
