/* The hit tables, and what cover does to them. */
#include "plugins/song-of-swords/shooting/landing.h"

#include <string.h>

const Exposure in_the_open = {"", "", "", ""};

/* What one face of the first die gives: a zone, whose d10 then gives the location, or a place. */
typedef struct {
    const char *zone; /* "" where `place` has the location */
    Place place;      /* its side is "" unless the table fixes it */
} Spot;

static const char *cover_text(CampaignCall *call, const char *cover, const char *column)
{
    return host->rule_text(call, host->format(call, "cover.%s.%s", cover, column));
}

Exposure exposure_behind(CampaignCall *call, const char *cover)
{
    Exposure exposure = in_the_open;

    exposure.table = cover_text(call, cover, "table");
    if (*exposure.table == '\0') {
        exposure.covered = cover_text(call, cover, "hides");
        exposure.covered_zones = cover_text(call, cover, "hides_zones");
    }
    return exposure;
}

static DieTable first_table(CampaignCall *call, const Exposure *exposure)
{
    return *exposure->table != '\0' ? die_table_read(call, exposure->table, "the hit table")
                                    : d10_table(call, "hit.zones");
}

/*
 * The game's table names zones. A game master's names places, and zones where no location has that
 * name ("head") or the word says so ("chest zone").
 */
static Spot read_spot(CampaignCall *call, const Exposure *exposure, const char *word)
{
    static const char suffix[] = "_zone";

    if (campaign_same(word, critical_hit.location))
        return (Spot){"", critical_hit};
    if (*exposure->table == '\0')
        return (Spot){word, {"", ""}};

    Place named = split_side(call, word);
    const char *zone = named.location;
    const char *last_word = strrchr(zone, '_');

    if (last_word != NULL && campaign_same(last_word, suffix))
        zone = host->format(call, "%.*s", (int)(last_word - zone), zone);
    else if (!is_only_zone(call, zone))
        return (Spot){"", place_read(call, word)};
    if (host->need_row(call, "zone", zone) && *named.side != '\0' &&
        !cell(call, "zone", zone, "limb"))
        host->refuse(call, "the %s has no left or right; leave the side out",
                     host->words(call, zone));
    return (Spot){zone, {"", named.side}};
}

Exposure exposure_of_zone(CampaignCall *call, const char *zone)
{
    Exposure exposure = in_the_open;

    host->need_row(call, "zone", split_side(call, zone).location);
    exposure.table = host->format(call, "1 %s zone", zone);
    /* A side that the zone lacks is refused now, since a miss would never read the table. */
    read_spot(call, &exposure, host->key(call, "%s zone", zone));
    return exposure;
}

static bool has_side(CampaignCall *call, Spot spot, const char *location)
{
    bool paired = cell(call, "location", location, "paired");

    if (*spot.zone == '\0')
        return paired;
    return cell(call, "zone", spot.zone, "limb") ||
           (paired && host->rule(call, "hit.side_for_any_pair"));
}

/* Reads the whole list, so that a wrong word anywhere in it is refused. */
static bool hides_zone(CampaignCall *call, const Exposure *exposure, const char *zone)
{
    bool hidden = false;

    for (const char *list = exposure->covered_zones; *list != '\0';) {
        const char *named = next_key(call, &list);

        if (*named != '\0' && host->need_row(call, "zone", named) && campaign_same(named, zone))
            hidden = true;
    }
    return hidden;
}

static bool hides_place(CampaignCall *call, const Exposure *exposure, Place place)
{
    bool covered = list_includes(call, exposure->covered, place);
    bool exposed = *exposure->exposed == '\0' || list_includes(call, exposure->exposed, place);

    return covered || !exposed;
}

/* ---- Rolling ---- */

static Place roll_within(CampaignCall *call, Spot spot)
{
    Place place = spot.place;

    if (*spot.zone != '\0') {
        DieTable locations = zone_table(call, spot.zone);

        place.location = die_table_roll(call, &locations, "the location");
    }
    if (!has_side(call, spot, place.location))
        place.side = "";
    else if (*place.side == '\0')
        place.side =
            host->roll(call, 1, D10, "the side", NULL) <= host->rule(call, "hit.left_up_to")
                ? "left"
                : "right";
    return place;
}

Place landing_roll(CampaignCall *call, const Exposure *exposure)
{
    DieTable table = first_table(call, exposure);
    const char *purpose = *exposure->table != '\0' ? "the hit table" : "the zone";

    while (!host->failed(call)) {
        Spot spot = read_spot(call, exposure, die_table_roll(call, &table, purpose));

        if (is_critical(spot.place))
            break;
        if (hides_zone(call, exposure, spot.zone))
            continue;

        Place place = roll_within(call, spot);

        if (!hides_place(call, exposure, place))
            return place;
    }
    return critical_hit;
}

/* ---- Listing ---- */

/* The faces of the side's d10 that give the left. */
static int64_t left_faces(CampaignCall *call, Spot spot)
{
    if (*spot.place.side == '\0')
        return host->rule(call, "hit.left_up_to");
    return campaign_same(spot.place.side, "left") ? D10 : 0;
}

/* Adds the exposed places of one face of the first die, whose weights come to 100 without cover. */
static int list_spot(CampaignCall *call, const Exposure *exposure, Spot spot, Landing *landings)
{
    DieTable locations =
        *spot.zone != '\0' ? zone_table(call, spot.zone) : (DieTable){1, {spot.place.location}};
    int64_t left = left_faces(call, spot);
    int count = 0;

    for (int face = 0; face < locations.sides && !host->failed(call); face++) {
        const char *location = locations.result[face];
        bool sided = has_side(call, spot, location);
        const Landing ways[] = {
            {{location, sided ? "left" : ""}, left * D10 / locations.sides},
            {{location, sided ? "right" : ""}, (D10 - left) * D10 / locations.sides},
        };

        for (int way = 0; way < 2; way++)
            if (ways[way].weight > 0 && !hides_place(call, exposure, ways[way].place))
                landings[count++] = ways[way];
    }
    return count;
}

int list_landings(CampaignCall *call, const Exposure *exposure, Landing landings[MAX_LANDINGS])
{
    DieTable table = first_table(call, exposure);
    int criticals = 0;
    int count = 0;

    for (int face = 0; face < table.sides && !host->failed(call); face++) {
        Spot spot = read_spot(call, exposure, table.result[face]);

        if (is_critical(spot.place)) {
            landings[count++] = (Landing){critical_hit, (int64_t)D10 * D10};
            criticals++;
        } else if (!hides_zone(call, exposure, spot.zone)) {
            count += list_spot(call, exposure, spot, landings + count);
        }
    }
    return count > criticals || criticals == table.sides ? count : 0;
}

bool is_exposed(CampaignCall *call, const Exposure *exposure, Place place)
{
    if (*exposure->table == '\0' && *exposure->covered_zones == '\0')
        return !hides_place(call, exposure, place);
    Landing landings[MAX_LANDINGS];
    int count = list_landings(call, exposure, landings);

    for (int i = 0; i < count; i++)
        if (campaign_same(landings[i].place.location, place.location) &&
            (*place.side == '\0' || *landings[i].place.side == '\0' ||
             campaign_same(landings[i].place.side, place.side)))
            return true;
    return false;
}

void landing_check_rules(CampaignCall *call)
{
    DieTable zones = d10_table(call, "hit.zones");
    Landing landings[MAX_LANDINGS];

    for (int face = 0; face < zones.sides; face++)
        if (!campaign_same(zones.result[face], critical_hit.location))
            host->need_row(call, "zone", zones.result[face]);
    CAMPAIGN_EACH_TEXT (zone, host->rule_rows(call, "zone")) {
        DieTable locations = zone_table(call, *zone);

        for (int face = 0; face < locations.sides; face++)
            host->need_row(call, "location", locations.result[face]);
    }
    CAMPAIGN_EACH_TEXT (cover, host->rule_rows(call, "cover")) {
        Exposure exposure = exposure_behind(call, *cover);

        if (*exposure.table != '\0')
            list_landings(call, &exposure, landings);
        list_check(call, exposure.covered);
        hides_zone(call, &exposure, "");
    }
}
