#include "plugins/song-of-swords/sheet/body.h"

#include <stdlib.h>
#include <string.h>

const Place critical_hit = {"critical", ""};
const Cover no_cover = {"", ""};

/* What each face of a d10 gives, from face 1. */
typedef struct {
    const char *result[D10];
} DieTable;

bool is_critical(Place place)
{
    return campaign_same(place.location, critical_hit.location);
}

Place place_read(CampaignCall *call, const char *text)
{
    static const char *const sides[] = {"left", "right", NULL};
    Place place = {host->key(call, "%s", text), ""};

    for (const char *const *side = sides; *side != NULL && *place.side == '\0'; side++) {
        size_t length = strlen(*side);

        if (strncmp(place.location, *side, length) == 0 && place.location[length] == '_')
            place = (Place){place.location + length + 1, *side};
    }
    if (host->need_row(call, "location", place.location) && *place.side != '\0' &&
        !cell(call, "location", place.location, "paired"))
        host->refuse(call, "the %s has no left or right; leave the side out",
                     host->words(call, place.location));
    return place;
}

const char *place_name(CampaignCall *call, Place place)
{
    return host->format(call, "%s%s%s", place.side, *place.side != '\0' ? " " : "",
                        host->words(call, place.location));
}

/* ---- The hit tables ---- */

/* Reads a rule such as "1-3 neck, 4-7 face, 8-10 upper head". */
static DieTable read_table(CampaignCall *call, const char *rule)
{
    const char *text = host->rule_text(call, rule);
    DieTable table;
    long filled = 0;

    for (int face = 0; face < D10; face++)
        table.result[face] = "";
    while (*text != '\0') {
        char *rest;
        long first = strtol(text, &rest, 10);
        long last = *rest == '-' ? strtol(rest + 1, &rest, 10) : first;
        size_t length = strcspn(rest, ",");

        if (first != filled + 1 || last < first || last > D10)
            break;
        while (filled < last)
            table.result[filled++] = host->key(call, "%.*s", (int)length, rest);
        text = rest + length + (rest[length] == ',');
    }
    if (filled < D10 || *text != '\0')
        host->refuse(call,
                     "%s does not give each face of a d10 once and in order; write it like "
                     "\"1-3 neck, 4-7 face, 8-10 upper head\"",
                     rule);
    return table;
}

static DieTable zone_table(CampaignCall *call, const char *zone)
{
    return read_table(call, host->key(call, "zone.%s.locations", zone));
}

static bool has_side(CampaignCall *call, const char *zone, const char *location)
{
    return cell(call, "zone", zone, "limb") || (host->rule(call, "hit.side_for_any_pair") &&
                                                cell(call, "location", location, "paired"));
}

/* Whether a word of a list takes in a place. A zone that is no location, such as "head", stands
 * for all of its locations. */
static bool word_includes(CampaignCall *call, const char *word, Place place)
{
    if (campaign_among(word, host->rule_rows(call, "zone")) &&
        !campaign_among(word, host->rule_rows(call, "location"))) {
        DieTable locations = zone_table(call, word);

        for (int face = 0; face < D10; face++)
            if (campaign_same(locations.result[face], place.location))
                return true;
        return false;
    }

    Place named = place_read(call, word);

    return campaign_same(named.location, place.location) &&
           (*named.side == '\0' || campaign_same(named.side, place.side));
}

/* Reads the whole list, so that a wrong word anywhere in it is refused. */
static bool list_includes(CampaignCall *call, const char *list, Place place)
{
    bool included = false;

    while (*list != '\0' && !host->failed(call)) {
        size_t length = strcspn(list, ",");
        const char *word = host->key(call, "%.*s", (int)length, list);

        if (*word != '\0' && word_includes(call, word, place))
            included = true;
        list += length + (list[length] == ',');
    }
    return included;
}

static void check_list(CampaignCall *call, const char *list)
{
    list_includes(call, list, critical_hit);
}

bool is_exposed(CampaignCall *call, const Cover *cover, Place place)
{
    bool covered = list_includes(call, cover->covered, place);
    bool exposed = *cover->exposed == '\0' || list_includes(call, cover->exposed, place);

    return exposed && !covered;
}

static const char *roll_on(CampaignCall *call, DieTable table, const char *purpose)
{
    int64_t face = host->roll(call, 1, D10, purpose, NULL);

    return table.result[campaign_max(face, 1) - 1];
}

static Place roll_once(CampaignCall *call)
{
    const char *zone = roll_on(call, read_table(call, "hit.zones"), "the zone");

    if (campaign_same(zone, critical_hit.location) || host->failed(call))
        return critical_hit;

    const char *location = roll_on(call, zone_table(call, zone), "the location");

    if (!has_side(call, zone, location))
        return (Place){location, ""};

    bool left = host->roll(call, 1, D10, "the side", NULL) <= host->rule(call, "hit.left_up_to");

    return (Place){location, left ? "left" : "right"};
}

Place place_roll(CampaignCall *call, const Cover *cover)
{
    Place place = roll_once(call);

    while (!is_critical(place) && !is_exposed(call, cover, place))
        place = roll_once(call);
    return place;
}

/* Adds the exposed places of one face of the zone die, whose weights come to 100 without cover. */
static int list_zone(CampaignCall *call, const Cover *cover, const char *zone, Landing *landings)
{
    DieTable locations = zone_table(call, zone);
    int64_t left = host->rule(call, "hit.left_up_to");
    int count = 0;

    for (int face = 0; face < D10; face++) {
        const char *location = locations.result[face];
        bool sided = has_side(call, zone, location);
        const Landing ways[] = {
            {{location, sided ? "left" : ""}, left},
            {{location, sided ? "right" : ""}, D10 - left},
        };

        for (int way = 0; way < 2; way++)
            if (ways[way].weight > 0 && is_exposed(call, cover, ways[way].place))
                landings[count++] = ways[way];
    }
    return count;
}

int list_landings(CampaignCall *call, const Cover *cover, Landing landings[MAX_LANDINGS])
{
    DieTable zones = read_table(call, "hit.zones");
    int criticals = 0;
    int count = 0;

    for (int face = 0; face < D10 && !host->failed(call); face++) {
        if (campaign_same(zones.result[face], critical_hit.location)) {
            landings[count++] = (Landing){critical_hit, (int64_t)D10 * D10};
            criticals++;
        } else {
            count += list_zone(call, cover, zones.result[face], landings + count);
        }
    }
    return count > criticals || criticals == D10 ? count : 0;
}

void body_check_rules(CampaignCall *call)
{
    DieTable zones = read_table(call, "hit.zones");

    for (int face = 0; face < D10; face++)
        if (!campaign_same(zones.result[face], critical_hit.location))
            host->need_row(call, "zone", zones.result[face]);
    CAMPAIGN_EACH_TEXT (zone, host->rule_rows(call, "zone")) {
        DieTable locations = zone_table(call, *zone);

        for (int face = 0; face < D10; face++)
            host->need_row(call, "location", locations.result[face]);
    }
    CAMPAIGN_EACH_TEXT (kind, host->rule_rows(call, "cover"))
        check_list(call, host->rule_text(call, host->key(call, "cover.%s.hides", *kind)));
}

/* ---- Protection ---- */

int64_t armor_at(CampaignCall *call, CampaignId who, Place place)
{
    if (*place.side != '\0') {
        const char *one_side = host->key(call, "armor.%s_%s", place.side, place.location);

        if (host->has(call, who, one_side))
            return host->get(call, who, one_side);
    }
    return host->get(call, who, host->key(call, "armor.%s", place.location));
}

int64_t shield_at(CampaignCall *call, CampaignId who, Place place, bool meets_shield)
{
    if (!meets_shield || !list_includes(call, host->get_text(call, who, "shield_covers"), place))
        return 0;
    return host->get(call, who, "shield_av");
}

int64_t level_of_excess(CampaignCall *call, int64_t excess, bool graze)
{
    int64_t level = campaign_min(campaign_max(0, excess) / host->rule(call, "damage.per_level"),
                                 host->rule(call, "damage.max_level"));

    return graze ? campaign_min(level, host->rule(call, "graze.max_level")) : level;
}

int64_t wound_level(CampaignCall *call, CampaignId who, const Blow *blow, Place place)
{
    int64_t stopped = armor_at(call, who, place) + shield_at(call, who, place, blow->meets_shield);

    return level_of_excess(call, blow->excess - stopped, blow->graze);
}

void body_validate(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (worn, host->family(call, who, "armor"))
        place_read(call, *worn);
    check_list(call, host->get_text(call, who, "shield_covers"));
}

void body_todo(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "shield_av") > 0 &&
        *host->get_text(call, who, "shield_covers") == '\0')
        host->todo(call, who,
                   host->format(call, "set %s shield_covers=LOCATIONS", host->name_word(call, who)),
                   "%s's shield covers no location yet", host->name(call, who));
}
