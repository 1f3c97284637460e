/* Who is calling, and what they may run. What they may see is in daemon/engine/audience.h. */
#pragma once

#include "daemon/dispatch/request.h"

/* The author of the game master's entries. */
#define GM_AUTHOR "gm"

/* Sets the call's player and author, from the connection and the option `as`. */
bool rights_identify(Call *call);

/* Refuses a command, or an option, that the caller may not use. */
bool rights_check_command(Call *call);

/* Whether the caller's command must wait for the game master's approval. */
bool rights_must_ask(Call *call);

/* Whether the caller may run, or ask for, a command line that concerns a record, which may be 0. */
bool rights_may_run(Call *call, const char *line, Id about);

/* Refuses a flag to a player, unless their command is a request. */
bool rights_need_approval(Call *call, const char *flag);

/* Refuses a player's write to a character that is not theirs, or to a group that has none. */
bool rights_check_holder(Call *call, Id holder);

/* Refuses work that makes or replaces a campaign's file to whoever has come in by a link. `what`
 * begins the message. */
bool rights_need_home(Call *call, const char *what);

/* A text that stands for this one player, to be kept outside the journal. It is another once they
 * have been removed, even if that is undone, and it is "" for a record that is no player. */
const char *player_fingerprint(Call *call, Id player);

/* Fails the call in words that do not tell whether the campaign exists. */
bool rights_refuse_stranger(Call *call);

/* The campaign's player who logs in as that user, or 0. */
Id player_of_user(Call *call, uid_t uid);

/* Binds the connection to a player of the call's campaign. Only the game master may name another
 * than themselves. */
bool rights_bind(Call *call, const char *name);
