/*
 * The bookkeeping rules of fifth edition (docs/rules/srd5.md), one chapter to a file.
 *
 * The two editions differ almost wholly in numbers, which the preset `edition=2024` in rules.yaml
 * supplies. So the chapters read rules, and seldom ask which edition is played.
 */
#pragma once

#include <campaignd/plugin.h>
#include <string.h>

enum { MAX_LEVEL = 20, MAX_HIT_DIE = 20, MAX_SPELL_LEVEL = 9, MAX_EXHAUSTION = 6 };

/* In bytes, of a text that is taken apart word by word: a list of classes, a name or a formula. */
enum { LONGEST_PHRASE = 500 };

extern const CampaignHost *host;

static inline bool plays_2024(CampaignCall *call)
{
    return host->rule_is(call, "edition", "2024");
}

/* ---- classes.c ---- */

/* "classes.fighter" */
const char *class_key(CampaignCall *call, const char *class);
int64_t class_level(CampaignCall *call, CampaignId who, const char *class);
int64_t total_level(CampaignCall *call, CampaignId who);

/* The class of a character who has levels in just one; else "". */
const char *only_class(CampaignCall *call, CampaignId who);

/* The sides of a character's hit die in a class; 0 for what is no class. */
int hit_die(CampaignCall *call, CampaignId who, const char *class);

/* How a character gains spell slots in a class: a choice of `class.*.caster`, or "". */
const char *caster_kind(CampaignCall *call, CampaignId who, const char *class);

/* Whether the rules have the class, or the character has a hit die for it. If not, refuses. */
bool need_class(CampaignCall *call, CampaignId who, const char *class);

/* Refuses a class, hit die or way of casting that belongs to no class. */
void classes_validate(CampaignCall *call, CampaignId who);

/* "Fighter", or "Fighter 3 / Wizard 2" with the first class first. */
const char *classes_text(CampaignCall *call, CampaignId who);

/* Sets `class` and `classes.*` from what a new character was given as their class. */
void read_given_classes(CampaignCall *call, CampaignId who);

/* Keeps a class that was given with its level up to date, for a roster to be compared with. */
void renew_given_classes(CampaignCall *call, CampaignId who);

/* ---- levels.c ---- */

/* Works out `class`, `classes.*`, `level` and `xp` from those that a new character was given. */
void levels_create(CampaignCall *call, CampaignId who);
void levels_derive(CampaignCall *call, CampaignId who);

/* Keeps `class`, `classes.*` and `level` in step when `key`, one of them, is set by hand. */
void levels_changed(CampaignCall *call, CampaignId who, const char *key);
void levels_validate(CampaignCall *call, CampaignId who);
void levels_todo(CampaignCall *call, CampaignId who);
void award_xp(CampaignCall *call, CampaignId who, int64_t amount);
void level_up(CampaignCall *call, CampaignId who);

/* ---- hit_points.c ---- */

int64_t ability_modifier(int64_t score);

/* The modifier of the character's Constitution, less whatever reduces it. */
int64_t con_modifier(CampaignCall *call, CampaignId who);

/* The key that keeps the roll for a level in a class: "hp_roll.fighter_2". */
const char *hp_roll_key(CampaignCall *call, const char *class, int64_t level);

/* What a level gives, for a face of its die; a face of 0 takes the fixed value. */
int64_t level_hit_points(CampaignCall *call, int die, int64_t face, int64_t modifier);

/* Makes `hp_bonus` whatever gives a new character the hit points that they were given. */
void hit_points_create(CampaignCall *call, CampaignId who);
void hit_points_derive(CampaignCall *call, CampaignId who);

/* Refuses an `hp_roll` that names no level of a class, or that its die cannot show. */
void check_hp_roll(CampaignCall *call, CampaignId who, const char *key);

/* Adds up to `amount` hit points, and gives how many there was room for. */
int64_t regain_hit_points(CampaignCall *call, CampaignId who, int64_t amount);

/* Current hit points rise as the maximum has, unless a house rule says not. */
void follow_maximum(CampaignCall *call, CampaignId who, int64_t rise);
void take_damage(CampaignCall *call, CampaignId who, int64_t amount);

/* ---- exhaustion.c ---- */

void exhaustion_derive(CampaignCall *call, CampaignId who);

/* Kills at the deadly level, and keeps the levels from hunger and thirst within the total. */
void exhaustion_changed(CampaignCall *call, CampaignId who);

/* Removes up to `levels`, but none that waits for food or water. Gives how many it removed. */
int64_t ease_exhaustion(CampaignCall *call, CampaignId who, int64_t levels);

/* Notes a full day's food and water, after which any level can be removed. */
void feed(CampaignCall *call, CampaignId who);

/* Rolls a Constitution saving throw, and gives its total. */
int64_t con_save(CampaignCall *call, CampaignId who);

/* The command `rations`. */
void eat_rations(CampaignCall *call);

/* ---- hit_dice.c ---- */

void hit_dice_create(CampaignCall *call, CampaignId who);
void hit_dice_derive(CampaignCall *call, CampaignId who);

/* Makes the spent dice of each size add up to what `hit_dice` lacks of `level`. */
void fit_spent_hit_dice(CampaignCall *call, CampaignId who);

/* How many hit dice --hit-dice asks of one of those who rest. Refuses a list that fits them ill. */
int64_t hit_dice_asked(CampaignCall *call, CampaignId who);

/* Refuses a rest whose --hit-dice and --die ask for dice that the character lacks. */
void check_hit_dice_to_spend(CampaignCall *call, CampaignId who);

/* Rolls those dice, and gives the hit points regained. */
int64_t spend_hit_dice(CampaignCall *call, CampaignId who);

/* Gives back a percentage of all the character's hit dice, at least 1, and returns how many. */
int64_t regain_hit_dice(CampaignCall *call, CampaignId who, int64_t percent);

/* ---- resting.c ---- */

void rest_begin(CampaignCall *call, CampaignId who, const char *rest);
void rest_end(CampaignCall *call, CampaignId who, const char *rest);

/* Gives a long rest in downtime, if the character can gain by one. False if they cannot. */
bool downtime_long_rest(CampaignCall *call, CampaignId who);

/* ---- spell_slots.c ---- */

void spell_slots_derive(CampaignCall *call, CampaignId who);

/* Brings the counters of spell slots into line with the character's classes. */
void update_spell_slots(CampaignCall *call, CampaignId who);

/* ---- expenses.c ---- */

/* "2 gp 5 sp" */
const char *price_text(CampaignCall *call, int64_t copper);

/* What the owner's lifestyle costs for a day of an activity, in copper. */
int64_t lifestyle_cost(CampaignCall *call, CampaignId activity);

/* False, with nothing taken, if the purse is short. */
bool pay_copper(CampaignCall *call, CampaignId who, int64_t copper);

/* Starts or stops the daily timer of the house rule `lifestyle.when_idle`, as that now stands. */
void schedule_idle_days(CampaignCall *call);

/* What that timer does: everyone who is idle pays for a day of their lifestyle. */
void end_idle_day(CampaignCall *call);
void expenses_todo(CampaignCall *call, CampaignId who);

/* ---- plans.c ---- */

/* Finds or begins the project of an activity that has a goal. */
void take_up_project(CampaignCall *call, CampaignId activity);

/* ---- projects.c ---- */

/* Whether a project is the work of that kind of activity. */
bool project_is(CampaignCall *call, CampaignId project, const char *activity);
bool project_is_called(CampaignCall *call, CampaignId project, const char *name);

/* Makes a project one that others may join. */
void share_project(CampaignCall *call, CampaignId project);

/* Notes that a character works on a project, so that its end can find them. */
void enlist(CampaignCall *call, CampaignId project, CampaignId who);

/* How many are at work on a project now. */
int64_t count_workers(CampaignCall *call, CampaignId project);

/* What one more day by one character costs besides lifestyle, in copper. */
int64_t days_work_cost(CampaignCall *call, CampaignId project);

/* Adds that day to an activity's project, and has a milestone or the goal reported. */
void work_on(CampaignCall *call, CampaignId activity);

/* Completes a project that has reached its goal, and else tells how far it has come. */
void report_progress(CampaignCall *call, CampaignId project);
bool project_is_done(CampaignCall *call, CampaignId project);

/* A player who gives up a project does not find the secret activities on it, which so outlast it.
 */
bool project_is_gone(CampaignCall *call, CampaignId project);

/* Ends an activity whose project is gone. */
void stop_work(CampaignCall *call, CampaignId activity);

/* "100 of 250 days" */
const char *progress_text(CampaignCall *call, CampaignId project);

/* Gives the projects of an activity a new goal, and completes those that have reached it. */
void move_goals(CampaignCall *call, const char *activity, int64_t goal);

/* The command `project abandon`. */
void abandon_project(CampaignCall *call);

/* ---- downtime.c ---- */

/* What an activity works on; 0 if it has no goal. */
CampaignId project_of(CampaignCall *call, CampaignId activity);
void activity_start(CampaignCall *call, CampaignId activity);
void activity_stop(CampaignCall *call, CampaignId activity);
void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends);
void end_day(CampaignCall *call, CampaignId activity);

/* "30 days, 45 gp spent": an activity since it was last started. */
const char *totals_text(CampaignCall *call, CampaignId activity);

/* Takes an activity that stopped for want of coin off `todo`. */
void forget_unpaid_day(CampaignCall *call, CampaignId who);
void downtime_todo(CampaignCall *call, CampaignId who);

/* ---- foundry/ ---- */

bool read_foundry_actor(CampaignCall *call, const CampaignNode *file);
