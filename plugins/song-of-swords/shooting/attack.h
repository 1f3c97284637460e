/* A missile attack, worked out as far as it can be without dice. `shoot` and `odds` share it. */
#pragma once

#include "plugins/song-of-swords/sheet/body.h"

enum { MAX_SHOTS = 20 };

typedef struct {
    const char *name; /* the item's, or the type */
    const char *type;
    int64_t band;
    int64_t damage;
    bool damage_known;
    int64_t tn;
    bool ease_of_aim;
    int64_t spare_str;
    int64_t max_shots;
} Weapon;

typedef enum { PACE_STILL, PACE_MOVING, PACE_SPRINTING, PACE_CHARGING } Pace;

/* What a skirmish remembers, or the command's flags say, about the two. */
typedef struct {
    int64_t aim; /* phases */
    bool aim_at_area;
    bool covering_fire;
    bool moving;
    bool new_target;
    Pace target_pace;
    bool target_in_melee;
    const char *cover; /* a kind, or "" */
} Situation;

typedef struct {
    CampaignId shooter;
    CampaignId target;
    Weapon weapon;
    Situation situation;
    int64_t range;
    int64_t shots;
    Sum pool;                 /* of each shot; not below 0 */
    Sum rs;                   /* with a range that is to be rolled rounded down */
    int64_t round_up_percent; /* the chance of one more band */
    Cover cover;
    Place critical; /* where a critical hit lands, if the game master has said */
    bool meets_shield;
} Attack;

extern const CampaignParam attack_params[];

/* Reads the command's arguments. False if they are refused. */
bool attack_read(CampaignCall *call, Attack *attack);

/* Shows the pool and RS with their arithmetic, and puts them in the result. */
void attack_show(CampaignCall *call, const Attack *attack);

/* What the attack does to `victim` with `bs` bonus successes. */
Blow attack_blow(CampaignCall *call, const Attack *attack, CampaignId victim, int64_t bs);

void run_shoot(CampaignCall *call);
void run_odds(CampaignCall *call);
