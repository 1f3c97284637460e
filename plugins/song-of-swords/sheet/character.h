/* The sheet: attributes, schools, fatigue, load and wounds. */
#pragma once

#include "plugins/song-of-swords/sheet/body.h"

/* ---- character.c ---- */

/* The hooks `create`, `derive` and `changed`. */
void character_create(CampaignCall *call, CampaignId who);
void character_derive(CampaignCall *call, CampaignId who);
void character_changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                       int64_t after);

/* Whether a key is one of the eight attributes. */
bool is_attribute(const char *key);

/* Whether `who` has the proficiency for a type of weapon. */
bool is_proficient(CampaignCall *call, CampaignId who, const char *type);

/* The base dice for a shot with that type of weapon: the school level, if proficient. */
Sum missile_pool_with(CampaignCall *call, CampaignId who, const char *type);

void run_test(CampaignCall *call);

/* ---- schools.c ---- */

/* The hooks `award` and `level_up`. */
void school_award(CampaignCall *call, CampaignId who, int64_t amount);
void school_level_up(CampaignCall *call, CampaignId who);

/* Derives Mastery, and the picks that are still to be named. */
void school_derive(CampaignCall *call, CampaignId who);

/* Refuses, unless forced, more proficiencies than the character's school teaches. */
void school_check_proficiencies(CampaignCall *call, CampaignId who);

/* Reports the picks that wait. */
void school_todo(CampaignCall *call, CampaignId who);

void run_school_join(CampaignCall *call);
void run_improve(CampaignCall *call);
void run_pick_talent(CampaignCall *call);
void run_pick_maneuver(CampaignCall *call);
void run_pick_remove(CampaignCall *call);

/* ---- fatigue.c ---- */

/* What fatigue and load take away. */
typedef struct {
    int64_t combat_pool;
    int64_t mob;
    bool overloaded; /* both are 0 */
} Burden;

/* Derives the weight, load and fatigue penalty of one whose CAR is `car`. */
Burden burden_derive(CampaignCall *call, CampaignId who, int64_t car);

/* Takes from a skill test's pool what load and fatigue cost it. */
void burden_skill_test(CampaignCall *call, CampaignId who, Sum *pool);

/* The hook `rest_end`. */
void fatigue_recover(CampaignCall *call, CampaignId who, const char *rest);

void run_exert(CampaignCall *call);

/* ---- wounds.c ---- */

/* Derives the totals of a character's wounds, and returns the pain that is felt. */
int64_t wounds_derive(CampaignCall *call, CampaignId who);

/* Books the wound of a blow, with what the house rules know of it. Tells nothing. */
CampaignId wound_inflict(CampaignCall *call, CampaignId who, const Blow *blow, Place place);

/* Gives every wound the numbers that it lacks and the house rules now have. */
void wounds_complete(CampaignCall *call);

/* Reports the wounds that lack a location or a number. */
void wounds_todo(CampaignCall *call, CampaignId who);

/* The hooks `activity_start` and `due`, for the downtime activity `rest`. */
void healing_start(CampaignCall *call, CampaignId activity);
void healing_day(CampaignCall *call, CampaignId activity);
void healing_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends);

void run_wound_add(CampaignCall *call);
void run_wound_set(CampaignCall *call);
void run_wound_treat(CampaignCall *call);
void run_wound_remove(CampaignCall *call);
void run_wound_list(CampaignCall *call);
