/* Naming places of the body, and working out what a blow meets there. */
#include "plugins/song-of-swords/sheet/body.h"

#include <string.h>

const Place critical_hit = {"critical", ""};

bool is_critical(Place place)
{
    return campaign_same(place.location, critical_hit.location);
}

Place split_side(CampaignCall *call, const char *text)
{
    static const char *const sides[] = {"left", "right", NULL};
    Place place = {host->key(call, "%s", text), ""};

    for (const char *const *side = sides; *side != NULL && *place.side == '\0'; side++) {
        size_t length = strlen(*side);

        if (strncmp(place.location, *side, length) == 0 && place.location[length] == '_')
            place = (Place){place.location + length + 1, *side};
    }
    return place;
}

Place place_read(CampaignCall *call, const char *text)
{
    Place place = split_side(call, text);

    if (host->need_row(call, "location", place.location) && *place.side != '\0' &&
        !cell(call, "location", place.location, "paired"))
        host->refuse(call, "the %s has no left or right; leave the side out",
                     host->words(call, place.location));
    return place;
}

const char *place_name(CampaignCall *call, Place place)
{
    return host->joined(call, place.side, " ", host->words(call, place.location));
}

/* ---- Zones, and lists of places ---- */

DieTable zone_table(CampaignCall *call, const char *zone)
{
    return d10_table(call, host->key(call, "zone.%s.locations", zone));
}

bool is_only_zone(CampaignCall *call, const char *key)
{
    return campaign_among(key, host->rule_rows(call, "zone")) &&
           !campaign_among(key, host->rule_rows(call, "location"));
}

static bool word_includes(CampaignCall *call, const char *word, Place place)
{
    Place named = split_side(call, word);
    bool on_that_side = *named.side == '\0' || campaign_same(named.side, place.side);

    if (!is_only_zone(call, named.location) ||
        (*named.side != '\0' && !cell(call, "zone", named.location, "limb")))
        return campaign_same(place_read(call, word).location, place.location) && on_that_side;

    DieTable locations = zone_table(call, named.location);

    for (int face = 0; face < locations.sides; face++)
        if (campaign_same(locations.result[face], place.location))
            return on_that_side;
    return false;
}

bool list_includes(CampaignCall *call, const char *list, Place place)
{
    bool included = false;

    while (*list != '\0' && !host->failed(call)) {
        const char *word = next_key(call, &list);

        if (*word != '\0' && word_includes(call, word, place))
            included = true;
    }
    return included;
}

void list_check(CampaignCall *call, const char *list)
{
    list_includes(call, list, critical_hit);
}

/* ---- Protection ---- */

static int64_t armor_at(CampaignCall *call, CampaignId who, Place place)
{
    if (*place.side != '\0') {
        const char *one_side = host->key(call, "armor.%s_%s", place.side, place.location);

        if (host->has(call, who, one_side))
            return host->get(call, who, one_side);
    }
    return host->get(call, who, host->key(call, "armor.%s", place.location));
}

Protection protection_at(CampaignCall *call, CampaignId who, const Blow *blow, Place place)
{
    Protection met = {.armor = armor_at(call, who, place)};

    if (blow->meets_shield &&
        list_includes(call, host->get_text(call, who, "shield_covers"), place))
        met.shield = host->get(call, who, "shield_av");
    met.pierced = campaign_min(blow->ap, met.armor + met.shield);
    met.total = met.armor + met.shield - met.pierced;
    return met;
}

WoundScale wound_scale(CampaignCall *call)
{
    return (WoundScale){host->rule(call, "damage.per_level"), host->rule(call, "damage.max_level"),
                        host->rule(call, "graze.max_level")};
}

int64_t level_of_excess(WoundScale scale, int64_t excess, bool graze)
{
    int64_t level = campaign_min(campaign_max(0, excess) / scale.per_level, scale.max_level);

    return graze ? campaign_min(level, scale.graze_level) : level;
}

int64_t wound_level(CampaignCall *call, CampaignId who, const Blow *blow, Place place)
{
    return level_of_excess(wound_scale(call),
                           blow->excess - protection_at(call, who, blow, place).total, blow->graze);
}

void body_validate(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (worn, host->family(call, who, "armor"))
        place_read(call, *worn);
    list_check(call, host->get_text(call, who, "shield_covers"));
}

void body_todo(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "shield_av") > 0 &&
        *host->get_text(call, who, "shield_covers") == '\0')
        host->todo(call, who,
                   host->format(call, "set %s shield_covers=LOCATIONS", host->name_word(call, who)),
                   "%s's shield covers no location yet", host->name(call, who));
}
