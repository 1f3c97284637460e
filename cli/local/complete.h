/*
 * The hidden command `campaign __complete LINE`. The work is done here and not in the scripts of
 * etc/completion, so that each shell needs only a few lines and reads a line as the client does.
 */
#pragma once

#include "cli/render/printer.h"
#include "cli/transport/client.h"

/* `text` is a shell's command line up to the cursor. Prints `words`, `files` or `folders`, and then
 * what its last word could be, one a line; after `--flag=`, only the values. It never complains,
 * and starts no daemon. */
void complete_line(Client *client, Printer *printer, const char *text);
