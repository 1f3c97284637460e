/*
 * Skirmishes. One is a record that counts phases. Each character in it owns a `combatant` record
 * with what the table would otherwise have to remember.
 */
#pragma once

#include "plugins/song-of-swords/shooting/attack.h"

/* Distances are kept in thousandths, as the host reads a decimal. */
enum { YARD = 1000 };

/* The cover of one who cannot be seen at all. */
#define OUT_OF_SIGHT "full"

/* A character in a skirmish. */
typedef struct {
    CampaignId who;
    CampaignId state; /* the combatant record; 0 for one who is in no skirmish */
    CampaignId skirmish;
} Fighter;

/* ---- turns.c: who is in it, and whose turn it is ---- */

enum { MAX_FIGHTERS = 100 };

typedef struct {
    int count;
    Fighter at[MAX_FIGHTERS];
} Roster;

Fighter fighter_of(CampaignCall *call, CampaignId who);

/* The character that a parameter names, who must be in a skirmish. */
Fighter fighter_arg(CampaignCall *call, const char *param);

/* The --target of an action: another in the same skirmish. Its `state` is 0 if it is refused. */
Fighter target_arg(CampaignCall *call, Fighter actor);

/* Everyone in a skirmish, in the order in which they act. */
Roster roster_of(CampaignCall *call, CampaignId skirmish);
bool acts_before(CampaignCall *call, Fighter a, Fighter b);

/* Rolls off, until nobody in the skirmish is level with another of that ADR. */
void roll_off(CampaignCall *call, CampaignId skirmish, int64_t adr);

/* The phase of the round, from 1. */
int64_t phase_of(CampaignCall *call, CampaignId skirmish);
bool in_immediate_second(CampaignCall *call, CampaignId skirmish);
bool adr_may_act(CampaignCall *call, Fighter fighter);

/* "disengage" or "flee", from leaving a bout until the next phase ends; else "". */
const char *left_bout_by(CampaignCall *call, Fighter fighter);

/* Whether `leaver` has just left `foe` behind in a bout. */
bool has_parted(CampaignCall *call, Fighter leaver, Fighter foe);

/* Refuses, unless forced, a turn outside a bout for one who is in a bout, or who must wait for a
 * foe that left one. */
void check_turn(CampaignCall *call, Fighter fighter);

/* Takes this phase's one action, which ends any Aim and Covering Fire that it does not continue.
 * With `any_phase` the fighter's ADR does not matter. */
void take_action(CampaignCall *call, Fighter fighter, const char *action, bool any_phase);
bool action_is(CampaignCall *call, Fighter fighter, const char *action);
void drop_aim(CampaignCall *call, Fighter fighter);

/* ---- actions.c ---- */

/* What the skirmish knows about a shot; nothing, if the two are in none. */
Situation skirmish_situation(CampaignCall *call, CampaignId shooter, CampaignId target);

/* Books an attack as the shooter's action, if the shooter is in a skirmish. */
void skirmish_spend_shot(CampaignCall *call, const Attack *attack);

/* As a phase ends, Aim is held or lost. */
void carry_aim(CampaignCall *call, Fighter fighter);

void run_skirmish_act(CampaignCall *call);

/* ---- movement.c ---- */

/* How fast a fighter is going, as a target. */
Pace pace_of(CampaignCall *call, Fighter fighter);

/* "1.5 yards" */
const char *yards_text(CampaignCall *call, int64_t distance);

/* Moves by --yards to a foe, within the reach of an Engage or a Charge. */
void close_in(CampaignCall *call, Fighter fighter, bool charge);
void begin_deferred_second(CampaignCall *call, Fighter fighter);

void act_move(CampaignCall *call, Fighter fighter);
void act_sprint(CampaignCall *call, Fighter fighter);
void run_sprint(CampaignCall *call);

/* ---- bouts.c ---- */

/* The bout that a fighter is in, or 0. */
CampaignId bout_of(CampaignCall *call, Fighter fighter);
bool share_bout(CampaignCall *call, CampaignId a, CampaignId b);
int64_t tokens_of(CampaignCall *call, Fighter fighter);

/* Takes a fighter out of any bout, which dissolves once nobody in it has a foe. True if it did. */
bool leave_bout(CampaignCall *call, Fighter fighter);

/* Lifts what leaving a bout imposed. */
void forget_parting(CampaignCall *call, Fighter fighter);
void bouts_show(CampaignCall *call, CampaignId skirmish);
void bouts_todo(CampaignCall *call);

void act_engage(CampaignCall *call, Fighter fighter);
void act_charge(CampaignCall *call, Fighter fighter);
void act_orient(CampaignCall *call, Fighter fighter);
void act_attack(CampaignCall *call, Fighter fighter);
void act_gain(CampaignCall *call, Fighter fighter);
void act_steal(CampaignCall *call, Fighter fighter);
void act_standoff(CampaignCall *call, Fighter fighter);
void act_lock(CampaignCall *call, Fighter fighter);
void act_disengage(CampaignCall *call, Fighter fighter);
void act_flee(CampaignCall *call, Fighter fighter);

/* ---- skirmish.c ---- */

void run_skirmish_start(CampaignCall *call);
void run_skirmish_join(CampaignCall *call);
void run_skirmish_leave(CampaignCall *call);
void run_skirmish_next(CampaignCall *call);
void run_skirmish_show(CampaignCall *call);
void run_skirmish_end(CampaignCall *call);
