/* Playing a game that is written in YAML alone (docs/rules/custom.md), by the structs of game.h. */
#pragma once

#include "game.h"

/* ---- values.c: formulas, and the ranges of a character's values ---- */

/* Whom a formula is worked out for, and what its special words stand for. */
typedef struct {
    CampaignCall *call;
    const Game *game;
    CampaignId who;
    const char *purpose; /* of any dice */
    const char *chosen;  /* the member that an activity was started for, or NULL */
    const Value *full;   /* the value whose maximum `full` is, or NULL */
    int64_t new_rank;
} Scope;

Scope scope_of(CampaignCall *call, CampaignId who);

/* The value of a formula, or `fallback` if it is NULL. */
int64_t work_out(Scope scope, const Formula *formula, int64_t fallback);

/* A key, or a formula's text, with the chosen member for each `chosen`. */
const char *with_chosen(Scope scope, const char *text);

/* The least and the most that a number may be; ±UNBOUNDED where the game sets no bound. */
int64_t floor_of(Scope scope, const Value *value);
int64_t ceiling_of(Scope scope, const Value *value);

/* Refuses if a family lists its members, and this is not one. */
void need_member(CampaignCall *call, const Value *family, const char *member);

/* Gives each value that has a `start`, and is unset, that start. */
void give_starting_values(Scope scope);

/* The value of a stat's or a pool's formula for a moment, held within its range. */
int64_t value_at(Scope scope, const Value *value, Moment moment);

/* Brings back each value that effects have left outside its range by moving a bound, and tells of
 * it. Without this the command would be refused, and an activity would stop the clock for all. */
void follow_bounds(Scope scope);

void derive(CampaignCall *call, CampaignId who);
void validate(CampaignCall *call, CampaignId who);

/* ---- effects.c: gains and costs ---- */

/* What an effect comes to: 0 where its condition fails, and then it rolls no dice. */
int64_t effect_amount(Scope scope, const Effect *effect);

/* "3 gp", "2 Vigor" */
const char *amount_text(CampaignCall *call, const char *key, int64_t amount);

/* "+3 Vigor (now 6/9)", or "Blessed no" for a flag; "" for no change. */
const char *change_text(Scope scope, const Value *value, const char *key, int64_t change);

/*
 * Adds each amount whose condition holds, as far as the value's range allows, and describes the
 * changes. `tally`, unless 0, is an activity that keeps their totals.
 */
const char *apply_gains(Scope scope, const Effect *gains, CampaignId tally);

/* "2 gp and 1 Vigor"; "" for nothing. */
const char *costs_text(Scope scope, const Effect *costs);

/* "4 XP": what the character has of each value that the costs take from. */
const char *balances_text(Scope scope, const Effect *costs);

/* Adds those balances to an earlier such `text`, but for the ones that it has. */
const char *with_balances(Scope scope, const char *text, const Effect *costs);

/* Takes all of the amounts, or none and gives false. */
bool pay_costs(Scope scope, const Effect *costs, CampaignId tally);

/* ---- advancement.c ---- */

/* The XP that a level needs; 0 where levels are milestones, and for a level that there is not. */
int64_t xp_for_level(const Game *game, int64_t level);

void advancement_todo(CampaignCall *call, CampaignId who);
void level_up(CampaignCall *call, CampaignId who);

/* An add-on's `level_up` hook, which follows that of the rules beneath. */
void add_to_level(CampaignCall *call, CampaignId who);

/* ---- buying.c ---- */

/* The end of a refusal, which points to `prices`; "" in a game where nothing has a cost. */
const char *what_is_for_sale(const Game *game);
void buy(CampaignCall *call);
void list_prices(CampaignCall *call);

/* ---- progress.c ---- */

/* A running activity. */
typedef struct {
    Scope scope;
    CampaignId record;
    const Activity *rules;
    const char *title; /* "study", or "study (sailing)" */
} Work;

/* How far the character is toward the activity's goal, with what they did before any stop. */
int64_t progress_of(const Work *work);

/* Even an amount of 0 moves progress that release 1.0 kept to where it belongs. */
void add_progress(const Work *work, int64_t amount);

void clear_progress(const Work *work);

/* Whether a record is kept from players for its own sake, and not for its owner's. */
bool is_secret(CampaignCall *call, CampaignId record);

/* ---- activities.c ---- */

void activity_start(CampaignCall *call, CampaignId activity);
void activity_stop(CampaignCall *call, CampaignId activity);
void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends);
void end_period(CampaignCall *call, CampaignId activity);

/* After a change of rules: a goal may have been reached, and a changed period begins afresh. */
void settle_activities(CampaignCall *call);

/* An activity that broke off is in `todo` until forget_stop(). */
void activity_todo(CampaignCall *call, CampaignId who);
void forget_stop(CampaignCall *call, CampaignId who);

/* ---- rests.c ---- */

void rest_begin(CampaignCall *call, CampaignId who, const char *name);
void rest_end(CampaignCall *call, CampaignId who, const char *name);
