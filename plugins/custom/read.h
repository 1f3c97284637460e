/*
 * Reading a game master's file into a Game. One reader serves twice. When the file is brought in,
 * it reports the mistakes, and declares each number and formula as a rule, so that house rules can
 * change it. When a campaign is played, it reads the stored file again, and takes each number and
 * formula from that rule. So a house rule is checked by the code that checks the file.
 */
#pragma once

#include "game.h"

/* The most entries in one map or list of a file. */
enum { MAX_ENTRIES = 200 };

#define LARGEST_NUMBER INT64_C(1000000000000000)

/* Zeroed memory for one struct of the game. */
#define NEW(reader, Type) ((Type *)host->allocate((reader)->call, 1, sizeof(Type)))

typedef struct {
    CampaignCall *call;
    const Node *file;
    Game *game;
    bool declaring;             /* the file is being brought in; else a campaign plays it */
    const Value *chosen_family; /* while an activity with `choose` is read; else NULL */
} Reader;

/* ---- read.c: typed reads. Each takes NULL for what is absent, and reports what is wrong. ---- */

/* The first entry of one of the file's own maps, or NULL. This reports nothing. */
const Node *section(const Reader *reader, const char *name);

/* Whether it is a map or a list within the limit. Null counts as an empty one, and gives false. */
bool expect_map(const Reader *reader, const Node *node);
bool expect_list(const Reader *reader, const Node *node);

/* Expects a map that has only the keys in `known`, which has spaces between them. */
void expect_keys(const Reader *reader, const Node *map, const char *known);

/* Why a text cannot be part of a key, or NULL if it can. expect_name() reports that. */
const char *name_fault(const Reader *reader, const char *name);
bool expect_name(const Reader *reader, const Node *node, const char *name);

const char *read_text(const Reader *reader, const Node *node, const char *fallback);

/* A name or a keyword, spelled as the keys of maps are: "Long Axe" is "long_axe". */
const char *read_word(const Reader *reader, const Node *node, const char *fallback);
bool read_flag(const Reader *reader, const Node *node);
int64_t read_number(const Reader *reader, const Node *node, int64_t min, int64_t max);

/* ---- read_rules.c: each *_rule() declares a rule, or gives the value that it has in play ---- */

/* Reports what is wrong with a rule: as a mistake at `node`, or in play as a Fault. */
void complain(const Reader *reader, const Node *node, Fault fault);

/* A rule's text, without declaring it: `written`, or in play the rule's own. It may be NULL. */
const char *in_force(const Reader *reader, const char *key, const char *written);

int64_t number_rule(const Reader *reader, const char *key, int64_t value, int64_t min, int64_t max,
                    const char *about);

/* With no `value`, or no `node`, the rule is left for a house rule to give, and these give NULL. */
const char *text_rule(const Reader *reader, const char *key, const char *type, const char *value,
                      const char *about);
const char *duration_rule(const Reader *reader, const char *key, const Node *node,
                          const char *about);

/* A fact of the game's structure, which no house rule may change. */
void fixed_rule(const Reader *reader, const char *key, const char *type, const char *value,
                const char *about);

/* What a formula may hold besides numbers and the names of values. */
typedef struct {
    bool dice;
    bool new_rank;
    const Value *full; /* the value whose maximum `full` would be, or NULL */
} Allowed;

#define PLAIN ((Allowed){0})
#define WITH_DICE ((Allowed){.dice = true})

/* `fallback`, which may be NULL, is the formula where `node` is absent. */
const Formula *formula_rule(const Reader *reader, const char *key, const Node *node,
                            const char *fallback, Allowed allowed, const char *about);

/* Effects, from a map of KEY: FORMULA or KEY: {amount: FORMULA, if: FORMULA}. Their rules' keys
 * begin with `table`. */
const Effect *effect_rules(const Reader *reader, const char *table, const Node *map,
                           Allowed allowed, const char *about);

/* The key of one of a value's rules: "stat.might.max" for "max". */
const char *rule_of(const Reader *reader, const Value *value, const char *part);

/* ---- The parts of the game, in the order in which they are read ---- */

/* read_values.c: `values` and `coins`. */
void read_values(const Reader *reader);

/* order.c: `derived` and `starting`. It complains of a cycle among derived values. */
void order_values(const Reader *reader);

/* read_play.c: the rest. */
void read_play(const Reader *reader);

/* declare.c: puts all of the rulebook but its rules into the result. */
void declare_game(const Reader *reader);

/* ---- pass_on.c: what the file declares for its script, in the form of docs/rules-yaml.md ---- */

/* Each puts its section's entries into the map of the result that is open. */
void pass_on_rules(const Reader *reader);
void pass_on_values(const Reader *reader);
void pass_on_records(const Reader *reader);

/* The same for the `values` of an activity, which are its settings. */
void pass_on_settings(const Reader *reader, const Node *activity);

/* ---- beneath.c: the rules that an add-on is laid over ---- */

/* The value with that key in the rules beneath; NULL if there is none, or this is no add-on. */
Value *value_beneath(const Reader *reader, const char *key);

/* Whether an entry of `rests` or `arcs` adds effects to a kind that the rules beneath have. `where`
 * is "rests" or "arc_kinds". In play every kind is declared, and this gives false. */
bool extends_kind(const Reader *reader, const char *where, const Node *entry);

/* Reports what only a whole game may have. */
void check_add_on(const Reader *reader);
