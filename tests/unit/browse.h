/* Reading the live site through the method `page`, as a browser would. A NULL `player` is the game
 * master. */
#pragma once

#include "tests/unit/play.h"

/* The result for an address such as "search.html?q=ford". It takes `more` parameters, or NULL. */
json_t *browse_with(Table *table, const char *player, const char *address, json_t *more);

/* That page's text, without the key that differs with each rendering. */
char *browse(Table *table, const char *player, const char *address);

/* The addresses of the links in a page's text that lead to other pages, in their order. */
GPtrArray *browse_links(const char *text);

/* The text of every page that links lead to from the first, by address. Each must be found. Of
 * the generated forms, which are hundreds, it takes only a player's, and each once. */
json_t *browse_site(Table *table, const char *player);
