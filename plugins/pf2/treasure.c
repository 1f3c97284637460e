/*
 * Treasure by level. A purse cannot tell a hoard from wages, a sale or a loan, so what the party
 * finds is given with `loot`, which keeps a record of each find for `treasure` to add up.
 */
#include "pf2.h"

enum { HIGHEST_ITEM = 30 };

/* What each character beyond four adds. */
enum { EXTRA_PERMANENT = 1, EXTRA_CONSUMABLES = 2 };

static CampaignId record_find(CampaignCall *call, const char *sort, int64_t worth, int64_t count)
{
    CampaignId find = host->create(call, "loot", 0, NULL);

    host->set(call, find, "party_level", party_level(call, party_of(call)));
    host->set_text(call, find, "sort", sort);
    host->set(call, find, "worth", worth * count);
    host->set(call, find, "item_level", host->arg(call, "level"));
    host->set(call, find, "count", count);
    return find;
}

void loot_coins(CampaignCall *call)
{
    CampaignId holder = host->arg(call, "character");
    const char *amount = "";

    CAMPAIGN_EACH_TEXT (word, host->arg_texts(call, "amount"))
        amount = host->joined(call, amount, " ", *word);

    int64_t worth = receive_coins(call, holder, amount);
    if (worth == 0)
        host->refuse(call, "the amount must be more than nothing");
    record_find(call, "currency", worth, 1);
    host->tell(call, "loot", "%s finds coins worth %s", host->name(call, holder),
               price_text(call, worth));
}

/* Items of one name are a stack, which has one Price and one level. */
static void need_alike(CampaignCall *call, CampaignId item, int64_t price, int64_t level)
{
    int64_t noted = noted_price(call, host->get_text(call, item, "price"));
    bool other_level = host->given(call, "level") && host->has(call, item, "level") &&
                       host->get(call, item, "level") != level;

    if (other_level || (noted >= 0 && noted != price))
        host->limit(call, "%s has %s of another %s already; give this one a name of its own",
                    host->name(call, host->get(call, item, "owner")), host->name(call, item),
                    other_level ? "level" : "Price");
}

void loot_item(CampaignCall *call)
{
    CampaignId holder = host->arg(call, "character");
    const char *name = host->arg_text(call, "item");
    int64_t price = read_price(call, host->arg_text(call, "price"));
    int64_t count = host->arg_within(call, "count", 1, 10000, 1);
    int64_t level = host->arg_within(call, "level", 0, HIGHEST_ITEM, 0);
    CampaignId item = host->create(call, "item", holder, name);
    const char *sort = host->given(call, "level") ? "permanent" : "currency";

    need_alike(call, item, price, level);
    host->add(call, item, "count", count);
    host->set_text(call, item, "price", price_text(call, price));
    if (host->given(call, "level"))
        host->set(call, item, "level", level);
    if (host->given(call, "bulk")) {
        need_bulk(call, name, host->arg_text(call, "bulk"));
        host->set_text(call, item, "bulk", host->arg_text(call, "bulk"));
    }

    CampaignId find =
        record_find(call, host->arg(call, "consumable") ? "consumable" : sort, price, count);
    /* The find is as secret as the command, but a stack that was there keeps its audience. */
    if (host->get(call, find, "secret") && !host->get(call, item, "secret"))
        host->refuse(call, "%s has %s in the open; give the secret one another name",
                     host->name(call, holder), host->name(call, item));
    host->tell(call, "loot", "%s finds %s%s, worth %s", host->name(call, holder),
               count > 1 ? host->format(call, "%s × ", host->number_text(call, count)) : "",
               host->name(call, item), price_text(call, price * count));
}

/* What the party found at one level. Items are counted by their own level. */
typedef struct {
    int64_t total;
    int64_t currency;
    int64_t permanent[HIGHEST_ITEM + 1];
    int64_t consumable[HIGHEST_ITEM + 1];
} Haul;

static Haul haul_at(CampaignCall *call, int64_t level)
{
    Haul haul = {0};

    CAMPAIGN_EACH_ID (find, host->records(call, "loot", 0)) {
        const char *sort = host->get_text(call, *find, "sort");
        int64_t *items = campaign_same(sort, "permanent") ? haul.permanent : haul.consumable;

        if (host->get(call, *find, "party_level") != level)
            continue;
        haul.total += host->get(call, *find, "worth");
        if (campaign_same(sort, "currency"))
            haul.currency += host->get(call, *find, "worth");
        else
            items[clamp(host->get(call, *find, "item_level"), 0, HIGHEST_ITEM)] +=
                host->get(call, *find, "count");
    }
    return haul;
}

static int64_t treasure_rule(CampaignCall *call, int64_t level, const char *column)
{
    return level_rule(call, "treasure", level, column) * coin_worth(call, "gp");
}

/*
 * What the table gives four characters: 2 items of the next level and 2 of this, and 2 consumables
 * of the last level too. At either end of the table, what is out of range moves to this level.
 */
static Haul expected_at(CampaignCall *call, int64_t level)
{
    int64_t next = campaign_min(level + 1, MAX_LEVEL);
    Haul haul = {.total = treasure_rule(call, level, "total"),
                 .currency = treasure_rule(call, level, "currency")};

    haul.permanent[level] = haul.consumable[level] = 2;
    haul.permanent[next] += 2;
    haul.consumable[next] += 2;
    if (level > 1)
        haul.consumable[level - 1] = 2;
    else
        haul.consumable[level] += 1;
    return haul;
}

static void compare_money(CampaignCall *call, const char *key, int64_t found, int64_t expected)
{
    host->say(call, "%s\t%s\t%s\t%s", host->label(call, key), price_text(call, found),
              price_text(call, expected), price_text(call, campaign_max(expected - found, 0)));
    host->open_map(call, key);
    host->put(call, "found_cp", found);
    host->put(call, "expected_cp", expected);
    host->close(call);
}

/* `extra` items of any level are due beyond those that the table lists. */
static void compare_items(CampaignCall *call, const char *key, const int64_t *found,
                          const int64_t *expected, int64_t extra)
{
    host->open_list(call, key);
    for (int level = HIGHEST_ITEM; level >= 0; level--) {
        if (found[level] == 0 && expected[level] == 0)
            continue;
        host->say(call, "%s, level %d\t%" PRId64 "\t%" PRId64 "\t%" PRId64, host->label(call, key),
                  level, found[level], expected[level],
                  campaign_max(expected[level] - found[level], 0));
        host->open_map(call, NULL);
        host->put(call, "level", level);
        host->put(call, "found", found[level]);
        host->put(call, "expected", expected[level]);
        host->close(call);
    }
    host->close(call);
    if (extra > 0)
        host->say(call, "%s, any level\t\t%" PRId64 " more\t", host->label(call, key), extra);
}

static void show_newcomer(CampaignCall *call, int64_t level)
{
    static const int items_below[] = {1, 2, 1, 2}; /* of 1 to 4 levels below their own */
    const char *items = "";

    for (int i = 0; i < 4 && level - i - 1 >= 1; i++)
        items =
            host->joined(call, items, ", ",
                         host->format(call, "%d of level %" PRId64, items_below[i], level - i - 1));
    host->open_map(call, "new_character");
    host->put(call, "lump_sum_cp", treasure_rule(call, level, "lump_sum"));
    host->put(call, "currency_cp", treasure_rule(call, level, "new_currency"));
    host->close(call);
    host->say(call, "A new character starts with %s%s",
              price_text(call, treasure_rule(call, level, "lump_sum")),
              *items ? host->format(call, ", or with %s and permanent items: %s",
                                    price_text(call, treasure_rule(call, level, "new_currency")),
                                    items)
                     : "");
}

void run_treasure(CampaignCall *call)
{
    const CampaignId *party = party_of(call);
    int64_t level = party_level(call, party);
    int64_t extra = campaign_max(count_of(party) - STANDARD_PARTY, 0);
    int64_t extra_currency = extra * treasure_rule(call, level, "extra_currency");
    Haul found = haul_at(call, level);
    Haul expected = expected_at(call, level);

    host->put(call, "party_level", level);
    host->put(call, "party_size", count_of(party));
    host->say(call, "Treasure at level %" PRId64 ", for a party of %" PRId64 "%s", level,
              count_of(party), count_of(party) < STANDARD_PARTY ? ", by the table for 4" : "");
    host->say(call, "\tFound\tTable\tStill due");
    compare_money(call, "total", found.total, expected.total + extra_currency);
    compare_money(call, "currency", found.currency, expected.currency + extra_currency);
    compare_items(call, "permanent", found.permanent, expected.permanent, extra * EXTRA_PERMANENT);
    compare_items(call, "consumable", found.consumable, expected.consumable,
                  extra * EXTRA_CONSUMABLES);
    show_newcomer(call, level);
    if (found.total == 0)
        host->say(call, "Only what `campaign loot` gives counts as found");
}
