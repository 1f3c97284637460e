/*
 * The places of the body, what protects each, and how deep a blow wounds there. The places are rows
 * of the rules, so that a table with the rulebook at hand can correct them.
 */
#pragma once

#include "plugins/song-of-swords/die_table.h"

typedef struct {
    const char *location; /* a row of the rules' location table, or "critical" */
    const char *side;     /* "left", "right" or "" */
} Place;

/* A critical hit, whose location is the game master's to pick. */
extern const Place critical_hit;

bool is_critical(Place place);

/* Parts "left lower arm" into the key "lower_arm" and its side, and checks neither. */
Place split_side(CampaignCall *call, const char *text);

/* Reads "left thigh" or "upper_head". Any other text is refused. */
Place place_read(CampaignCall *call, const char *text);

/* "left thigh" */
const char *place_name(CampaignCall *call, Place place);

/* The d10 table of a target zone's locations. */
DieTable zone_table(CampaignCall *call, const char *zone);

/* Whether a key names a zone and no location, as "head" does and "chest" does not. */
bool is_only_zone(CampaignCall *call, const char *key);

/* Whether a list such as "belly, left hand, head" takes in a place. A word that is only a zone
 * stands for all of its locations. A wrong word anywhere in the list is refused. */
bool list_includes(CampaignCall *call, const char *list, Place place);

/* Refuses a list that has a wrong word. */
void list_check(CampaignCall *call, const char *list);

/* A hit, before its place is known. */
typedef struct {
    int64_t excess; /* damage less TOU */
    int64_t ap;     /* the AV that it pierces */
    bool graze;
    bool meets_shield; /* it comes from the side that the shield is on */
} Blow;

/* The AV that a blow meets at one place. */
typedef struct {
    int64_t armor;
    int64_t shield;
    int64_t pierced; /* the part of those two that the blow's AP takes away */
    int64_t total;
} Protection;

Protection protection_at(CampaignCall *call, CampaignId who, const Blow *blow, Place place);

/* The rules that turn damage into a wound's level. `odds` reads them once for many blows. */
typedef struct {
    int64_t per_level;
    int64_t max_level;
    int64_t graze_level;
} WoundScale;

WoundScale wound_scale(CampaignCall *call);

/* The level of a wound from damage that is `excess` over all protection; 0 is none. */
int64_t level_of_excess(WoundScale scale, int64_t excess, bool graze);

/* The level of the wound that a blow makes there. A critical hit meets no armor. */
int64_t wound_level(CampaignCall *call, CampaignId who, const Blow *blow, Place place);

/* Refuses armor or a shield over a place that the body lacks. */
void body_validate(CampaignCall *call, CampaignId who);

/* Reports a shield that covers nothing. */
void body_todo(CampaignCall *call, CampaignId who);
