/* Prices and purses. A price is a number of copper pieces, and is named in gp, sp and cp. */
#include "pf2.h"

/* Far above the dearest item, and small enough to be multiplied by a count and added up. */
#define HIGHEST_PRICE INT64_C(1000000000)

/* The coins that prices are named in, largest first. */
static const char *const everyday_coins[] = {"gp", "sp", "cp", NULL};

int64_t coin_worth(CampaignCall *call, const char *coin)
{
    return campaign_max(host->rule(call, host->format(call, "coin.%s", coin)), 1);
}

/* How many of an everyday coin a sum has, when it is paid in the fewest coins. */
static int64_t coins_in(CampaignCall *call, int64_t copper, const char *const *coin)
{
    for (const char *const *larger = everyday_coins; larger < coin; larger++)
        copper %= coin_worth(call, *larger);
    return copper / coin_worth(call, *coin);
}

const char *price_text(CampaignCall *call, int64_t copper)
{
    const char *text = "";

    CAMPAIGN_EACH_TEXT (coin, everyday_coins) {
        int64_t count = coins_in(call, copper, coin);

        if (count > 0)
            text = host->joined(call, text, " ",
                                host->format(call, "%s %s", host->number_text(call, count), *coin));
    }
    return *text ? text : "nothing";
}

/* One kind of coin in a typed amount. "2.5gp" is 2 gp, and 50 copper in smaller coins. */
typedef struct {
    int64_t count;
    const char *coin;
    int64_t fraction;
} Pile;

/* The copper in the digits after a decimal point; -1 if no coins make that up. */
static int64_t fraction_of(int64_t worth, const char *digits, size_t length)
{
    int64_t copper = 0;

    while (length-- > 0) {
        copper += (digits[length] - '0') * worth;
        if (copper % 10 != 0)
            return -1;
        copper /= 10;
    }
    return copper;
}

/* Reads the pile at *at, and moves past it. False if there is none. */
static bool read_pile(CampaignCall *call, const char **at, Pile *pile)
{
    const char *digits = *at + strspn(*at, " ");
    int length = (int)strspn(digits, "0123456789,");
    const char *decimals = digits + length + (digits[length] == '.');
    size_t places = strspn(decimals, "0123456789");
    const char *name = decimals + places + strspn(decimals + places, " ");
    int name_length = (int)strcspn(name, " ,0123456789");

    pile->coin = name_length > 0 ? host->key(call, "%.*s", name_length, name) : "gp";
    *at = name + name_length + strspn(name + name_length, " ,");
    if (!host->to_number(call, host->format(call, "%.*s", length, digits), &pile->count) ||
        pile->count > HIGHEST_PRICE || (name_length == 0 && **at) ||
        !campaign_among(pile->coin, host->rule_rows(call, "coin")))
        return false;
    pile->fraction = fraction_of(coin_worth(call, pile->coin), decimals, places);
    return pile->fraction >= 0;
}

/* The worth of the coins that a text names, or -1 if it is no such text. They are added to
 * `holder`'s purse unless that is 0. */
static int64_t count_coins(CampaignCall *call, const char *text, CampaignId holder)
{
    int64_t copper = 0;

    do {
        Pile pile;

        if (!read_pile(call, &text, &pile))
            return -1;
        copper += pile.count * coin_worth(call, pile.coin) + pile.fraction;
        if (copper > HIGHEST_PRICE)
            return -1;
        if (holder) {
            host->add(call, holder, host->format(call, "coins.%s", pile.coin), pile.count);
            receive_copper(call, holder, pile.fraction, 0);
        }
    } while (*text);
    return copper;
}

int64_t noted_price(CampaignCall *call, const char *text)
{
    return count_coins(call, text, 0);
}

int64_t read_price(CampaignCall *call, const char *text)
{
    int64_t copper = noted_price(call, text);

    if (copper < 0)
        host->refuse(call, "'%s' is no amount of coins; write one like 65gp or '6gp 5sp', up to %s",
                     text, price_text(call, HIGHEST_PRICE));
    return campaign_max(copper, 0);
}

int64_t receive_coins(CampaignCall *call, CampaignId holder, const char *text)
{
    return read_price(call, text) > 0 ? count_coins(call, text, holder) : 0;
}

bool pay_copper(CampaignCall *call, CampaignId who, int64_t copper)
{
    const char *const *coin = everyday_coins;

    while (coin[1] && copper % coin_worth(call, *coin) != 0)
        coin++;

    const char *pile = host->format(call, "coins.%s", *coin);
    int64_t before = host->get(call, who, pile);
    if (!host->pay(call, who, copper / coin_worth(call, *coin), *coin))
        return false;

    /* The core gives all of the change in that one coin, which nobody here has asked for. */
    int64_t change = host->get(call, who, pile) - before;
    if (change > 0) {
        host->add(call, who, pile, -change);
        receive_copper(call, who, change * coin_worth(call, *coin), 0);
    }
    return true;
}

void receive_copper(CampaignCall *call, CampaignId who, int64_t copper, int64_t so_far)
{
    CAMPAIGN_EACH_TEXT (coin, everyday_coins)
        if (host->get(call, who, host->format(call, "coins.%s", *coin)) <
            coins_in(call, so_far, coin) - coins_in(call, so_far + copper, coin))
            so_far = 0;
    CAMPAIGN_EACH_TEXT (coin, everyday_coins) {
        int64_t change = coins_in(call, so_far + copper, coin) - coins_in(call, so_far, coin);

        if (change != 0)
            host->add(call, who, host->format(call, "coins.%s", *coin), change);
    }
}
