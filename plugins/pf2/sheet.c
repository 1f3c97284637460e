/* What every chapter asks of a sheet, and how a name in a book becomes one of its keys. */
#include "pf2.h"

#include <ctype.h>

/* Above every declared range, and small enough for three such numbers to be multiplied. */
enum { LARGEST_FACTOR = 1000000 };

const char *const attributes[] = {"str", "dex", "con", "int", "wis", "cha", NULL};
const char *const defences[] = {"perception", "fortitude", "reflex", "will", NULL};

int64_t clamp(int64_t number, int64_t least, int64_t most)
{
    return campaign_min(campaign_max(number, least), most);
}

int64_t bounded(CampaignCall *call, CampaignId record, const char *key)
{
    return clamp(host->get(call, record, key), -LARGEST_FACTOR, LARGEST_FACTOR);
}

int64_t level_of(CampaignCall *call, CampaignId who)
{
    return campaign_max(bounded(call, who, "level"), 1);
}

bool is_active(CampaignCall *call, CampaignId who)
{
    return campaign_same(host->get_text(call, who, "status"), "active");
}

bool has_feat(CampaignCall *call, CampaignId who, const char *feat)
{
    return host->get(call, who, host->format(call, "feat.%s", feat));
}

int64_t feat_bonus(CampaignCall *call, CampaignId who, const char *column)
{
    int64_t sum = 0;

    CAMPAIGN_EACH_TEXT (feat, host->rule_rows(call, "feat")) {
        int64_t bonus = host->rule(call, host->format(call, "feat.%s.%s", *feat, column));

        if (bonus != 0 && has_feat(call, who, *feat))
            sum += bonus;
    }
    return sum;
}

int64_t level_rule(CampaignCall *call, const char *table, int64_t level, const char *column)
{
    return host->rule(call, host->format(call, "%s.%" PRId64 ".%s", table, level, column));
}

CampaignTime own_time(CampaignCall *call, CampaignId who)
{
    if (!host->has(call, who, "away_until"))
        return host->now(call);
    return campaign_max(host->now(call), host->get(call, who, "away_until"));
}

/* Whether the character at `at` is one that a key cannot hold, and so only parts words. */
static bool parts_words(const char *at)
{
    /* How UTF-8 begins Latin-1's signs, ×, the general punctuation and symbols, East Asian
     * punctuation, full-width brackets and colons, and emoji. */
    static const char *const signs[] = {"\xC2", "×",  "\xE2",     "\xE3\x80", "（",
                                        "）",   "：", "\xEF\xB8", "\xF0\x9F", NULL};

    CAMPAIGN_EACH_TEXT (sign, signs)
        if (campaign_starts_with(at, *sign))
            return true;
    return (unsigned char)*at < 0x80 && !isalnum((unsigned char)*at) && *at != '\'';
}

const char *slug(CampaignCall *call, const char *name)
{
    char *plain = host->allocate(call, strlen(name) + 1, 1);
    char *end = plain;
    bool keeping = false;

    for (const char *at = name; *at; at++) {
        bool begins_character = ((unsigned char)*at & 0xC0) != 0x80;

        if (begins_character)
            keeping = !parts_words(at);
        if (keeping)
            *end++ = *at;
        else if (begins_character)
            *end++ = campaign_starts_with(at, "’") ? '\'' : ' ';
    }
    return host->key(call, "%s", plain);
}
