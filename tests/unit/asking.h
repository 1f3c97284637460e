/* Asking the scene of scene.h, and looking for its secrets in the answers. */
#pragma once

#include "tests/unit/scene.h"

/* Where `word` first stands in `said`, in any case; or NULL. */
const char *find_word(const char *said, const char *word);

/* Fails, and names `source`, if the word is in what was said. */
void assert_lacks(const char *source, const char *said, const char *word);

/* The same for each word that ann must not learn. */
void assert_discreet(const char *source, const char *said);

/* Asks for every page, and gives all that was said. A NULL `player` is the game master. Unless it
 * is refused, the method is added to the set `answered`, which may be NULL. */
char *ask_as(Table *table, const char *player, const char *method, json_t *params, const char *view,
             GHashTable *answered);

/* Whether it is among `types`, which are parted by spaces. */
bool is_one_of(const char *type, const char *types);

/* The parameters of the command's own example, with this campaign's names in them. */
json_t *example_of(Table *table, const json_t *command);
