/* The part that a process plays among those that share a home. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ROLE_ALONE,  /* there is no other, as in a unit test: it may write every campaign */
    ROLE_SERVER, /* opens no campaign */
    ROLE_WORKER, /* the only one that writes its campaign's file */
    ROLE_READER, /* reads any campaign from a snapshot, and keeps none open between requests */
} ProcessRole;

/* Work that no client has asked for. */
typedef enum {
    CHORE_NONE,
    CHORE_OPEN,         /* a worker's: makes its campaign fit to be read */
    CHORE_DAILY_BACKUP, /* a reader's */
    CHORE_FIND_PLAYER,  /* a reader's: fails unless the caller is a player in some campaign */
    LAST_CHORE = CHORE_FIND_PLAYER,
} Chore;

/* How a worker or a reader reaches the others, by way of the server. */
typedef struct {
    /* Has another process do a chore for a campaign. It waits until that is done, or until that
     * process calls release_asker(). */
    bool (*ask)(Chore chore, const char *campaign, GError **error);

    /* Lets whoever asked for the running chore go on. */
    void (*release_asker)(void);
} Colleagues;

/* What happened in the home during a request, beyond what its handler knows. */
typedef struct {
    /* It tried to write this campaign, which this process may not. Nothing was changed, and it must
     * be run again by that campaign's worker. */
    char *worker_needed;
    GError *replaced; /* the file changed under it, so this is its answer */
    bool moved_file;  /* a campaign's file was renamed, replaced or deleted */
} HomeOutcome;
