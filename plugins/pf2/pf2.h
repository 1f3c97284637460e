/*
 * The bookkeeping rules of the remastered second edition (docs/rules/pf2.md). Each source file is
 * one chapter of them. Money is counted in copper pieces throughout.
 */
#pragma once

#include <campaignd/plugin.h>
#include <inttypes.h>

enum { MAX_LEVEL = 20, ATTRIBUTE_COUNT = 6 };

/* The size of the party that budgets, awards and treasure are given for. */
enum { STANDARD_PARTY = 4 };

typedef enum { UNTRAINED, TRAINED, EXPERT, MASTER, LEGENDARY } Rank;
typedef enum { CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS } Degree;

extern const CampaignHost *host;
extern const CampaignCommand pf2_commands[];

/* ---- sheet.c: reading a sheet ---- */

/* "str" to "cha". */
extern const char *const attributes[];

/* "perception" and the three saves, whose ranks are values of those names. */
extern const char *const defences[];

int64_t clamp(int64_t number, int64_t least, int64_t most);

/* A value that is safe to multiply. Ranges are checked only as a command ends, and until then a
 * value may be anything. */
int64_t bounded(CampaignCall *call, CampaignId record, const char *key);

/* The level that hit points are multiplied by: at least 1, even for a lowly NPC. */
int64_t level_of(CampaignCall *call, CampaignId who);
bool is_active(CampaignCall *call, CampaignId who);
bool has_feat(CampaignCall *call, CampaignId who, const char *feat);

/* The sum of the rules `feat.*.COLUMN` over a character's feats. */
int64_t feat_bonus(CampaignCall *call, CampaignId who, const char *column);

/* The rule TABLE.ROW.COLUMN, of a table whose rows are levels. */
int64_t level_rule(CampaignCall *call, const char *table, int64_t level, const char *column);

/* The present for a character, which is ahead of the world's while their party is away. */
CampaignTime own_time(CampaignCall *call, CampaignId who);

/* A name in a book as a key's last part: "Assurance (Medicine)" is "assurance_medicine". */
const char *slug(CampaignCall *call, const char *name);

/* ---- party.c ---- */

/* The command's `characters`, or else the whole party. It refuses if there are none. */
const CampaignId *party_of(CampaignCall *call);
int64_t count_of(const CampaignId *records);

/* The level of a party, unless the command's --party-level gives it. */
int64_t party_level(CampaignCall *call, const CampaignId *party);

/* ---- checks.c ---- */

/* Something that is rolled with a rank: a skill, a Lore, Perception or a save. */
typedef struct {
    const char *name; /* "crafting", "warfare_lore" */
    const char *key;  /* where its rank is: "skill.crafting", "lore.warfare" */
    const char *attribute;
    Rank rank;
    bool is_lore;
    bool is_defence;
} Skill;

/* A check to make. roll_check() fills in the last two fields. */
typedef struct {
    Skill skill;
    int64_t dc;
    int64_t bonus; /* beyond those on the sheet */
    bool assurance;
    int64_t total;
    Degree degree;
} Check;

const char *rank_name(Rank rank);
const char *degree_name(Degree degree);

/* Takes "crafting", "skill.crafting", "warfare_lore", "lore.warfare", or "warfare" for a Lore that
 * the character has. It refuses anything else. */
Skill find_skill(CampaignCall *call, CampaignId who, const char *typed);

/* "Crafting", "Warfare Lore" */
const char *skill_label(CampaignCall *call, Skill skill);

/* Refuses, unless forced, a character whose rank is too low for `task`. */
void need_rank(CampaignCall *call, CampaignId who, Skill skill, Rank rank, const char *task);
void need_assurance(CampaignCall *call, CampaignId who, Skill skill);
int64_t level_dc(CampaignCall *call, int64_t level);
Degree degree_of(int64_t face, int64_t total, int64_t dc);
void roll_check(CampaignCall *call, CampaignId who, Check *check);

/* "Crafting 25 against DC 19, a success" */
const char *check_text(CampaignCall *call, const Check *check);
void run_check(CampaignCall *call);

/* ---- money.c ---- */

/* "32 gp 5 sp" */
const char *price_text(CampaignCall *call, int64_t copper);
int64_t coin_worth(CampaignCall *call, const char *coin);

/* Reads "65", which is in gp, "6.5gp" or "6gp 5sp". It refuses anything else, and then gives 0. */
int64_t read_price(CampaignCall *call, const char *text);

/* The same for an item's `price`, which may be any words: it gives -1 for those. */
int64_t noted_price(CampaignCall *call, const char *text);

/* Pays, with change in the fewest coins. False, with nothing taken, if the purse is short. */
bool pay_copper(CampaignCall *call, CampaignId who, int64_t copper);

/* Adds money in the fewest coins. It continues a sum of `so_far` that was received before, whose
 * small change is exchanged if it is still there, so that daily wages do not fill a pack. */
void receive_copper(CampaignCall *call, CampaignId who, int64_t copper, int64_t so_far);

/* Adds the very coins that a text names, and gives their worth. */
int64_t receive_coins(CampaignCall *call, CampaignId holder, const char *text);

/* ---- encounters.c ---- */

/* False where levels come by milestones. */
bool by_xp(CampaignCall *call);
void award_xp(CampaignCall *call, CampaignId who, int64_t amount);
void run_encounter(CampaignCall *call);
void run_accomplishment(CampaignCall *call);

/* ---- levels.c ---- */

/* The levels that a character has the XP for, and has not yet taken. */
int64_t levels_earned(CampaignCall *call, CampaignId who);
void level_up(CampaignCall *call, CampaignId who);
void choose_feat(CampaignCall *call);
void choose_skill(CampaignCall *call);
void choose_boosts(CampaignCall *call);
void choose_skip(CampaignCall *call);
void levels_todo(CampaignCall *call, CampaignId who);

/* ---- hit_points.c ---- */

void hit_points_derive(CampaignCall *call, CampaignId who);

/* "HP 23/31, wounded 1" */
const char *condition_text(CampaignCall *call, CampaignId who);

/* Which of the conditions in that text someone has, as a bit for each. */
typedef unsigned Conditions;
Conditions conditions_of(CampaignCall *call, CampaignId who);

/* condition_text(), with those of `before` that have ended: "HP 31/31, no longer wounded". */
const char *recovery_text(CampaignCall *call, CampaignId who, Conditions before);

/* Adds up to `amount` hit points, and gives how many there was room for. */
int64_t regain_hit_points(CampaignCall *call, CampaignId who, int64_t amount);
/* Current hit points rise as the maximum has, unless a house rule says not. */
void follow_maximum(CampaignCall *call, CampaignId who, int64_t rise);
/* Takes the hit points that so many more points of drained cost. */
void become_drained(CampaignCall *call, CampaignId who, int64_t rise);

/* Takes hit points. A blow that leaves none is noted in `blow`, for settle_blow(). */
void take_damage(CampaignCall *call, CampaignId who, int64_t amount);

/* ---- dying.c ---- */

/* Does what the noted `blow` does. It runs from the `changed` hook, so that falling unconscious is
 * told after the damage that caused it. */
void settle_blow(CampaignCall *call, CampaignId who);

/* Ends dying for someone who has hit points again. */
void revive(CampaignCall *call, CampaignId who);

/* Kills a character whose dying or doomed value has reached the limit. */
void die_at_limit(CampaignCall *call, CampaignId who);

/* Death ends doomed, and a return from it ends dying. */
void dying_status_changed(CampaignCall *call, CampaignId who);
void need_not_dying(CampaignCall *call, CampaignId who);
void run_recovery(CampaignCall *call);
void hero_recover(CampaignCall *call);
void dying_todo(CampaignCall *call, CampaignId who);

/* ---- hero_points.c ---- */

void hero_points_create(CampaignCall *call, CampaignId who);
void hero_points_join(CampaignCall *call, CampaignId session, CampaignId who);
void hero_points_start(CampaignCall *call, CampaignId session);
void hero_points_end(CampaignCall *call, CampaignId session);
void hero_grant(CampaignCall *call);
void hero_spend(CampaignCall *call);

/* ---- resting.c ---- */

void rest_begin(CampaignCall *call, CampaignId who, const char *rest);
void rest_end(CampaignCall *call, CampaignId who, const char *rest);

/* Gives the rest of one day of downtime, and tells it only if it mended something. */
void rest_in_downtime(CampaignCall *call, CampaignId who, bool all_day);
void focus_spend(CampaignCall *call);

/* ---- treat_wounds.c ---- */

void run_treat(CampaignCall *call);

/* ---- bulk.c ---- */

void bulk_derive(CampaignCall *call, CampaignId who);

/* Refuses an item's Bulk that is not a whole number, "L" or "-". */
void need_bulk(CampaignCall *call, const char *item, const char *text);
void tell_encumbrance(CampaignCall *call, CampaignId who);
void bulk_todo(CampaignCall *call, CampaignId who);

/* ---- living.c: the cost of living, on the character's own timer ---- */

/* Starts or stops the timer, as the character's lifestyle and status require. */
void living_review(CampaignCall *call, CampaignId who);

/* Begins the period anew. */
void living_restart(CampaignCall *call, CampaignId who);
void living_due(CampaignCall *call, CampaignId who);

/* Pays a cost that living_due() left until the same day's downtime had been booked. */
void living_settle(CampaignCall *call, CampaignId who);

/* Counts a day on which Subsist provided a standard of living. */
void living_provided(CampaignCall *call, CampaignId who, const char *standard);

/* ---- treasure.c ---- */

void loot_coins(CampaignCall *call);
void loot_item(CampaignCall *call);
void run_treasure(CampaignCall *call);
