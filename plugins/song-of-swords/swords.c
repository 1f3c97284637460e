/* Small conveniences over the host, for reading rules and showing arithmetic. */
#include "plugins/song-of-swords/swords.h"

#include <inttypes.h>

const char *key_arg(CampaignCall *call, const char *param)
{
    return host->key(call, "%s", host->arg_text(call, param));
}

const char *next_key(CampaignCall *call, const char **list)
{
    const char *member = *list;
    size_t length = strcspn(member, ",");

    *list += length + (member[length] == ',');
    return host->key(call, "%.*s", (int)length, member);
}

void put_if_any(CampaignCall *call, const char *key, const char *text)
{
    host->put_text(call, key, *text != '\0' ? text : NULL);
}

int64_t cell(CampaignCall *call, const char *table, const char *row, const char *column)
{
    return host->rule(call, host->format(call, "%s.%s.%s", table, row, column));
}

bool has_cell(CampaignCall *call, const char *table, const char *row, const char *column)
{
    return host->has_rule(call, host->format(call, "%s.%s.%s", table, row, column));
}

int64_t share(CampaignCall *call, int64_t amount, const char *rule)
{
    return amount * host->rule(call, rule) / 100;
}

int64_t count_ids(const CampaignId *ids)
{
    int64_t count = 0;

    while (ids[count] != 0)
        count++;
    return count;
}

CampaignId owner_of(CampaignCall *call, CampaignId record)
{
    return host->get(call, record, "owner");
}

bool is_active(CampaignCall *call, CampaignId character)
{
    return campaign_same(host->get_text(call, character, "status"), "active");
}

Sum sum_of(CampaignCall *call, int64_t amount, const char *what)
{
    return (Sum){amount, host->format(call, "%" PRId64 " %s", amount, what)};
}

void sum_add(CampaignCall *call, Sum *sum, int64_t amount, const char *what)
{
    if (amount == 0)
        return;
    sum->total += amount;
    sum->working = host->format(call, "%s %c %" PRId64 " %s", sum->working, amount < 0 ? '-' : '+',
                                amount < 0 ? -amount : amount, what);
}

int64_t roll_successes(CampaignCall *call, int64_t pool, int64_t tn, const char *purpose)
{
    int faces[MAX_POOL] = {0};
    int64_t successes = 0;

    if (pool > MAX_POOL)
        host->refuse(call, "a pool of %s dice is past the limit; roll 1,000 at most",
                     host->number_text(call, pool));
    if (pool <= 0 || pool > MAX_POOL)
        return 0;
    host->roll(call, pool, D10, purpose, faces);
    for (int64_t die = 0; die < pool; die++)
        successes += faces[die] >= tn;
    return successes;
}
