/* The daemon's life: the lock, the service, the pool and the sockets, from start to stop. */
#pragma once

#include "daemon/server/settings.h"

typedef struct Server Server;

/* Gets as far as listening. Fails with ERROR_CONFLICT if another daemon already serves the home.
 * `places` must outlive it. */
Server *server_new(const Places *places, bool foreground, GError **error);

/* Serves until it is asked or signalled to stop, or its home is gone. */
void server_run(Server *server);

/* Answers what has arrived, waits for every process, releases the lock, and only then hangs up. */
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)
