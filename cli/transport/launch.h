/*
 * Reaches the daemon's socket, and starts the daemon when nothing answers there. Clients take a
 * lock and try the socket again before they start one, so that several at once start only one.
 */
#pragma once

#include "common/json.h"

/* Connects, waiting while the daemon is busy. *fd is -1 if no daemon runs, which is no failure. */
bool launch_connect(const char *socket_path, int *fd, GError **error);

/* Whether a daemon on that socket would be this user's own to start or replace. */
bool launch_is_ours(const char *home, const char *socket_path);

/* Starts the daemon, unless another client has done so meanwhile, and connects. -1 on failure. */
int launch_daemon(const char *home, const char *socket_path, GError **error);

/* What rpc.discover would give, from the daemon's program alone. */
json_t *launch_describe(GError **error);

/* Makes the home, for its owner alone, if it is missing. */
bool launch_make_home(const char *home, GError **error);
