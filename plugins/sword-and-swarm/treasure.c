/* `treasure`: recovered gold is the source of XP, and is shared out by the head. */
#include "swarm.h"

/* The host's limit for any number. */
#define MOST_GOLD INT64_C(1000000000000000)

/* The treasure's gold in a find such as "silver cup=40" or "wand=300:magical". */
static int64_t appraise_find(CampaignCall *call, const char *find)
{
    const char *equals = strrchr(find, '=');
    const char *worth = equals ? equals + 1 : "";
    int length = (int)strcspn(worth, ":");
    const char *mark = worth[length] ? worth + length + 1 : "";
    int64_t gold = 0;

    if (!host->to_number(call, host->format(call, "%.*s", length, worth), &gold) || gold < 0 ||
        (*mark && !campaign_same(mark, "magical") && !campaign_same(mark, "useful"))) {
        host->refuse(call,
                     "the find '%s' cannot be read; write NAME=GOLD, with :magical or "
                     ":useful after one that is no treasure",
                     find);
        return 0;
    }
    if (*mark)
        host->say(call, "Left out as %s: %.*s", mark, (int)(equals - find), find);
    return *mark ? 0 : gold;
}

static int64_t recovered_gold(CampaignCall *call)
{
    int64_t gold = host->arg(call, "gold");

    if (gold < 0)
        host->refuse(call, "treasure cannot be below 0; use `campaign xp award` to take XP back");
    for (const char *const *find = host->arg_texts(call, "find"); *find && gold <= MOST_GOLD;
         find++)
        gold += appraise_find(call, *find);
    if (gold > MOST_GOLD)
        host->refuse(call, "the treasure comes to more than 10^15 gold pieces; check the finds");
    return gold;
}

static int64_t count_heads(CampaignCall *call, const CampaignId *group)
{
    bool retainers_count = host->rule(call, "treasure.retainers_count");
    int64_t heads = 0;
    int64_t all = 0;

    CAMPAIGN_EACH_ID (who, group) {
        heads += retainers_count || !host->get(call, *who, "retainer");
        all++;
    }
    return heads > 0 ? heads : campaign_max(all, 1);
}

static int64_t share_of(CampaignCall *call, int64_t xp, int64_t parts)
{
    return xp / parts + (xp % parts > 0 && host->rule(call, "treasure.rounds_up"));
}

void run_treasure(CampaignCall *call)
{
    const CampaignId *group = host->arg_ids(call, "characters");
    int64_t gold = recovered_gold(call);
    int64_t heads = count_heads(call, group);
    int64_t share = share_of(call, gold * host->rule(call, "treasure.xp_per_gold"), heads);
    int64_t retainer_share = share_of(call, share, host->rule(call, "treasure.retainer_divisor"));
    const char *why = host->format(call, "%s gp of treasure", host->number_text(call, gold));

    CAMPAIGN_EACH_ID (who, group) {
        bool retainer = host->get(call, *who, "retainer");
        int64_t xp = retainer ? retainer_share : share;

        /* The line avoids name(), which would make the next character's award mention this one. */
        if (xp > 0)
            host->award(call, *who, xp,
                        retainer ? host->format(call, "%s, as a retainer", why) : why);
        else
            host->say(call, "%s's share of %s comes to no XP", host->get_text(call, *who, "name"),
                      why);
    }
    host->put(call, "gold", gold);
    host->put(call, "share", share);
    host->put(call, "retainer_share", retainer_share);
}
