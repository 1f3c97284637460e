/* The people at the table. A player's members are the characters that they play. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_PLAYER "player"
#define KEY_USER "user"           /* their Unix login */
#define KEY_ALLOW "allow"         /* the methods granted to them, with spaces between */
#define KEY_ASK CORE_PREFIX "ask" /* likewise, those that wait for approval */

extern const Kind kind_player;

/* The players of those names, each once. It refuses a name that is nobody's. */
const Id *players_find(Call *call, const char *const *names);

/* Who plays a character, at the time that the viewer reads; oldest first. */
const Id *players_of(Call *call, Id character);

/* What `player allow` has given a player of one method. */
typedef enum { GRANT_NONE, GRANT_ASK, GRANT_RUN } Grant;

Grant player_grant(Call *call, Id player, const char *method);
void player_set_grant(Call *call, Id player, const char *method, Grant grant);
