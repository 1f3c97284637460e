/*
 * What the daemon has found out about a campaign, and must remember for longer than the process
 * that found it lives. Each note is a small file in the home's folder .notes. They are hints: one
 * that cannot be written is done without, and all are dropped as the daemon starts.
 */
#pragma once

#include <glib.h>

typedef enum {
    NOTE_DAMAGED,       /* the files_stamp() that its file had when damage was met */
    NOTE_GOOD_BACKUP,   /* that of the backup which last passed a check */
    NOTE_BACKUP_FAILED, /* the real time at which a reader's daily backup failed, and why */
    NOTE_REPLACED,      /* what to tell the game master about a file that was replaced */
} Note;

void notes_put(const char *home, const char *campaign, Note note, const char *text);

/* NULL if there is none. */
char *notes_get(const char *home, const char *campaign, Note note);

void notes_drop(const char *home, const char *campaign, Note note);
void notes_clear(const char *home);
