/* Reckoning with amounts at the rules' rates, and the purses that hold them. */
#include "daemon/kinds/purse.h"

#include "common/limits.h"
#include "common/text.h"

enum { MILLION = 1000000 };

/* A count times a worth can reach 10^30. */
__extension__ typedef __int128 Worth;

typedef struct {
    const char *coin;
    int64_t worth; /* 0 where no rate is known */
    Worth count;
} Pile;

int64_t coin_worth(Call *call, const char *coin)
{
    return rulebook_rule(call_rulebook(call), family_key(call, RULE_COIN, coin)).number;
}

bool coin_is_known(Call *call, const char *coin)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);

    return known->len == 0 || g_ptr_array_find_with_equal_func(known, coin, g_str_equal, NULL);
}

static int by_worth(const void *a, const void *b)
{
    const Pile *first = a;
    const Pile *second = b;

    if (first->worth != second->worth)
        return first->worth > second->worth ? -1 : 1;
    return strcmp(first->coin, second->coin);
}

/* A pile for each coin of `counts`, the most valuable first. */
static GArray *piles_of(Call *call, json_t *counts)
{
    GArray *piles = g_array_new(false, false, sizeof(Pile));
    const char *coin;
    json_t *count;

    json_object_foreach (counts, coin, count) {
        Pile pile = {coin, coin_worth(call, coin), json_integer_value(count)};

        g_array_append_val(piles, pile);
    }
    g_array_sort(piles, by_worth);
    return piles;
}

json_t *amount_in_order(Call *call, json_t *counts)
{
    g_autoptr(GArray) piles = piles_of(call, counts);
    json_t *amount = json_object();

    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->count != 0)
            json_put_number(amount, pile->coin, (int64_t)pile->count);
    }
    return amount;
}

/* Every coin that is worth less than `worth`, with none of each, the most valuable first. */
static GArray *piles_below(Call *call, int64_t worth)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);
    GArray *piles = g_array_new(false, false, sizeof(Pile));

    for (guint i = 0; i < known->len; i++) {
        Pile pile = {known->pdata[i], coin_worth(call, known->pdata[i]), 0};

        if (pile.worth > 0 && pile.worth < worth)
            g_array_append_val(piles, pile);
    }
    g_array_sort(piles, by_worth);
    return piles;
}

/* Whether a coin is a tenth of another, or a hundredth, and so on. */
static bool is_decimal_part(int64_t part, int64_t whole)
{
    while (part < whole && whole % 10 == 0)
        whole /= 10;
    return part == whole;
}

/* Counts a fraction of a coin out into piles of smaller ones. False if some of it is left over. */
static bool count_out(GArray *piles, int64_t worth, int32_t millionths, bool decimal_only)
{
    Worth left = (Worth)worth * millionths;

    for (guint i = 0; i < piles->len; i++) {
        Pile *pile = &g_array_index(piles, Pile, i);
        Worth each = (Worth)pile->worth * MILLION;

        pile->count = decimal_only && !is_decimal_part(pile->worth, worth) ? 0 : left / each;
        left -= pile->count * each;
    }
    return left == 0;
}

bool amount_add_fraction(Call *call, json_t *amount, const char *coin, int32_t millionths)
{
    int64_t worth = coin_worth(call, coin);
    g_autoptr(GArray) piles = piles_below(call, worth);

    if (worth == 0)
        return call_fail(call, ERROR_VALUE,
                         "a fraction of 1 %s needs the rates of coins; write whole coins, or give "
                         "rates with `campaign rules set coin.%s=WORTH`",
                         coin, coin);
    if (!count_out(piles, worth, millionths, true) && !count_out(piles, worth, millionths, false))
        return call_fail(call, ERROR_VALUE,
                         "no smaller coins make up that fraction of 1 %s; round it", coin);
    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->count > 0)
            json_put_number(amount, pile->coin,
                            json_get_number(amount, pile->coin) + (int64_t)pile->count);
    }
    return true;
}

const char *coin_unit(Call *call, const char *largest)
{
    g_autoptr(GPtrArray) coins = rulebook_rows(call_rulebook(call), RULE_COIN);

    if (largest && coin_worth(call, largest) == 0)
        return largest;
    for (guint i = 0; i < coins->len; i++)
        if (coin_worth(call, coins->pdata[i]) == 1)
            return coins->pdata[i];
    return NULL;
}

json_t *amount_of(Call *call, Id record, const char *family)
{
    g_autoptr(json_t) counts = json_object();

    for (const char *const *coin = family_members(call, record, family); *coin; coin++)
        json_put_number(counts, *coin, value_number(call, record, family_key(call, family, *coin)));
    return amount_in_order(call, counts);
}

const char *amount_text(Call *call, json_t *amount)
{
    GString *text = g_string_new(json_object_size(amount) ? "" : "no coins");
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count)
        g_string_append_printf(text, "%s%s %s", text->len ? " " : "",
                               text_number(json_integer_value(count)).text, coin);
    return call_keep(call, g_string_free(text, false));
}

/* Whether a pile is of a coin that nobody gives as change: half of a larger one that has tenths. */
static bool is_half_coin(const GArray *piles, guint index)
{
    Worth twice = (Worth)g_array_index(piles, Pile, index).worth * 2;
    bool has_whole = false;
    bool has_tenth = false;

    for (guint i = 0; i < piles->len; i++) {
        has_whole |= g_array_index(piles, Pile, i).worth == twice;
        has_tenth |= (Worth)g_array_index(piles, Pile, i).worth * 10 == twice;
    }
    return has_whole && has_tenth;
}

/* A pile for each coin of `counts` and each that the rules know, the most valuable first. */
static GArray *piles_with_known(Call *call, json_t *counts)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);

    for (guint i = 0; i < known->len; i++)
        json_put_number(counts, known->pdata[i], json_get_number(counts, known->pdata[i]));
    return piles_of(call, counts);
}

/* The pile of the largest smaller coin that another breaks into exactly, or NULL. */
static Pile *pile_to_break_into(GArray *piles, guint index)
{
    int64_t worth = g_array_index(piles, Pile, index).worth;

    for (guint i = index + 1; i < piles->len; i++) {
        Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->worth > 0 && worth % pile->worth == 0 && !is_half_coin(piles, i))
            return pile;
    }
    return NULL;
}

void amount_divide(Call *call, json_t *amount, int64_t heads, bool change, json_t *share,
                   json_t *remainder)
{
    g_autoptr(json_t) counts = json_copy(amount);
    g_autoptr(GArray) piles = piles_with_known(call, counts);

    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);
        Pile *smaller = change ? pile_to_break_into(piles, i) : NULL;

        if (pile->count >= heads)
            json_put_number(share, pile->coin, (int64_t)MIN(pile->count / heads, LIMIT_NUMBER + 1));
        if (smaller)
            smaller->count += pile->count % heads * (pile->worth / smaller->worth);
        else if (pile->count % heads)
            json_put_number(remainder, pile->coin, (int64_t)(pile->count % heads));
    }
}

bool amount_worth(Call *call, json_t *amount, int64_t *worth)
{
    g_autoptr(GArray) piles = piles_of(call, amount);
    Worth sum = 0;

    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->worth == 0 && piles->len > 1)
            return false;
        sum += pile->count * MAX(pile->worth, 1);
    }
    *worth = (int64_t)MIN(sum, LIMIT_NUMBER);
    return true;
}

json_t *amount_of_worth(Call *call, int64_t worth, const char *largest)
{
    g_autoptr(GArray) piles = piles_below(call, INT64_MAX);
    int64_t most = coin_worth(call, largest);
    json_t *amount = json_object();

    if (most == 0 && worth > 0)
        json_put_number(amount, largest, worth);
    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);

        g_assert(pile->worth > 0);
        if (pile->worth > MIN(most, worth) || (is_half_coin(piles, i) && pile->worth != most))
            continue;
        json_put_number(amount, pile->coin, worth / pile->worth);
        worth %= pile->worth;
    }
    return amount;
}

const char *purse_text(Call *call, Id holder)
{
    g_autoptr(json_t) coins = amount_of(call, holder, KEY_COINS);

    return amount_text(call, coins);
}

void purse_add(Call *call, Id holder, json_t *amount)
{
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count)
        value_add(call, holder, family_key(call, KEY_COINS, coin), json_integer_value(count));
}

/* Hands back what was overpaid: in the coin that was asked for and smaller ones, or in the largest.
 */
static void give_change(GArray *piles, guint asked, Worth change, bool largest)
{
    for (guint i = largest ? 0 : asked; i < piles->len; i++) {
        Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->worth > 0 && !(largest && is_half_coin(piles, i))) {
            pile->count += change / pile->worth;
            change %= pile->worth;
        }
    }
}

static Worth worth_between(const GArray *piles, guint first, guint end)
{
    Worth sum = 0;

    for (guint i = first; i < end; i++)
        sum += MAX(g_array_index(piles, Pile, i).count, 0) * g_array_index(piles, Pile, i).worth;
    return sum;
}

/* Makes up for a pile that has gone below zero: from smaller coins, then by breaking larger ones.
 * The smaller ones stay if they are too few, and a larger one does without them. */
static bool cover(GArray *piles, guint short_pile, bool largest)
{
    Pile *lacking = &g_array_index(piles, Pile, short_pile);
    Worth owed = -lacking->count * lacking->worth;

    if (lacking->worth == 0)
        return false;
    lacking->count = 0;

    bool spare_smaller = worth_between(piles, short_pile, piles->len) < owed &&
                         worth_between(piles, 0, short_pile) >= owed;
    guint end = spare_smaller ? short_pile : piles->len;

    for (guint i = short_pile; i < end; i++) {
        Pile *pile = &g_array_index(piles, Pile, i);
        Worth taken = pile->worth > 0 && pile->count > 0 ? MIN(pile->count, owed / pile->worth) : 0;

        pile->count -= taken;
        owed -= taken * pile->worth;
    }
    for (guint i = end; i-- > 0 && owed > 0;) {
        Pile *pile = &g_array_index(piles, Pile, i);
        Worth taken = pile->worth > 0 && pile->count > 0
                          ? MIN(pile->count, (owed + pile->worth - 1) / pile->worth)
                          : 0;

        pile->count -= taken;
        owed -= taken * pile->worth;
    }
    if (owed < 0)
        give_change(piles, short_pile, -owed, largest);
    return owed <= 0;
}

/* " coin.NAME=WORTH" for each coin whose unknown rate keeps a holder's other coins from going
 * towards an amount; "" if there is none. */
static const char *purse_missing_rates(Call *call, Id holder, json_t *amount)
{
    g_autoptr(json_t) coins = amount_of(call, holder, KEY_COINS);
    const char *rates = "";
    const char *coin;
    json_t *count;

    if (json_object_size(coins) == 0)
        return "";
    json_object_update(coins, amount);
    json_object_foreach (coins, coin, count)
        if (json_object_size(coins) > 1 && coin_worth(call, coin) == 0)
            rates = call_format(call, "%s coin.%s=WORTH", rates, coin);
    return rates;
}

json_t *amount_plus(Call *call, json_t *one, json_t *other)
{
    g_autoptr(json_t) sum = json_copy(one);
    const char *coin;
    json_t *count;

    json_object_foreach (other, coin, count)
        json_put_number(
            sum, coin,
            MIN(json_get_number(sum, coin) + json_integer_value(count), LIMIT_NUMBER + 1));
    return amount_in_order(call, sum);
}

json_t *amount_minus(Call *call, json_t *from, json_t *amount)
{
    g_autoptr(json_t) left = json_copy(from);
    bool largest = g_strcmp0(rulebook_rule(call_rulebook(call), RULE_CHANGE).text, "largest") == 0;
    const char *coin;
    json_t *count;

    json_object_foreach (amount, coin, count)
        json_put_number(left, coin, json_get_number(left, coin) - json_integer_value(count));

    g_autoptr(GArray) piles = piles_with_known(call, left);

    for (guint i = 0; i < piles->len; i++)
        if (g_array_index(piles, Pile, i).count < 0 && !cover(piles, i, largest))
            return NULL;
    json_t *remainder = json_object();

    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = &g_array_index(piles, Pile, i);

        if (pile->count > 0)
            json_put_number(remainder, pile->coin, (int64_t)MIN(pile->count, LIMIT_NUMBER + 1));
    }
    return remainder;
}

bool purse_take(Call *call, Id holder, json_t *amount)
{
    g_autoptr(json_t) had = amount_of(call, holder, KEY_COINS);
    g_autoptr(json_t) left = amount_minus(call, had, amount);

    if (!left)
        return false;
    g_autoptr(json_t) affected = amount_plus(call, had, left);
    const char *coin;
    json_t *unused;

    json_object_foreach (affected, coin, unused)
        value_add(call, holder, family_key(call, KEY_COINS, coin),
                  json_get_number(left, coin) - json_get_number(had, coin));
    return true;
}

void purse_spend(Call *call, Id holder, json_t *amount)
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
