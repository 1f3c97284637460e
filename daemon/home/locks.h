/*
 * Locks on a campaign's name, for what SQLite's own do not cover: moving its file, and adding to
 * its backups. Each is a byte of the home's file `lock`, so the kernel frees it when its process
 * dies. Every function takes NULL for a process that is alone, and then does nothing.
 */
#pragma once

#include "daemon/engine/call.h"

typedef struct Locks Locks;

typedef enum {
    LOCK_TO_READ,    /* any number may hold it, while nobody holds the next */
    LOCK_TO_MOVE,    /* to rename, replace or delete the file */
    LOCK_TO_BACK_UP, /* one at a time */
} LockKind;

Locks *locks_new(const char *home);
void locks_free(Locks *locks);

/* Waits for a lock. The call is used only to show progress and to be cancelled. */
bool locks_take(Locks *locks, Call *call, const char *campaign, LockKind kind, GError **error);

void locks_release(Locks *locks, const char *campaign, LockKind kind);
void locks_release_all(Locks *locks);
