/*
 * The HTTP server: its routes, and the guards that every request passes. Each connection has a
 * thread, and each request a connection to the daemon, so the code reads straight down and a slow
 * request holds up no other. Nothing is logged, since a path may be a link.
 */
#pragma once

#include "web/http/site.h"

typedef struct Server Server;

/* Takes over a listening socket. A client has `patience` seconds for a request. The site must
 * outlast the server, and the main loop must run. */
Server *server_start(const Site *site, int fd, int patience, GError **error);

/* Closes every connection, and waits for its thread. Call rpc_stop_all() first. */
void server_stop(Server *server);
