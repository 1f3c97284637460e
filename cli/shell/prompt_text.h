/* The shell's prompt, which says where the next command will land. */
#pragma once

#include "cli/transport/client.h"

/* "north, 3 March 1012, session 4> ", as `player` sees it unless that is NULL. It starts no daemon,
 * and without one gives only the campaign's name. */
char *prompt_text(Client *client, const char *player);
