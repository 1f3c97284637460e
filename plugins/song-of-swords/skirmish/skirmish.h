/*
 * Skirmishes. A skirmish is a record that counts phases. Each character in it owns a `combatant`
 * record, which holds what the table would otherwise have to remember. There is no map: the game
 * master gives the distances, and the rules check them.
 *
 * Each function named act_ is one action of `skirmish act`, and each named run_ is a command.
 */
#pragma once

#include "plugins/song-of-swords/swords.h"

/* Distances are kept in thousandths of a yard, as the host reads a decimal. */
enum { YARD = 1000 };

enum { MAX_FIGHTERS = 100 };

/* The cover of one who cannot be seen at all. */
#define OUT_OF_SIGHT "full"

/* A character in a skirmish. */
typedef struct {
    CampaignId who;
    CampaignId state; /* the combatant record; 0 for one who is in no skirmish */
    CampaignId skirmish;
} Fighter;

typedef struct {
    int count;
    Fighter at[MAX_FIGHTERS];
} Roster;

/* How fast someone is going, as a target. */
typedef enum { PACE_STILL, PACE_MOVING, PACE_SPRINTING, PACE_CHARGING } Pace;

/* All that bears on a shot from outside a bout, but for the weapon and the range. */
typedef struct {
    int64_t aim; /* phases */
    bool aim_at_area;
    bool covering_fire;
    bool moving;     /* the shooter is */
    bool slowly;     /* and at half speed */
    bool new_target; /* the one that was declared is gone */
    Pace target_pace;
    int64_t faster_percent; /* the chance that the target counts as one pace faster */
    bool target_in_melee;
    const char *cover; /* a kind, OUT_OF_SIGHT or "" */
} Situation;

/* ---- turns.c: who is in it, and whose turn it is ---- */

Fighter fighter_of(CampaignCall *call, CampaignId who);

/* The character that a parameter names, who must be in a skirmish. */
Fighter fighter_arg(CampaignCall *call, const char *param);

/* The --target of an action: another in the same skirmish. Its `state` is 0 if it is refused. */
Fighter target_arg(CampaignCall *call, Fighter actor);

/* Everyone in a skirmish, in the order in which they act. */
Roster roster_of(CampaignCall *call, CampaignId skirmish);
bool acts_before(CampaignCall *call, Fighter a, Fighter b);

/* "Wren, Osric" */
const char *roster_names(CampaignCall *call, const Roster *roster);

/* Rolls off, until nobody in the skirmish is level with another of that ADR. */
void roll_off(CampaignCall *call, CampaignId skirmish, int64_t adr);

/* The round, and the phase within it. Both count from 1. */
int64_t round_of(CampaignCall *call, CampaignId skirmish);
int64_t phase_of(CampaignCall *call, CampaignId skirmish);

/* False where phases are not split into seconds. */
bool in_immediate_second(CampaignCall *call, CampaignId skirmish);

/* Whether the fighter's ADR is high enough for an action in this phase. */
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

/* Whether that is the action taken in this phase; "" stands for none. */
bool action_is(CampaignCall *call, Fighter fighter, const char *action);

/* Ends any Aim, and tells nothing. */
void drop_aim(CampaignCall *call, Fighter fighter);

/* ---- actions.c ---- */

void run_skirmish_act(CampaignCall *call);

/* ---- aim.c: Aim, Covering Fire and declared shots ---- */

/* What the skirmish knows about a shot; nothing, if the two are in none. */
Situation skirmish_situation(CampaignCall *call, CampaignId shooter, CampaignId target);

/* Books a shot as the shooter's action, if the shooter is in a skirmish. */
void skirmish_spend_shot(CampaignCall *call, CampaignId shooter, CampaignId target,
                         bool new_target);

/* As a phase ends, Aim is held or lost. */
void carry_aim(CampaignCall *call, Fighter fighter);

/* Ends everyone's Aim at a fighter, and tells it. */
void lose_aims_at(CampaignCall *call, Fighter fighter);

/* A character has taken a wound, which may disrupt their Aim. */
void skirmish_wounded(CampaignCall *call, CampaignId who);

void act_aim(CampaignCall *call, Fighter fighter);
void act_lose_aim(CampaignCall *call, Fighter fighter);
void act_covering_fire(CampaignCall *call, Fighter fighter);
void act_declare(CampaignCall *call, Fighter fighter);

/* ---- cover.c ---- */

/* The kind of cover that a fighter is behind, OUT_OF_SIGHT, or "". */
const char *cover_of(CampaignCall *call, Fighter fighter);

/* The cover that counts against a shot, which is less in the phase that it was reached. */
const char *cover_that_counts(CampaignCall *call, Fighter fighter);

void act_hide(CampaignCall *call, Fighter fighter);
void act_emerge(CampaignCall *call, Fighter fighter);

/* ---- movement.c ---- */

Pace pace_of(CampaignCall *call, Fighter fighter);

/* The chance that a fighter who is nearly at the next pace counts as being at it. It is 0 unless
 * the house rule speed.roll_borderline is on. */
int64_t faster_percent(CampaignCall *call, Fighter fighter);

/* "1.5 yards" */
const char *yards_text(CampaignCall *call, int64_t distance);

/* Moves by --yards to a foe, within the reach of an Engage or a Charge. */
void close_in(CampaignCall *call, Fighter fighter, bool charge);

/* Puts the immediate second's movement behind, and runs what is left of a sprint. */
void begin_deferred_second(CampaignCall *call, Fighter fighter);

void act_move(CampaignCall *call, Fighter fighter);
void act_sprint(CampaignCall *call, Fighter fighter);
void run_sprint(CampaignCall *call);

/* ---- pairs.c: who faces whom in a bout ---- */

/* The bout that a fighter is in, or 0. */
CampaignId bout_of(CampaignCall *call, Fighter fighter);
bool share_bout(CampaignCall *call, CampaignId a, CampaignId b);

/* The `pairing` records of a bout, which may be 0. */
const CampaignId *pairings_of(CampaignCall *call, CampaignId bout);

/* The other character of a pair, or 0 if `who` is not in it. */
CampaignId foe_in(CampaignCall *call, CampaignId pairing, CampaignId who);

/* The pairing of a fighter and a foe, or 0 if they do not face each other. */
CampaignId pairing_of(CampaignCall *call, Fighter fighter, CampaignId foe);

/* Refuses, unless forced, a foe that Thread the Needle has parted from the fighter. */
void check_reach(CampaignCall *call, Fighter fighter, CampaignId foe);

/* The foes that --target names, or without it the only one in reach. None if it is refused. */
Roster foes_arg(CampaignCall *call, Fighter fighter);

void act_thread(CampaignCall *call, Fighter fighter);

/* As a phase ends, those whom Thread the Needle parted come together again. */
void end_threading(CampaignCall *call, CampaignId skirmish);

/* ---- initiative.c: tokens, attacks and standoffs ---- */

/* How many of their pairs' initiative tokens a fighter holds. */
int64_t tokens_of(CampaignCall *call, Fighter fighter);

/* Sets a fighter's orientation from a parameter; Cautious if it was not given. */
void orient(CampaignCall *call, Fighter fighter, const char *param);

/* Deals the tokens between a fighter and each foe, and returns the words for them. */
const char *deal_tokens(CampaignCall *call, Fighter fighter);

/* "Wren has the initiative over Raider" */
const char *describe_pairing(CampaignCall *call, CampaignId pairing);

/* Those of a bout in the order in which they resolve their maneuvers, or else declare them. */
Roster bout_order(CampaignCall *call, CampaignId bout, bool declaring);

/* The dice that a character's shots inside a bout have taken in this phase. */
int64_t dice_spent_in_bout(CampaignCall *call, CampaignId who);

/* Books a shot inside a bout as an attack, if the shooter is in a skirmish. */
void bout_spend_shot(CampaignCall *call, CampaignId shooter, CampaignId target, int64_t dice);

/* Reports the bouts whose standoffs call for the game master. */
void standoffs_todo(CampaignCall *call);

void act_orient(CampaignCall *call, Fighter fighter);
void act_attack(CampaignCall *call, Fighter fighter);
void act_gain(CampaignCall *call, Fighter fighter);
void act_steal(CampaignCall *call, Fighter fighter);
void act_standoff(CampaignCall *call, Fighter fighter);

/* ---- bouts.c: entering and leaving ---- */

/* Whether a fighter has the missile defense of one in melee. */
bool counts_as_in_melee(CampaignCall *call, Fighter fighter);

/* Takes a fighter out of any bout, which dissolves once nobody in it has a foe. True if it did. */
bool leave_bout(CampaignCall *call, Fighter fighter);

/* Lifts the limits that leaving a bout put on a fighter. */
void forget_parting(CampaignCall *call, Fighter fighter);

void act_engage(CampaignCall *call, Fighter fighter);
void act_charge(CampaignCall *call, Fighter fighter);
void act_lock(CampaignCall *call, Fighter fighter);
void act_disengage(CampaignCall *call, Fighter fighter);
void act_flee(CampaignCall *call, Fighter fighter);

/* ---- show.c ---- */

/* "Round 2, phase 1, deferred second" */
const char *describe_moment(CampaignCall *call, CampaignId skirmish);
/* Shows its fighters and bouts, and puts them in the result. */
void skirmish_show(CampaignCall *call, CampaignId skirmish);
/* Reports each running skirmish, so that `prep` reminds the table where it stopped. */
void skirmishes_todo(CampaignCall *call);

/* ---- skirmish.c ---- */

void run_skirmish_start(CampaignCall *call);
void run_skirmish_join(CampaignCall *call);
void run_skirmish_leave(CampaignCall *call);
void run_skirmish_next(CampaignCall *call);
void run_skirmish_show(CampaignCall *call);
void run_skirmish_end(CampaignCall *call);
