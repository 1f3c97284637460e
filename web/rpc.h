/*
 * campaign-web's connections to the daemon. Calls block, so each thread has its own connection, and
 * slow work for one holds up no other. Everything here may be called from any thread.
 *
 * Nothing here starts a daemon: a gateway that did would undo every `daemon stop`.
 */
#pragma once

#include "common/error.h"
#include "common/json.h"

typedef struct Rpc Rpc;

/* Connects with the owner's rights. Fails with ERROR_DAEMON if no daemon runs. */
Rpc *rpc_open(GError **error);

void rpc_close(Rpc *rpc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rpc, rpc_close)

/* Sends a request and waits for its result. It takes `params` over, which may be NULL. The error
 * is the daemon's own, or ERROR_DAEMON if the connection broke. */
json_t *rpc_call(Rpc *rpc, const char *method, json_t *params, GError **error);

/* The `data` of the last call's error, or NULL. It lasts until the next call. */
json_t *rpc_error_data(const Rpc *rpc);

/* Breaks the connection once the daemon has been silent for that long in a call. */
void rpc_set_patience(Rpc *rpc, int seconds);

/* Breaks the connection from another thread, which ends the call that waits on it. */
void rpc_interrupt(Rpc *rpc);

/* For the program's end: interrupts every connection and every pause, now and from now on. */
void rpc_stop_all(void);

/* Sleeps, as before trying the daemon again. False at once after rpc_stop_all(). */
bool rpc_pause(int milliseconds);
