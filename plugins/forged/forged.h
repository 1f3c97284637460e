/* What the chapters of FORGED share. docs/rules/forged.md is the manual. */
#pragma once

#include <campaignd/plugin.h>

#include <inttypes.h>
#include <string.h>

extern const CampaignHost *host;

/* ---- character.c ---- */

/* "major", "critical" and "mortal", then NULL. */
extern const char *const wound_kinds[];

/* False for the dead and the retired. */
bool is_active(CampaignCall *call, CampaignId hero);
/* "axe", for "skill.axe" or "axe". */
const char *skill_name(const char *key);
/* What follows "FAMILY." in a key, or NULL if it is of another family. */
const char *member_of(const char *key, const char *family);
/* "stat" or "sense" for the key of one, else NULL. */
const char *stat_or_sense(const char *key);
/* "21/27" */
const char *health_text(CampaignCall *call, CampaignId hero);
/* Takes Health past all AR, if `amount` is above 0. `cause` follows the Health in the sentence. */
void lose_health(CampaignCall *call, CampaignId hero, int64_t amount, const char *cause);
int64_t count_wounds(CampaignCall *call, CampaignId hero);
/* The most bubbles that the hero has in any one member of a family. */
int64_t most_bubbles(CampaignCall *call, CampaignId hero, const char *family);
/* What the hero's bubbles in one member of a family give by a column of its table: the family
 * "heroic", the name "agility" and the column "ar" read the rule heroic.agility.ar. */
int64_t bonus_of(CampaignCall *call, CampaignId hero, const char *family, const char *name,
                 const char *column);
/* The same, summed over the family. */
int64_t bubble_bonus(CampaignCall *call, CampaignId hero, const char *family, const char *column);
void give_free_bubble(CampaignCall *call, CampaignId hero);
void derive_experience(CampaignCall *call, CampaignId hero);
void derive_stats(CampaignCall *call, CampaignId hero);
void validate_hero(CampaignCall *call, CampaignId hero);
void refuse_level_up(CampaignCall *call, CampaignId hero);

/* ---- check.c ---- */

typedef struct {
    int64_t target; /* the highest roll that succeeds */
    int64_t face;
    bool passed;
    const char *working; /* "Prowess 12 - 10 needs 2 or less" */
} Check;

/* Rolls the game's one die. `purpose` follows the owner's name: "Cormac's offense". */
int64_t roll_die(CampaignCall *call, CampaignId who, const char *purpose);
/* Whether a face that was rolled against a score is critical. A face of 0 was never rolled. */
bool is_critical_success(CampaignCall *call, int64_t face, int64_t score);
bool is_critical_failure(CampaignCall *call, int64_t face, int64_t score);
/* Rolls against a stat, a sense or skill.NAME, and tells nothing. */
Check roll_check(CampaignCall *call, CampaignId who, const char *key, int64_t adjustment,
                 const char *purpose);
/* Says how a critical success with `key` may be rewarded. Gives the `hero grant` command that it
 * offered, or NULL if it offered nothing. */
const char *offer_critical_reward(CampaignCall *call, CampaignId who, const char *key);
void run_check(CampaignCall *call);

/* ---- advancement.c ---- */

typedef enum { THIS_DAY, THIS_MONTH, THIS_YEAR, THIS_PHASE } Period;

/* The key of a count of `what` that starts afresh with each period. */
const char *tally(CampaignCall *call, Period period, const char *what);
/* The key of the count of today's points that are free of the monthly limit. */
const char *fresh_points(CampaignCall *call);
bool by_block(CampaignCall *call);
/* Whether the Advancement Phase is open for a hero, or for CAMPAIGN_WORLD as a whole. */
bool in_phase(CampaignCall *call, CampaignId record);
/* Lets a new hero into a Phase that is open, or has them wait for the next, by the house rule. */
void welcome_to_phase(CampaignCall *call, CampaignId hero);
/* Turns in and rolls whatever the rules of advancement make due without a Phase. */
void settle_advancement(CampaignCall *call, CampaignId hero);
/* Sets the world's timer for the next Phase, or stops it under block advancement. */
void schedule_phase(CampaignCall *call);
void phase_due(CampaignCall *call);
void close_phase_after_session(CampaignCall *call, CampaignId session);
void list_advancement(CampaignCall *call, CampaignId hero);
void run_phase_open(CampaignCall *call);
void run_phase_close(CampaignCall *call);
void run_hero_roll(CampaignCall *call);

/* ---- hero_points.c ---- */

/* Raises the item `key`, if it is one, as far as the points already in it pay for. */
void settle_investment(CampaignCall *call, CampaignId hero, const char *key);
/* The same for every item of the hero's. */
void settle_investments(CampaignCall *call, CampaignId hero);
/* Refuses a `train` activity whose key cannot be raised. */
void need_trainable(CampaignCall *call, CampaignId activity);
void training_due(CampaignCall *call, CampaignId activity);
void run_hero_spend(CampaignCall *call);
void run_hero_grant(CampaignCall *call);

/* ---- experience.c ---- */

void award_xp(CampaignCall *call, CampaignId hero, int64_t amount);
/* Pays XP that was taken back after it had been turned in. */
void settle_xp_owed(CampaignCall *call, CampaignId hero);
/* Marks the milestones that a new hero has reached before play, and pays nothing for them. */
void use_up_milestones(CampaignCall *call, CampaignId hero);
/* Awards the milestones that the sheet shows to be reached. */
void settle_milestones(CampaignCall *call, CampaignId hero);
/* Awards those that one Mastery or Heroic Attribute of so many bubbles reaches. */
void bubbles_changed(CampaignCall *call, CampaignId hero, int64_t bubbles);
/* `wound` is "major", "critical" or "mortal". */
void wound_healed(CampaignCall *call, CampaignId hero, const char *wound);
void run_xp_deed(CampaignCall *call);

/* ---- story.c ---- */

/* Says so if an arc that has been resolved was of an unusual length. `heroes` were paid for it. */
void note_length_of_story(CampaignCall *call, CampaignId arc, const CampaignId *heroes);

/* ---- rest.c ---- */

/* At full Health, heals the wounds and ends the activity `rest`. */
void settle_recovery(CampaignCall *call, CampaignId hero);
void end_week_of_rest(CampaignCall *call, CampaignId hero, const char *rest);

/* ---- downtime.c ---- */

void start_activity(CampaignCall *call, CampaignId activity);
void activity_due(CampaignCall *call, CampaignId activity);
/* Brings the timer of the hero's activity into line with the house rule for its period. */
void follow_periods(CampaignCall *call, CampaignId hero);
