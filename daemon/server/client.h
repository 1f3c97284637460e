/*
 * One client. Its requests run in the order in which it sent them, one at a time: the next is not
 * read until the last has been answered, or has been parked to wait for a write.
 */
#pragma once

#include "daemon/server/connection.h"
#include "daemon/server/pool.h"

/* What the clients have in common. */
typedef struct {
    Service *service;
    Pool *pool;
    GPtrArray *all; /* of Client, freed by client_free(); each removes itself when it is done */
    bool stopping;
} Clients;

/* A request that is running or parked. */
typedef struct Task Task;

typedef struct {
    GSource source;
    void *fd_tag; /* NULL once the peer has hung up, as its socket would then always be ready */
    GIOCondition awaited;

    Clients *clients;
    Connection connection;
    Caller caller;
    int64_t last_served; /* monotonic time */
    bool asked_to_stop;

    json_t *batch; /* the one being served, or NULL */
    size_t batch_next;
    bool batch_answered; /* its opening bracket is out */

    Task *running;        /* or NULL */
    GQueue parked;        /* of Task: those that wait for a write */
    GHashTable *followed; /* a campaign's key to the JournalMark that a request last left */
} Client;

/* Starts serving a non-blocking descriptor, and adds the client to `clients`. */
void client_add(Clients *clients, int fd, uid_t uid, bool owner);

void client_free(void *client);

/* Tells a client why it is dropped, and frees it. */
void client_dismiss(Client *client, int code, const char *why);

/* The WriteListener of a Clients: has the requests that wait for that campaign asked again. */
void clients_wake(void *clients, const char *key);

/* As the daemon stops: runs the main loop until the requests that have arrived are answered, and
 * fails those that wait. The answers may still have to be drained. */
void clients_finish(Clients *clients);
