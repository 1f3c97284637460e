/* Who is on one connection, and what their earlier requests have left. */
#pragma once

#include "common/limits.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* A file that the client has sent in pieces. */
typedef struct {
    int64_t id; /* 0 where there is none */
    int fd;
    int64_t size;      /* of what has come */
    int64_t announced; /* the size that the client says it will have, or 0 */
} Upload;

/* The last entry that a journal had, with enough to tell it from another of that number. */
typedef struct {
    int64_t entry; /* 0 where nothing is known */
    uint64_t digest;
} JournalMark;

/* The one player that `hello` has bound a connection to. */
typedef struct {
    bool wanted;                         /* it was asked for; if `player` is 0, all is refused */
    char campaign[LIMIT_NAME_CHARS + 1]; /* its stored name */
    int64_t player;                      /* their record */
    uint64_t digest; /* tells them from a player of that id in a later campaign of that name */
} Binding;

/* It is copied, byte for byte, to the process that runs a request and back. So apart from the
 * pulse, which that process sets for itself, it must hold no pointer. */
typedef struct {
    /* Only the server sets these. */
    uid_t uid;
    bool owner; /* the daemon's own user, or a configured game master */
    Upload uploads[LIMIT_UPLOADS];

    /* Called about ten times a second during long work, or NULL. `total` may be 0. False cancels
     * the work. */
    bool (*pulse)(void *data, const char *doing, int64_t done, int64_t total);
    void *pulse_data;

    /* What a request may change. */
    bool locked; /* to players' rights, by `hello` */
    bool seated; /* it has come in by a link of the web, which is to one campaign */
    Binding bound;
    JournalMark followed; /* of the request's campaign, when this connection last followed it */
} Caller;

/* Whether it may be told of any campaign, and not only of those that it plays in. */
static inline bool caller_knows_every_campaign(const Caller *caller)
{
    return caller->owner && !caller->bound.wanted;
}

/* Whether it has no more than a player's rights, whatever it asks. */
static inline bool caller_is_player(const Caller *caller)
{
    return !caller->owner || caller->locked || caller->bound.wanted;
}

/* Takes over the changes that a request has made to a copy of the caller. */
void caller_adopt(Caller *caller, const Caller *copy);

/* Takes over the descriptor of an empty file. With no room left, it takes the oldest one's place.
 */
Upload *caller_add_upload(Caller *caller, int fd);

/* NULL if the caller has none of that id. */
Upload *caller_find_upload(Caller *caller, int64_t id);

void upload_drop(Upload *upload);

/* Drops every upload. */
void caller_clear(Caller *caller);
