/* The hidden command `campaign __complete LINE`, for the scripts in etc/completion. */
#pragma once

#include "cli/render/printer.h"
#include "cli/transport/client.h"

/* `text` is a shell's command line up to the cursor. Prints `words`, `files` or `folders`, and then
 * what its last word could be, one a line; after `--flag=`, only the values. It never complains,
 * and starts no daemon. */
void complete_line(Client *client, Printer *printer, const char *text);
