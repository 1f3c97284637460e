/*
 * Where a missile lands. `shoot` rolls for it and `odds` lists every outcome, so both are here,
 * side by side, where they can be seen to agree.
 */
#pragma once

#include "plugins/song-of-swords/die_table.h"
#include "plugins/song-of-swords/sheet/body.h"

/*
 * What a target leaves open to a missile. Either the game's table of zones is rolled on, again
 * whenever it gives something that the three lists hide, or `table` takes its place.
 */
typedef struct {
    const char *covered;       /* a list of places, as list_includes() reads it */
    const char *exposed;       /* the same; unless it is "", everything else is covered */
    const char *covered_zones; /* a list of whole zones */
    const char *table;         /* a die table of places and zones, or "" */
} Exposure;

extern const Exposure in_the_open;

/* What the rules say of a kind of cover, which may be "". */
Exposure exposure_behind(CampaignCall *call, const char *cover);

/* That of a shot at one chosen zone, such as "head" or "left lower arm". */
Exposure exposure_of_zone(CampaignCall *call, const char *zone);

/* Rolls zone, location and side. list_landings() must have found some place exposed. */
Place landing_roll(CampaignCall *call, const Exposure *exposure);

/* Each face of the first die, with each face of its zone's d10, on either side. */
enum { MAX_LANDINGS = MAX_FACES * D10 * 2 };

typedef struct {
    Place place;
    int64_t weight; /* its chance, relative to the others' */
} Landing;

/* Lists what landing_roll() can give, and returns how many: 0 if cover leaves only a critical hit.
 * A word in the exposure that names no part of the body is refused. */
int list_landings(CampaignCall *call, const Exposure *exposure, Landing landings[MAX_LANDINGS]);

/* Whether a critical hit may be placed there. */
bool is_exposed(CampaignCall *call, const Exposure *exposure, Place place);

/* Refuses house rules that leave a hit table or a kind of cover unreadable. */
void landing_check_rules(CampaignCall *call);
