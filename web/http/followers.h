/*
 * Hearing of changes. However many pages are open on a campaign, one thread follows it, with one
 * request that waits in the daemon and costs nothing until something is written. The daemon says
 * which seats have news, so a secret entry stirs no player's page.
 *
 * A follower runs while anyone listens, and gives up at its first failure. Listeners then find out
 * for themselves what has become of their links, and listen anew.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Listener Listener;

typedef enum {
    NEWS_CHANGE = 1 << 0, /* the seat's pages may differ; also once listening has begun */
    NEWS_DOUBT = 1 << 1,  /* the seat is not among the campaign's, as far as the follower knows */
    NEWS_LOST = 1 << 2,   /* nothing more will be heard until the next listener_follow() */
} News;

/* NULL if there are too many already, in all or for that seat. */
Listener *listener_new(const char *seat);

void listener_free(Listener *listener);

/* Has it hear of that campaign, in place of any other; or with NULL, of none. */
void listener_follow(Listener *listener, const char *campaign);

/* A descriptor that is readable while there is news. */
int listener_fd(const Listener *listener);

/* All News since the last call. */
unsigned listener_take(Listener *listener);

/* Waits until every follower has ended, as it does once it has no listener. */
void followers_finish(void);
