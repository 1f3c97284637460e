/*
 * The hidden command `campaign __complete LINE`. The work is done here and not in the scripts of
 * etc/completion, so that each shell needs only a few lines and reads a line as the client does.
 */
#pragma once

#include "cli/render/printer.h"
#include "cli/transport/client.h"

typedef struct {
    const char *kind;   /* "words"; or "files" or "folders", which are for the caller to find */
    const char *prefix; /* the end of the last word that they would replace */
    GPtrArray *found;   /* the caller's to free */
} Choices;

/* What the last of a command's words, of which there is at least one, could be. */
Choices complete_words(Client *client, const char *const *words);

/* `text` is a shell's command line up to the cursor. Prints `words`, `files` or `folders`, and then
 * what its last word could be, one a line; after `--flag=`, only the values. It never complains,
 * and starts no daemon. */
void complete_line(Client *client, Printer *printer, const char *text);
