/*
 * A missile attack, worked out as far as it can be without dice. There are two ways to read one
 * from a command, at range or inside a bout, and two things to do with it: roll it, or give its
 * odds. All four meet in the one Attack, so the odds are always those of the roll.
 */
#pragma once

#include "plugins/song-of-swords/shooting/landing.h"
#include "plugins/song-of-swords/shooting/weapon.h"

/* More RS that a percentile die may add to a shot, where a range or a speed is borderline. */
typedef struct {
    int64_t percent; /* 0 where nothing is rolled */
    int64_t rs;
} Doubt;

typedef struct {
    CampaignId shooter;
    CampaignId target;
    Weapon weapon;
    int64_t shots;
    Sum pool; /* of each shot; not below 0 */
    Sum rs;   /* before either doubt is rolled */
    Doubt farther;
    Doubt faster;
    bool may_stray; /* a miss can hit another in the target's melee */
    Exposure exposure;
    Place critical; /* where a critical hit lands, if the game master has said */
} Attack;

/* ---- attack.c ---- */

/* An attack of one shot, by the command's `character` at its `target`, who is in the open. */
Attack attack_begin(CampaignCall *call);

/* Adds --extra-dice and --extra-rs, and keeps both sums in range. False if the call has failed. */
bool attack_finish(CampaignCall *call, Attack *attack);

/* Shows the pool and RS with their arithmetic, and puts them in the result. */
void attack_show(CampaignCall *call, const Attack *attack);

/* What the attack does to `victim` with `bs` bonus successes. */
Blow attack_blow(CampaignCall *call, const Attack *attack, CampaignId victim, int64_t bs);

/* ---- shoot.c ---- */

/* Rolls each shot, tells it, and books its wound. */
void attack_roll(CampaignCall *call, const Attack *attack);

/* ---- odds.c ---- */

/* Shows the exact chances, and puts them in the result. */
void attack_show_odds(CampaignCall *call, const Attack *attack);

/* ---- ranged.c ---- */

extern const CampaignParam ranged_params[];
void run_shoot(CampaignCall *call);
void run_odds(CampaignCall *call);

/* ---- melee_shot.c ---- */

extern const CampaignParam melee_shot_params[];
void run_melee_shoot(CampaignCall *call);
void run_melee_odds(CampaignCall *call);

/* The parameters that both kinds of attack take. */
#define SHOOTER_AND_TARGET_PARAMS                                                                  \
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who shoots"),              \
        CAMPAIGN_PARAM("target", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE,          \
                       "at whom")
#define WEAPON_PARAM                                                                               \
    CAMPAIGN_PARAM("weapon", CAMPAIGN_NAME, 0, "a type, such as bow, or an item of the shooter's")
#define DAMAGE_AND_TN_PARAMS                                                                       \
    CAMPAIGN_PARAM("damage", CAMPAIGN_NUMBER, 0, "the weapon's damage"),                           \
        CAMPAIGN_PARAM("tn", CAMPAIGN_NUMBER, 0, "the weapon's target number")
#define AMMO_AND_AP_PARAMS                                                                         \
    CAMPAIGN_PARAM("ammo", CAMPAIGN_NAME, 0,                                                       \
                   "a kind, such as bodkin, an item of the shooter's, or none"),                   \
        CAMPAIGN_PARAM("ap", CAMPAIGN_NUMBER, 0, "the AV that the weapon pierces")
#define EXTRA_DICE_PARAM                                                                           \
    CAMPAIGN_PARAM("extra_dice", CAMPAIGN_NUMBER, 0, "any other change to the pool")
#define EXTRA_RS_PARAM CAMPAIGN_PARAM("extra_rs", CAMPAIGN_NUMBER, 0, "any other change to the RS")
#define FROM_PARAM                                                                                 \
    CAMPAIGN_PARAM("from", CAMPAIGN_NAME, 0, "front (the default), side or behind, for a shield")
