/* One client. Its requests run in order, one in each turn of the main loop. */
#pragma once

#include "daemon/dispatch/service.h"
#include "daemon/server/connection.h"

/* What the clients have in common. */
typedef struct {
    Service *service;
    GPtrArray *all; /* of Client, freed by client_free(); each removes itself when it is done */
    bool stopping;
} Clients;

typedef struct {
    GSource source;
    void *fd_tag;
    GIOCondition awaited;

    Clients *clients;
    Connection connection;
    Caller caller;
    int64_t last_served; /* monotonic time */

    json_t *batch; /* the one being served, or NULL */
    size_t batch_next;
    bool batch_answered; /* its opening bracket is out */

    GQueue parked;  /* of Request: those that wait for a write */
    guint reasking; /* how many of them have not been asked since the last write */

    bool sends_progress; /* these two are about the running request */
    bool cancelled;
} Client;

/* Starts serving a non-blocking descriptor, and adds the client to `clients`. */
void client_add(Clients *clients, int fd, uid_t uid, bool owner);

void client_free(void *client);

/* Tells a client why it is dropped, and frees it. */
void client_dismiss(Client *client, int code, const char *why);

/* As the daemon stops: runs the requests that have arrived, and fails those that wait. The answers
 * may still have to be drained, but the service is needed no more. */
void client_finish(Client *client);
