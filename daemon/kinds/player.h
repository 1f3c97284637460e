/* The people at the table. A player's members are the characters that they play. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_PLAYER "player"
#define KEY_USER "user"   /* their Unix login */
#define KEY_ALLOW "allow" /* the methods granted to them, with spaces between */

extern const Kind kind_player;

/* The players of those names, each once. It refuses a name that is nobody's. */
const Id *players_find(Call *call, const char *const *names);

/* The methods that `player allow` has granted. */
GStrv player_grants(Call *call, Id player);
