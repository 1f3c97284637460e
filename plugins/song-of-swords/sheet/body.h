/* Where a missile lands, what protects that place, and how deep it wounds. */
#pragma once

#include "plugins/song-of-swords/swords.h"

typedef struct {
    const char *location; /* a row of the rules' location table, or "critical" */
    const char *side;     /* "left", "right" or "" */
} Place;

/* A critical hit, whose location is the game master's to pick. */
extern const Place critical_hit;

bool is_critical(Place place);

/* Reads "left thigh" or "upper_head". Any other text is refused. */
Place place_read(CampaignCall *call, const char *text);

/* "left thigh" */
const char *place_name(CampaignCall *call, Place place);

/* What environmental cover leaves open. Both are lists of places and zones, with commas. */
typedef struct {
    const char *covered;
    const char *exposed; /* unless "", everything else is covered */
} Cover;

extern const Cover no_cover;

bool is_exposed(CampaignCall *call, const Cover *cover, Place place);

/* Rolls zone, location and side, again until the place is exposed. Some place must be. */
Place place_roll(CampaignCall *call, const Cover *cover);

/* Every way for the zone's and the location's d10 to fall, on either side. */
enum { MAX_LANDINGS = D10 * D10 * 2 };

typedef struct {
    Place place;
    int64_t weight; /* its chance, relative to the others' */
} Landing;

/* Lists what place_roll() can give, and returns how many: 0 if only a critical hit is left. */
int list_landings(CampaignCall *call, const Cover *cover, Landing landings[MAX_LANDINGS]);

/* A hit, before its place is known. */
typedef struct {
    int64_t excess; /* damage less TOU */
    bool graze;
    bool meets_shield; /* it comes from the side that the shield is on */
} Blow;

int64_t armor_at(CampaignCall *call, CampaignId who, Place place);
int64_t shield_at(CampaignCall *call, CampaignId who, Place place, bool meets_shield);

/* The level of a wound from damage that is `excess` over all protection; 0 is none. */
int64_t level_of_excess(CampaignCall *call, int64_t excess, bool graze);

/* The level of the wound that a blow makes there. A critical hit meets no armor. */
int64_t wound_level(CampaignCall *call, CampaignId who, const Blow *blow, Place place);

/* Refuses armor or a shield over a place that the body lacks. */
void body_validate(CampaignCall *call, CampaignId who);

/* Refuses house rules that leave a hit table or a kind of cover unreadable. */
void body_check_rules(CampaignCall *call);
void body_todo(CampaignCall *call, CampaignId who);
