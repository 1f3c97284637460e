/* A character: the attributes, their damage, and Star. */
#include "swarm.h"

static const char *const primary_attributes[] = {"mallet", "key", "runes", "coronet", NULL};
const char *const attributes[] = {"mallet", "key", "runes", "coronet", "boots", "shield", NULL};

bool names_attribute(const char *key)
{
    return campaign_among(key, attributes);
}

bool need_primary(CampaignCall *call, const char *attribute)
{
    if (!campaign_among(attribute, primary_attributes))
        host->refuse(call, "'%s' is no primary attribute; name mallet, key, runes or coronet",
                     attribute);
    return campaign_among(attribute, primary_attributes);
}

const char *star_text(CampaignCall *call, CampaignId who)
{
    return host->format(call, "%" PRId64 "/%" PRId64, host->get(call, who, "star"),
                        host->get(call, who, "star_max"));
}

void raise_full_star(CampaignCall *call, CampaignId who, int64_t amount)
{
    host->add(call, who, "star_max", amount);
    if (host->rule(call, "levels.star_fills"))
        host->add(call, who, "star", amount);
}

/* Whether as many attributes have this score as the usual spread has of it. */
static bool fits_spread(CampaignCall *call, CampaignId who, int64_t score)
{
    int surplus = 0;

    CAMPAIGN_EACH_TEXT (attribute, primary_attributes)
        surplus += host->get(call, who, *attribute) == score;
    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "spread"))
        surplus -= host->rule(call, host->key(call, "spread.%s", *row)) == score;
    return surplus == 0;
}

static void note_unusual_spread(CampaignCall *call, CampaignId who)
{
    const char *scores = "";
    bool usual = true;

    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "spread")) {
        int64_t score = host->rule(call, host->key(call, "spread.%s", *row));

        usual = usual && fits_spread(call, who, score);
        scores = host->joined(call, scores, ", ", host->number_text(call, score));
    }
    if (!usual)
        host->say(call,
                  "A new character usually shares out %s among Mallet, Key, Runes and Coronet",
                  scores);
}

static void start_with(CampaignCall *call, CampaignId who, const char *key, int64_t value)
{
    if (!host->has(call, who, key))
        host->set(call, who, key, value);
}

void create_character(CampaignCall *call, CampaignId who)
{
    int64_t xp;

    start_with(call, who, "boots", host->rule(call, "start.boots"));
    start_with(call, who, "shield", host->rule(call, "start.shield"));
    start_with(call, who, "level", host->rule(call, "start.level"));
    xp = xp_for_level(call, host->get(call, who, "level"));
    if (xp > 0)
        start_with(call, who, "xp", xp);
    host->set(call, who, "original_star", host->get(call, who, "star_max"));
    start_with_languages(call, who);
    if (host->get(call, who, "npc"))
        return;
    note_unusual_spread(call, who);
    note_starting_levels(call, who);
}

static bool bloodied_at(CampaignCall *call, CampaignId who, int64_t star)
{
    const char *whole =
        host->rule_is(call, "bloodied.of", "original") ? "original_star" : "star_max";

    return star * 100 <= host->get(call, who, whole) * host->rule(call, "bloodied.percent");
}

int64_t after_damage(CampaignCall *call, CampaignId who, const char *attribute)
{
    return host->get(call, who, attribute) -
           host->get(call, who, host->key(call, "damaged.%s", attribute));
}

void derive_character(CampaignCall *call, CampaignId who)
{
    int64_t star = host->get(call, who, "star");

    CAMPAIGN_EACH_TEXT (attribute, primary_attributes)
        host->set(call, who, host->key(call, "effective.%s", *attribute),
                  after_damage(call, who, *attribute));
    host->set(call, who, "bloodied", bloodied_at(call, who, star));
    host->set(call, who, "defeated", star <= 0);
    derive_load(call, who);
    derive_levels(call, who);
}

void validate_character(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (attribute, attributes) {
        if (after_damage(call, who, *attribute) < 0)
            host->refuse(call, "%s has only %" PRId64 " %s to lose; keep damaged.%s within that",
                         host->name(call, who), host->get(call, who, *attribute),
                         host->label(call, *attribute), *attribute);
    }
    validate_ranks(call, who);
    validate_xp(call, who);
}

void note_lost_star(CampaignCall *call, CampaignId who, int64_t before)
{
    int64_t star = host->get(call, who, "star");

    if (star <= 0 && before > 0)
        host->say(call, "%s is defeated", host->name(call, who));
    else if (bloodied_at(call, who, star) && !bloodied_at(call, who, before))
        host->say(call, "%s is bloodied, and regains Star only by a bed rest",
                  host->name(call, who));
}

void list_dying(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "star") < 0)
        host->todo(call, who, command_for(call, "character kill", who, ""),
                   "%s is below 0 Star (%s): death is the game master's call",
                   host->name(call, who), star_text(call, who));
}
