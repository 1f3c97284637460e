/*
 * JSON-RPC over a connected socket. One request is in flight at a time, so it blocks and needs no
 * table of ids.
 */
#pragma once

#include "common/json.h"

typedef struct {
    int fd;
    GString *input;
    json_t *error_data; /* the `data` of the last call's error, or NULL */
    bool lost;          /* it closed before the last call had its answer */
} Connection;

/* Takes over the descriptor. */
Connection *connection_new(int fd);

void connection_free(Connection *connection);

/* Sends a request and waits for its result, showing its progress. While Ctrl-C is being caught, the
 * first asks the daemon to cancel, and the second gives up waiting. */
json_t *connection_call(Connection *connection, const char *method, json_t *params, GError **error);

/* Waits until the daemon closes its end. */
void connection_await_close(Connection *connection);
