/* A campaign that is full of secrets, for the tests that none gets out.
 *
 * The scene is played three times over: for the game master alone, for bob, and for ann. Each time
 * its secrets have one word in them, and everything public goes without. */
#pragma once

#include "tests/unit/play.h"

#define SECRET "Malgorn"
#define BOBS_SECRET "Vespry"
#define ANNS_SECRET "Quillon"

/* She is public, and a secret may be called Ann or Smith. */
#define ANN "Ann\\ Smith"

enum { MOVES = 150, AUDIENCES = 3 };

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The word for each audience's secrets. */
typedef const char *const Words[AUDIENCES];

/* SECRET, BOBS_SECRET and ANNS_SECRET. */
extern Words distinct_words;

/* The whole scene, and after it that many random moves. */
void set_the_scene(Table *table, const Game *game, Words words, int moves);

/* Begins a campaign in which each audience has a secret character, and nothing else is secret. */
void cast_the_scene(Table *table, const Game *game, Words words);

/* Makes a secret of every kind for that audience, each with `word` in it. */
void keep_secrets(Table *table, int audience, const char *word);

/* Leaves the player with one request that waits, and one that was declined. */
void make_requests(Table *table, const char *player, const char *word);

/* Grants ann every write that a player can be granted, with those flags of `player allow`. */
void grant_everything(Table *table, const char *flags);

/* The game's own kind of record that belongs to the whole world, or NULL if it has none. */
const char *never_secret_kind(const Game *game);

/* The descriptions of the campaign's commands, as `rpc.discover` gives them. */
json_t *commands_of(Table *table);
