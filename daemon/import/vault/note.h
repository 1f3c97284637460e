/* One Markdown file of a vault, read into what a page is made of. It touches no campaign. */
#pragma once

#include "common/json.h"

typedef enum { AUDIENCE_UNSAID, AUDIENCE_PUBLIC, AUDIENCE_SECRET } NoteAudience;

typedef struct {
    char *path; /* within the vault, without ".md" */
    char *name; /* one that a page can have */
    char *kind; /* a key */
    char *text; /* without its front matter, its secrets, or a title that repeats its name */
    GPtrArray *secrets;
    GPtrArray *aliases;
    json_t *keys; /* the rest of its front matter: an array of texts for each key */
    NoteAudience audience;
    bool is_no_lore; /* `report` wrote it for an arc, a group or a game session */
    bool had_query;  /* for the Dataview plugin, which is left out */
    char *fault;     /* why its front matter could not be read, or NULL; it is then secret */
} VaultNote;

/* `path` ends in ".md". Both are UTF-8, and the text's lines end with \n. */
VaultNote *vault_note_read(const char *path, const char *text);

void vault_note_free(void *note);

/* A text as a name that a page can have, and a link can hold; "" if nothing is left of it. */
char *vault_name(const char *text);

/* Whether a path leads through a folder of templates. */
bool vault_is_template(const char *path);
