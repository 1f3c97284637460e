/* What the files that implement home.h share. */
#pragma once

#include "daemon/home/locks.h"
#include "daemon/home/notes.h"
#include "daemon/home/role.h"

#define DRAFT_PREFIX ".draft"

typedef struct Home Home;

struct Home {
    char *folder;

    ProcessRole role;
    char *own_key;                /* a worker's campaign, folded */
    const Colleagues *colleagues; /* these two are NULL in a process that is alone */
    Locks *locks;

    Campaign *open;   /* or NULL */
    bool is_snapshot; /* these two are about the open campaign */
    bool is_spent;    /* it is not to be used again */
    bool was_opened;  /* the running request has called home_open() */

    /* The last snapshot, without its store. Reading its rules again would be most of the work of
     * each page of a long answer. */
    Campaign *shelved;

    char *draft;         /* the path of the one that is being built, or NULL */
    bool draft_replaces; /* it may take an existing campaign's place */

    HomeOutcome outcome; /* of the running request */
};

/* Whether this process may write that campaign. */
bool home_owns(const Home *home, const char *name);

/*
 * Moves the log that a replaced file has left out of the way, and notes what to tell
 * the game master. The campaign must be closed. False if the log is still in the way.
 */
bool home_set_log_aside(Home *home, const char *name, GError **error);
