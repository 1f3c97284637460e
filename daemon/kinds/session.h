/* Game sessions, of which several may be open at once. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_SESSION "session"
#define KEY_NUMBER "number"
#define KEY_EVERYONE "everyone"       /* the whole party is there, whoever joins it */
#define KEY_OPENED_AT "opened_at"     /* in real time */
#define KEY_OLDEST_OPEN "oldest_open" /* the lowest number that was open as it began */
#define KEY_FIRST_ENTRY "first_entry"
#define KEY_LAST_ENTRY "last_entry"
#define KEY_LEFT CORE_PREFIX "left" /* a family: who left it while it was open, by id */

extern const Kind kind_session;

const char *session_handle(Call *call, int64_t number);

/* The game session with that number, or 0. */
Id session_numbered(Call *call, int64_t number);

/* The same, but it refuses where there is none. */
Id session_find(Call *call, int64_t number);

/* The newest one, or 0. */
Id session_latest(Call *call);

/* Who is, or was, there. */
const Id *session_characters(Call *call, Id session);

/* Whether the character is one of them. */
bool session_has(Call *call, Id session, Id character);

/* Who is at the entry's game session; the party if none is open. */
const Id *session_present(Call *call);

/* The number of the game session that a write about these characters belongs to, or 0. It is one
 * that is open or, for a backdated write, one that took in that game day. */
int64_t session_infer(Call *call, const Id *characters);

/* "Session 12: The old mill" */
const char *session_title(Call *call, Id session);

/* The real day, as "2026-03-14"; NULL for an imported one that has none. */
const char *session_played_on(Call *call, Id session);

/* The real time at which it was played, as ISO 8601; or NULL. */
const char *session_played_at(Call *call, Id session);
