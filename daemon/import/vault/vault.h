/*
 * A Markdown vault: its notes, and what the links in them stand for. A vault links by file, and a
 * campaign by name, so each link is written anew with the name of its note's page.
 */
#pragma once

#include "daemon/import/import.h"
#include "daemon/import/vault/note.h"

/* A note, and what becomes of it. */
typedef struct {
    VaultNote *note;
    int64_t digest; /* of its file */
    Id page;        /* or a character; 0 while it has none */
    enum {
        FATE_NEW,
        FATE_CHANGED,
        FATE_WITHHELD, /* a secret note that has the name of something public */
        FATE_UNCHANGED,
    } fate;
} VaultFile;

typedef struct {
    Import *import;
    GPtrArray *files;    /* of VaultFile */
    GHashTable *by_name; /* a file's folded name to a GPtrArray of those that have it */
    GRegex *file_links;
    GRegex *inner_marks;
    int64_t attachments; /* links to pictures and the like, so far */
} Vault;

/* Unpacks the import's file, which is as common/folder.h says. If it is refused, it has no files.
 */
Vault *vault_read(Import *import);

void vault_free(Vault *vault);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vault, vault_free)

/* The file that a link in `from` names, as "Note" or "Folder/Note"; or NULL. */
VaultFile *vault_find(const Vault *vault, const VaultFile *from, const char *target);

/* A text of that file, with each link to a note as one to its name. The call keeps it. */
const char *vault_relink(Vault *vault, const VaultFile *from, const char *text);
