/* Reading an amount of coins as a person writes it. */
#include "daemon/kinds/purse.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/input.h"

/* Reads the digits after the point of "1,200.5". */
static bool read_fraction(Call *call, const char *digits, const char *point, int32_t *millionths)
{
    size_t decimals = strspn(point + 1, "0123456789");

    if (decimals == 0 || decimals > 6 || point[1 + decimals])
        return call_fail(call, ERROR_VALUE, "'%s' is no number of coins; write one like 30 or 2.5",
                         digits);
    if (decimals == 3 && point - digits <= 3 && strspn(digits, "0") < (size_t)(point - digits))
        return call_fail(call, ERROR_VALUE,
                         "'%s' could hold thousands or decimals; write it without the point, or "
                         "give the fraction in smaller coins",
                         digits);
    for (size_t i = 0; i < 6; i++)
        *millionths = *millionths * 10 + (i < decimals ? point[1 + i] - '0' : 0);
    return true;
}

/* "crowns" is the coin crown, unless the rules have both or list none. */
static char *coin_typed(GPtrArray *known, const char *name)
{
    g_autofree char *coin = text_key(name);
    g_autofree char *singular = g_strndup(coin, strlen(coin) - g_str_has_suffix(coin, "s"));

    if (!g_ptr_array_find_with_equal_func(known, coin, g_str_equal, NULL) &&
        g_ptr_array_find_with_equal_func(known, singular, g_str_equal, NULL))
        return g_steal_pointer(&singular);
    return g_steal_pointer(&coin);
}

static bool read_coins(Call *call, const char *digits, const char *name, json_t *counts)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);
    g_autofree char *coin = coin_typed(known, name);
    GError *error = NULL;
    const char *point = strchr(digits, '.');
    g_autofree char *whole = g_strndup(digits, strcspn(digits, "."));
    int64_t count = 0;
    int32_t millionths = 0;

    if (!*digits || !text_is_key(coin) || strchr(coin, '.'))
        return call_fail(call, ERROR_VALUE,
                         "'%s%s' is no amount of coins; write a number and a coin, as in 30%s",
                         digits, name, known->len ? (const char *)known->pdata[0] : "gp");
    if (point && !read_fraction(call, digits, point, &millionths))
        return false;
    if (*whole && !text_to_number(whole, &count, &error))
        return call_take_error(call, error, NULL);
    if (count + json_get_number(counts, coin) > LIMIT_NUMBER)
        return call_fail(call, ERROR_LIMIT, "that amount is past the limit of 10^15");
    json_put_number(counts, coin, count + json_get_number(counts, coin));
    return need_row_if_any(call, RULE_COIN, coin) &&
           (millionths == 0 || amount_add_fraction(call, counts, coin, millionths));
}

/* NULL after refusing. It may be nothing. */
static json_t *read_amount(Call *call, const char *text)
{
    g_autoptr(json_t) counts = json_object();

    for (const char *at = text; *at; at += strspn(at, " ")) {
        g_autofree char *digits = g_strndup(at, strspn(at, "0123456789,."));
        const char *after = at + strlen(digits) + strspn(at + strlen(digits), " ");
        g_autofree char *name = g_strndup(after, strcspn(after, *digits ? " 0123456789" : " "));

        if (!read_coins(call, digits, name, counts))
            return NULL;
        at = after + strlen(name);
    }
    return amount_in_order(call, counts);
}

/* Where the rules have just one coin, a number alone can mean no other. */
static const char *with_only_coin(Call *call, const char *text)
{
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);

    if (known->len != 1 || !g_ascii_isdigit(*text) || text[strspn(text, "0123456789,")])
        return text;
    return call_format(call, "%s %s", text, (const char *)known->pdata[0]);
}

json_t *amount_parse(Call *call, const char *const *words)
{
    g_autofree char *joined = g_strjoinv(" ", (char **)words);
    g_autoptr(json_t) amount = read_amount(call, with_only_coin(call, joined));

    if (amount && json_object_size(amount) == 0)
        call_fail(call, ERROR_VALUE, "the amount must be more than nothing");
    return call_failed(call) ? NULL : g_steal_pointer(&amount);
}

bool text_worth(Call *call, const char *text, int64_t *worth)
{
    if (!text || !g_ascii_isdigit(*text) || call_failed(call))
        return false;
    g_autoptr(json_t) amount = read_amount(call, text);
    const char *coin;
    json_t *count;

    /* Reading it touches no store, so a failure can only mean that it is no amount. */
    if (!amount) {
        g_clear_error(&call->error);
        return false;
    }
    json_object_foreach (amount, coin, count)
        if (coin_worth(call, coin) == 0)
            return false;
    return amount_worth(call, amount, worth);
}
