/*
 * A game as it is played: the game master's file with the campaign's house rules applied, and every
 * name resolved. The read*.c files make one for each rulebook, and the other files only read it.
 * Its memory is the host's. A NULL formula or list is one that the game does not have.
 */
#pragma once

#include <campaignd/plugin.h>

/* Beyond any stored number, yet safe to subtract one from. */
#define UNBOUNDED (INT64_MAX / 2)

/* Words with a meaning of their own in some formulas. */
#define FULL "full"
#define NEW_RANK "new_rank"
#define CHOSEN "chosen"

/* Loops over a list whose members are linked by `next`. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `each` is declared */
#define EACH(Type, each, first) for (Type *each = (first); each; each = each->next)

extern const CampaignHost *host;

typedef CampaignNode Node;
typedef struct Value Value;

typedef struct {
    const CampaignFormula *parsed;
    const char *rule; /* the key by which a house rule replaces it */
    const Node *node;
    Value **uses; /* the values that it names; ends with NULL */
} Formula;

/* One line of a gain or a cost. */
typedef struct Effect {
    struct Effect *next;
    const char *key; /* "vigor", "coins.gp" or "skill.chosen" */
    const Value *value;
    const Formula *amount;
    const Formula *condition;
} Effect;

/* A row of a derived value's table. */
typedef struct Row {
    struct Row *next;
    int64_t from;
    int64_t result;
} Row;

typedef enum { STAT, FAMILY, DERIVED, POOL } Role;
typedef enum { NUMBER, FLAG, TEXT } Type;

/* When a stat or a pool may be set by a formula. */
typedef enum { START, SESSION_START, SESSION_END, MOMENTS } Moment;

/* Something on the character sheet. A family is one Value for all of its members. */
struct Value {
    Value *next;
    const char *key;
    const Node *node; /* its entry in the file; NULL for one that the file does not declare */
    Role role;
    Type type;
    bool read_only; /* no effect may change it */

    int64_t least; /* a floor that holds whatever `min` says, or -UNBOUNDED */
    int64_t most;  /* the same for `max`; only a value from beneath an add-on has one */
    const Formula *min;
    const Formula *max;
    const Formula *set_at[MOMENTS];
    const Effect *cost;

    const char *const *members; /* a family's, or NULL where any name will do */
    const Formula *formula;     /* a derived value's, */
    const Row *table;           /* and the table in which its result is looked up */
    Value *maximum;             /* a pool's */

    /* What order.c finds. */
    bool bounds_others; /* some value's `min` or `max` depends on it */
    bool bounds_itself; /* its own do */
    int visit;          /* the last walk that reached it */
};

/* What one level gives besides the usual gains. */
typedef struct LevelGain {
    struct LevelGain *next;
    int64_t level;
    const Effect *gain;
} LevelGain;

typedef struct {
    int64_t highest;   /* 0 in a game without levels */
    int64_t count;     /* of `xp`; 0 where levels are milestones */
    const int64_t *xp; /* what each level needs, from level 1 */
    const Effect *gain;
    const LevelGain *at;
} Levels;

typedef struct Rest {
    struct Rest *next;
    const char *name;
    bool is_own;         /* else an add-on has it only to add to a rest of the rules beneath */
    const char *once_in; /* a duration, or NULL */
    const Formula *condition;
    const Effect *cost;
    const Effect *recover;
} Rest;

typedef struct Activity {
    struct Activity *next;
    const char *name;
    const char *every;
    const Value *family; /* the one whose member it is started for, or NULL */
    const Formula *condition;
    const Effect *cost;
    const Effect *gain;
    const Formula *goal;
    const Formula *progress;
    const Effect *reward;
} Activity;

typedef struct ArcKind {
    struct ArcKind *next;
    const char *name;
    const Effect *reward;
} ArcKind;

/*
 * What would be a mistake in the file, but comes from a house rule. It is refused as that rule is
 * made. It does not stop the game, since a campaign may hold a house rule that was never checked.
 */
typedef struct Fault {
    struct Fault *next;
    const char *rule;
    const char *cause; /* how the keys of other rules that can bring it about begin, or NULL */
    const char *message;
} Fault;

typedef struct {
    /* An add-on lies over other rules, whose values its formulas and effects may name. What it
     * keeps for itself has `prefix` before its key, since those rules may keep the same. */
    bool is_add_on;
    const char *prefix;
    bool counts_spent_xp;

    Value *values;
    const Value *coins;
    Value **derived;  /* those with a formula, each after those that it uses; ends with NULL */
    Value **starting; /* the same for those with a start */
    int64_t starting_xp;
    Levels levels;
    const Effect *session_gain[MOMENTS];
    Rest *rests;
    Activity *activities;
    ArcKind *arc_kinds;
    Fault *faults;
} Game;

/* The value with that key, or the family of a key such as "skill.sword"; else NULL. */
Value *value_named(const Game *game, const char *key);

/* The family with that name, or NULL. */
Value *family_named(const Game *game, const char *name);

/* The words of a text that has spaces or commas between them. */
const char *const *words_of(CampaignCall *call, const char *text);

/* The key of something that a game keeps for itself, such as "progress". */
static inline const char *own_key(CampaignCall *call, const Game *game, const char *name)
{
    return *game->prefix ? host->format(call, "%s%s", game->prefix, name) : name;
}

/* The hooks `read_rules` and `compile`, for a game and for an add-on. The second gives a Game. */
void read_rules(CampaignCall *call, const Node *file);
const void *compile(CampaignCall *call, const Node *file);
void read_add_on_rules(CampaignCall *call, const Node *file);
const void *compile_add_on(CampaignCall *call, const Node *file);
