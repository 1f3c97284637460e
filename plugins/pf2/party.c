/* Who the party is, and its level, which encounters, awards and treasure are measured by. */
#include "pf2.h"

int64_t count_of(const CampaignId *records)
{
    int64_t count = 0;

    while (records[count])
        count++;
    return count;
}

const CampaignId *party_of(CampaignCall *call)
{
    if (host->given(call, "characters"))
        return host->arg_ids(call, "characters");

    const CampaignId *active = host->characters(call, CAMPAIGN_WORLD);
    CampaignId *party = host->allocate(call, (size_t)count_of(active) + 1, sizeof *party);
    size_t size = 0;

    CAMPAIGN_EACH_ID (who, active)
        if (!host->get(call, *who, "npc"))
            party[size++] = *who;
    if (size == 0)
        host->refuse(call, "the party has nobody in it; begin with `campaign character add`");
    return party;
}

/* A secret member counts only in a party of secret members, or awards would show that they exist.
 */
static const CampaignId *known_members(CampaignCall *call, const CampaignId *party)
{
    CampaignId *known = host->allocate(call, (size_t)count_of(party) + 1, sizeof *known);
    size_t size = 0;

    CAMPAIGN_EACH_ID (who, party)
        if (!host->get(call, *who, "secret"))
            known[size++] = *who;
    return size > 0 ? known : party;
}

int64_t party_level(CampaignCall *call, const CampaignId *party)
{
    const CampaignId *members = known_members(call, party);
    int64_t size = campaign_max(count_of(members), 1);
    int64_t highest = 1;
    int64_t sum = 0;

    CAMPAIGN_EACH_ID (who, members) {
        highest = campaign_max(highest, level_of(call, *who));
        sum += level_of(call, *who);
    }

    int64_t level =
        host->rule_is(call, "party_level", "highest") ? highest : (sum + size / 2) / size;
    return host->arg_within(call, "party_level", 1, MAX_LEVEL, clamp(level, 1, MAX_LEVEL));
}
