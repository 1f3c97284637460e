/* What Tab does in the shell. The choices are those that bash and zsh get, asked for each time. */
#pragma once

#include "cli/shell/editor.h"
#include "cli/transport/client.h"

/* Completes the word at the end of `text` as far as its choices agree, and lists them where that
 * adds nothing. They are what `player` may see, unless that is NULL. */
Edit tab_complete(Client *client, const char *player, const char *text);
