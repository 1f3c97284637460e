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

/* Reads the count and the coin at *at, and moves past them. False if they are not there. */
static bool read_pile(CampaignCall *call, const char **at, int64_t *count, const char **coin)
{
    const char *digits = *at + strspn(*at, " ");
    int length = (int)strspn(digits, "0123456789,");
    const char *name = digits + length + strspn(digits + length, " ");
    int name_length = (int)strcspn(name, " ,0123456789");

    *coin = name_length > 0 ? host->key(call, "%.*s", name_length, name) : "gp";
    *at = name + name_length + strspn(name + name_length, " ,");
    return host->to_number(call, host->format(call, "%.*s", length, digits), count) &&
           *count <= HIGHEST_PRICE && (name_length > 0 || !**at) &&
           campaign_among(*coin, host->rule_rows(call, "coin"));
}

/* The worth of the coins that a text names. They are added to `holder`'s purse unless that is 0. */
static int64_t count_coins(CampaignCall *call, const char *text, CampaignId holder)
{
    const char *at = text;
    int64_t copper = 0;

    do {
        const char *coin;
        int64_t count;

        if (!read_pile(call, &at, &count, &coin) ||
            copper + count * coin_worth(call, coin) > HIGHEST_PRICE) {
            host->refuse(call,
                         "'%s' is no price; write whole coins, as in 65gp or '6gp 5sp', up to %s",
                         text, price_text(call, HIGHEST_PRICE));
            return 0;
        }
        copper += count * coin_worth(call, coin);
        if (holder)
            host->add(call, holder, host->format(call, "coins.%s", coin), count);
    } while (*at);
    return copper;
}

int64_t read_price(CampaignCall *call, const char *text)
{
    return count_coins(call, text, 0);
}

int64_t receive_coins(CampaignCall *call, CampaignId holder, const char *text)
{
    return count_coins(call, text, holder);
}

bool pay_copper(CampaignCall *call, CampaignId who, int64_t copper)
{
    const char *const *coin = everyday_coins;

    while (coin[1] && copper % coin_worth(call, *coin) != 0)
        coin++;
    return host->pay(call, who, copper / coin_worth(call, *coin), *coin);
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
