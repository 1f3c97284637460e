/*
 * The open connections, and how long each may keep us waiting. libmicrohttpd's own time-out counts
 * only silence, which a client that sends a byte now and then never meets. So a connection has a
 * deadline for the whole of a request, and another for taking the whole answer.
 *
 * When there are too many, the one that has kept us waiting longest makes room. Deadlines are kept
 * by the main loop; everything else here may be called from any thread.
 */
#pragma once

#include <microhttpd.h>

/* Call it before the first connection. */
void peers_set_patience(int seconds);

/* An MHD_NotifyConnectionCallback. */
void peers_notify(void *data, struct MHD_Connection *connection, void **context,
                  enum MHD_ConnectionNotificationCode code);

/* The next move is the client's: its time begins afresh. */
void peer_await(struct MHD_Connection *connection);

/* The next move is ours, however long it takes. */
void peer_attend(struct MHD_Connection *connection);

int peer_socket(struct MHD_Connection *connection);
