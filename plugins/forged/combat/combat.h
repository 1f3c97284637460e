/*
 * What the parts of FORGED's combat share. Each part builds on those above it: gear, the stance
 * that it gives, a declared stance, bleeding, a blow, the round in which blows are exchanged, and
 * the commands that set up a round.
 */
#pragma once

#include "../forged.h"

/* ---- gear.c ---- */

/* False for a rider who is knocked down. */
bool is_mounted(CampaignCall *call, CampaignId who);
/* A cell of the table of weapons; 0 for the weapon "", which is none. */
int64_t weapon_rule(CampaignCall *call, const char *weapon, const char *column);
/* The name of the skill that a weapon uses: "axe" for "long_axe". */
const char *weapon_skill(CampaignCall *call, const char *weapon);
/* The weapon whose numbers count: a house rule may make a lance a spear on foot. */
const char *weapon_as_wielded(CampaignCall *call, CampaignId who, const char *weapon);
/* The formula for a weapon's damage in this wielder's hands. */
const char *weapon_damage(CampaignCall *call, CampaignId who, const char *weapon, bool mounted);
/* The shield that can be used beside that weapon, or "" for none. */
const char *shield_in_use(CampaignCall *call, CampaignId who, const char *weapon);
bool is_master_of_skill(CampaignCall *call, CampaignId who, const char *skill);
bool is_master_of_weapon(CampaignCall *call, CampaignId who, const char *weapon);

/* ---- stance.c ---- */

/* What a maneuver does besides its numbers. */
enum {
    BASHES = 1 << 0,
    PARRIES = 1 << 1,
    CHARGES = 1 << 2,
    GALLOPS = 1 << 3,
    KNOCKS_DOWN_ONLY = 1 << 4
};

typedef enum { STRIKES_FIRST, STRIKES_TOGETHER, STRIKES_LAST } StrikeOrder;

/* What a fighter decides before a round. */
typedef struct {
    const char *weapon; /* "" for none */
    const char *const *maneuvers;
    const char *forgo; /* the rolls left out: "offense", "defense", "both" or "" */
} Choice;

/* How one fighter meets a round. */
typedef struct {
    /* From the choice. */
    CampaignId who;
    const char *weapon;
    const char *const *maneuvers;
    bool forgoes_offense;
    bool forgoes_defense;
    unsigned effects;
    StrikeOrder order;

    /* From the foes and the place. */
    int64_t further_foes; /* beyond the first */
    int64_t foe_modifier; /* to defense, from a foe's maneuvers */
    bool against_foot;
    bool against_spear;
    bool against_missile;
    bool shield_passed; /* a missile comes from the flank, or before the shield is raised */
    bool point_blank;

    /* Worked out by score_stance(). */
    int64_t offense;
    int64_t defense;
    const char *working; /* "axe skill 9/9, long axe +2/-3" */
} Stance;

/* The sheet's weapon, no maneuver, and every roll. */
Choice plain_choice(CampaignCall *call, CampaignId who);
/* `choice`, changed by the flags PREFIXweapon, PREFIXmaneuver and PREFIXforgo. */
Choice choice_with_flags(CampaignCall *call, Choice choice, const char *prefix);
/* The stance that a choice gives. Refuses what is unknown or impossible. */
Stance take_stance(CampaignCall *call, CampaignId who, Choice choice);
/* "charge and cunning shot", or "no maneuver". */
const char *maneuvers_text(CampaignCall *call, const char *const *maneuvers);
/* The sum of one column of the table of maneuvers, over those that the stance uses. */
int64_t maneuvers_rule(CampaignCall *call, const Stance *stance, const char *column);
/* Takes in a foe on foot who holds that weapon. */
void face_foot(CampaignCall *call, Stance *stance, const char *weapon);
void face_missile(CampaignCall *call, Stance *stance, bool from_flank);
/* Takes in the command's --range. Gives why the weapon falls short of it, or NULL. */
const char *take_aim(CampaignCall *call, Stance *stance);
void score_stance(CampaignCall *call, Stance *stance);
/* The percent of missiles that the shield stops. */
int64_t shield_cover(CampaignCall *call, const Stance *stance);
/* Adds the stance to the open part of the result. */
void put_stance(CampaignCall *call, const Stance *stance);
/* Sets the sheet's offense, defense, dodging AR and weapon's damage. */
void derive_combat(CampaignCall *call, CampaignId who);
/* Whether it is a charge that the rules forbid to one who is knocked down. */
bool charges_while_down(CampaignCall *call, const Stance *stance);

void run_stance(CampaignCall *call);

/* ---- declaration.c ---- */

/* What the fighter declared for this round, which is thereby used up; else the plain choice. */
Choice use_declaration(CampaignCall *call, CampaignId who);
void declaration_due(CampaignCall *call, CampaignId declaration);
void run_maneuver_declare(CampaignCall *call);
void run_maneuver_read(CampaignCall *call);

/* ---- bleeding.c ---- */

void derive_bleeding(CampaignCall *call, CampaignId who);
/* Takes the Health that open wounds lose in so many rounds, and tells it. */
void bleed(CampaignCall *call, CampaignId who, int64_t rounds);
/* Starts or stops the bleeding that follows the clock, as the sheet and the rules require. */
void settle_bleeding(CampaignCall *call, CampaignId who);
void blood_loss_due(CampaignCall *call, CampaignId blood_loss);
/* Refuses, short of --force, a rest in which the clock would bleed the hero dry. */
void limit_rest_while_bleeding(CampaignCall *call, CampaignId who);
void list_bleeding(CampaignCall *call, CampaignId who);
void run_bleed(CampaignCall *call);
void run_stanch(CampaignCall *call);

/* ---- blow.c ---- */

typedef struct {
    int64_t damage;    /* as rolled, before any AR */
    int64_t deflected; /* AR from the maneuver of the one who is hit */
    bool knockdown_only;
    bool can_impale;
} Blow;

/* Whether Health is so low that, by the house rules, the character is out of the fight. */
bool is_knocked_out(CampaignCall *call, CampaignId who);
/* Books a blow, and adds it to the open part of the result. True if it knocks down. */
bool take_blow(CampaignCall *call, CampaignId who, Blow blow);
/* Knocks down without a check, and a rider falls. `why` ends the sentence. */
void knock_down(CampaignCall *call, CampaignId who, const char *why);
void stand_up(CampaignCall *call, CampaignId who);
void list_dying(CampaignCall *call, CampaignId who);
void run_hit(CampaignCall *call);
void run_stand(CampaignCall *call);

/* ---- round.c ---- */

enum { MOST_FOES = 20 };

typedef struct {
    bool forgone;
    int64_t score;
    int64_t face; /* 0 until it is rolled */
} Roll;

/* Someone in a round. Each has one offense roll and one defense roll, however many the foes. */
typedef struct {
    Stance stance;
    Roll offense;
    Roll defense;
    bool was_mounted; /* as the round began */
    bool was_down;
    bool was_out;
    bool floored; /* knocked down during the round */
    bool balked;  /* the mount refused an obstacle */
} Fighter;

/* One fighter's offense roll against another. */
typedef struct {
    Fighter *by;
    Fighter *at;
    bool unopposed; /* the defense roll does not count against it */
    bool landed;
    bool critical;
} Strike;

/* One against one or several. Strikes point into `fighters`, so a round is never copied. */
typedef struct {
    Fighter fighters[1 + MOST_FOES]; /* the one, then the foes */
    int fighter_count;
    Strike strikes[2 * MOST_FOES];
    int strike_count;
    bool missile; /* the one strike may stick in a shield */
} Round;

/* Scores the stance and adds its fighter. Refuses one who is there already or cannot fight. */
Fighter *join_round(CampaignCall *call, Round *round, Stance stance);
/* Adds a strike, unless `by` parries. Strikes at the same moment are told in the order added. */
void plan_strike(Round *round, Fighter *by, Fighter *at, bool unopposed);
/* Rolls and books the round, and puts all of the command's result. */
void play_round(CampaignCall *call, Round *round);

/* ---- fight.c ---- */

void run_fight(CampaignCall *call);
void run_throw(CampaignCall *call);
void run_shoot(CampaignCall *call);
