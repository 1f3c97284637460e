/* What a character carries, and can. Loads are added up in light items, and rounded once. */
#include "pf2.h"

/* More than anything that is carried, and small enough to multiply by a count. */
enum { HEAVIEST_ITEM = 1000 };

/* Reads "2", "L" or "-" as a number of light items. False if the text is none of those. */
static bool read_bulk(CampaignCall *call, const char *text, int64_t *light)
{
    static const char *const negligible[] = {"", "-", "–", "—", NULL};
    int64_t bulk = 0;

    *light = campaign_same(text, "L") || campaign_same(text, "l");
    if (*light || campaign_among(text, negligible))
        return true;
    if (!host->to_number(call, text, &bulk) || bulk < 0 || bulk > HEAVIEST_ITEM)
        return false;
    *light = bulk * host->rule(call, "bulk.light_items");
    return true;
}

void need_bulk(CampaignCall *call, const char *item, const char *text)
{
    int64_t light;

    if (!read_bulk(call, text, &light))
        host->refuse(
            call,
            "'%s' is no Bulk for %s; give a whole number up to %d, L for light, or - for none",
            text, item, HEAVIEST_ITEM);
}

static int64_t bulk_of_items(CampaignCall *call, CampaignId who)
{
    int64_t per_bulk = host->rule(call, "bulk.light_items");
    int64_t on_hand = 0;
    int64_t in_backpack = 0;

    CAMPAIGN_EACH_ID (item, host->records(call, "item", who)) {
        const char *kept = host->get_text(call, *item, "kept");
        int64_t light;

        if (campaign_same(kept, "elsewhere") ||
            !read_bulk(call, host->get_text(call, *item, "bulk"), &light))
            continue;
        light *= bounded(call, *item, "count") / campaign_max(host->get(call, *item, "per"), 1);
        if (campaign_same(kept, "backpack"))
            in_backpack += light;
        else
            on_hand += light;
    }
    in_backpack -= host->rule(call, "bulk.free_in_backpack") * per_bulk;
    return (on_hand + campaign_max(in_backpack, 0)) / per_bulk;
}

static int64_t bulk_of_coins(CampaignCall *call, CampaignId who)
{
    int64_t coins = 0;

    CAMPAIGN_EACH_TEXT (coin, host->family(call, who, "coins"))
        coins += host->get(call, who, host->format(call, "coins.%s", *coin));
    return coins / host->rule(call, "bulk.coins");
}

static int64_t limit_from(CampaignCall *call, CampaignId who, const char *rule)
{
    const char *size = host->has(call, who, "size") ? host->get_text(call, who, "size") : "medium";
    int64_t limit = host->rule(call, rule) + bounded(call, who, "str") +
                    bounded(call, who, "bulk_bonus") + feat_bonus(call, who, "bulk");

    return campaign_max(limit, 0) *
           host->rule(call, host->format(call, "size.%s.bulk_percent", size)) / 100;
}

void bulk_derive(CampaignCall *call, CampaignId who)
{
    int64_t bulk = bulk_of_items(call, who) + bulk_of_coins(call, who);
    int64_t limit = limit_from(call, who, "bulk.encumbered_above");

    host->set(call, who, "bulk", bulk);
    host->set(call, who, "bulk_limit", limit);
    host->set(call, who, "bulk_max", limit_from(call, who, "bulk.most"));
    host->set(call, who, "encumbered", bulk > limit);
}

void tell_encumbrance(CampaignCall *call, CampaignId who)
{
    host->tell(call, "encumbered", "%s is %s (Bulk %s, of %" PRId64 " that can be carried freely)",
               host->name(call, who),
               host->get(call, who, "encumbered") ? "encumbered: clumsy 1, and 10 feet slower"
                                                  : "no longer encumbered",
               host->number_text(call, host->get(call, who, "bulk")),
               host->get(call, who, "bulk_limit"));
}

void bulk_todo(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "bulk") > host->get(call, who, "bulk_max"))
        host->todo(
            call, who,
            host->format(call, "item set %s ITEM kept=elsewhere", host->name_word(call, who)),
            "%s has %s Bulk, and can carry at most %" PRId64, host->name(call, who),
            host->number_text(call, host->get(call, who, "bulk")),
            host->get(call, who, "bulk_max"));
}
