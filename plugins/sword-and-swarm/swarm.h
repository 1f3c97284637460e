/* What the chapters of Sword & Swarm share. docs/rules/sword-and-swarm.md is the manual. */
#pragma once

#include <campaignd/plugin.h>

#include <inttypes.h>
#include <string.h>

extern const CampaignHost *host;

static inline int64_t clamp(int64_t number, int64_t least, int64_t most)
{
    return campaign_max(least, campaign_min(number, most));
}

/* The command line "WORDS WHO REST". */
static inline const char *command_for(CampaignCall *call, const char *words, CampaignId who,
                                      const char *rest)
{
    return host->joined(call, host->format(call, "%s %s", words, host->name_word(call, who)), " ",
                        rest);
}

/* ---- character.c ---- */

/* Those that can be tested and damaged: the four primary ones, boots and shield, then NULL. */
extern const char *const attributes[];

bool names_attribute(const char *key);
/* An attribute's score less its damage, before any load. */
int64_t after_damage(CampaignCall *call, CampaignId who, const char *attribute);
/* False, having refused, if it is not a primary attribute. */
bool need_primary(CampaignCall *call, const char *attribute);
/* "5/8" */
const char *star_text(CampaignCall *call, CampaignId who);
void raise_full_star(CampaignCall *call, CampaignId who, int64_t amount);
void create_character(CampaignCall *call, CampaignId who);
void derive_character(CampaignCall *call, CampaignId who);
void validate_character(CampaignCall *call, CampaignId who);
/* Says what a loss of Star, down from `before`, has led to. */
void note_lost_star(CampaignCall *call, CampaignId who, int64_t before);
void list_dying(CampaignCall *call, CampaignId who);

/* ---- experience.c ---- */

/* The XP in all at which a level comes, or -1 past the top of the table. */
int64_t xp_for_level(CampaignCall *call, int64_t level);
void derive_levels(CampaignCall *call, CampaignId who);
/* xp_in_levels is the XP that levels were taken with, and validate_xp() refuses an undo that would
 * go below it. This lowers it when XP is taken away on purpose, which leaves the levels. */
void release_xp(CampaignCall *call, CampaignId who);
void validate_xp(CampaignCall *call, CampaignId who);
/* Says what the levels are worth that a new character starts with. */
void note_starting_levels(CampaignCall *call, CampaignId who);
/* The way out for one who lacks points or perks: a level that waits, else `otherwise`. */
const char *how_to_gain(CampaignCall *call, CampaignId who, const char *otherwise);
void take_level(CampaignCall *call, CampaignId who);
void list_advancement(CampaignCall *call, CampaignId who);
void run_perk(CampaignCall *call);

/* ---- treasure.c ---- */

void run_treasure(CampaignCall *call);

/* ---- proficiencies.c ---- */

/* The key of a Proficiency's rule, such as proficiency.breaking.difficulty. */
const char *proficiency_rule(CampaignCall *call, const char *proficiency, const char *column);
const char *proficiency_label(CampaignCall *call, const char *proficiency);
/* A Proficiency's attribute, by a trait or the rules. NULL, having refused, if it has none. */
const char *need_proficiency(CampaignCall *call, CampaignId who, const char *proficiency);
void validate_ranks(CampaignCall *call, CampaignId who);
void run_train(CampaignCall *call);
void run_trait_add(CampaignCall *call);

/* ---- trials.c ---- */

/* What is rolled for. */
typedef struct {
    CampaignId who;
    const char *ability; /* a Proficiency or an attribute */
    int64_t target;      /* the Difficulty or the Obstacle; unused for one's own attribute */
    bool obstacle;       /* one die must beat the target */
    int64_t adjustment;  /* above 0 helps */
} Test;

/* How a test went. */
typedef struct {
    int64_t total;
    int64_t difficulty; /* for an attribute test, the score that the die was held against */
    bool success;
    const char *working; /* "7 + 3 ranks = 10 against Difficulty 9" */
} Outcome;

/* Rolls, and tells nothing. */
Outcome roll_test(CampaignCall *call, Test test);
/* The same under the running command's --adjust, --advantage and --disadvantage. */
Outcome roll_test_as_asked(CampaignCall *call, Test test);
void put_outcome(CampaignCall *call, const Outcome *outcome);
/* "; 2 action points", or "" for a Proficiency that takes none. Adds them to the result. */
const char *report_action_points(CampaignCall *call, const char *proficiency);
/* Lifts them all, in silent events. Call it after the rest is told, which a secret one would hide.
 */
void end_lockouts(CampaignCall *call, CampaignId who);
void run_test(CampaignCall *call);

/* ---- climbing.c ---- */

void run_climb(CampaignCall *call);
void run_fall(CampaignCall *call);
void run_perish(CampaignCall *call);

/* ---- languages.c ---- */

/* Gives a new character their native tongue and their letters. */
void start_with_languages(CampaignCall *call, CampaignId who);
void learn_native(CampaignCall *call, CampaignId who);
void settle_literacy(CampaignCall *call, CampaignId who);
/* Ends the study of a language that is known by now. */
void settle_study(CampaignCall *call, CampaignId who);
/* Begins the months of study again if an absence, now to last until `after`, has grown too long. */
void interrupt_study(CampaignCall *call, CampaignId who, CampaignTime before, CampaignTime after);
void start_study(CampaignCall *call, CampaignId activity);
void study_due(CampaignCall *call, CampaignId activity);
void stop_study(CampaignCall *call, CampaignId activity);
void run_language_meet(CampaignCall *call);

/* ---- load.c ---- */

void derive_load(CampaignCall *call, CampaignId who);

/* ---- periods.c ---- */

/* Has an activity fall due once, after `length`. */
void begin_period(CampaignCall *call, CampaignId activity, const char *length);
/* Gives the period under way that length. It stops a repeating timer, for `due` to start again. */
void follow_period(CampaignCall *call, CampaignId activity, const char *length);

/* ---- resting.c ---- */

void begin_rest(CampaignCall *call, CampaignId who, const char *rest);
void end_rest(CampaignCall *call, CampaignId who, const char *rest);
/* The key of the rule that says how long the activity's present bed rest or day lasts. */
const char *resting_period_rule(CampaignCall *call, CampaignId activity);
/* Sets the timer of the activity `rest` for its next bed rest or day. */
void rest_on(CampaignCall *call, CampaignId activity);
void resting_due(CampaignCall *call, CampaignId activity);
/* Ends the activity `rest` of a character who is whole. */
void settle_recovery(CampaignCall *call, CampaignId who);
