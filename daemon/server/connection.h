/* A socket as lines in and bytes out, with both sides bounded. Nothing here blocks but
 * connection_drain(). */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int fd;

    GQueue lines; /* of GString: whole, not blank, and not yet taken */
    size_t queued_bytes;
    GString *partial; /* the line that is arriving, or NULL */
    bool skipping;    /* the rest of a line that is past the limit */
    bool ended;       /* the peer will send no more, though it may still read */
    bool cut_off;     /* by us, perhaps within a line */

    GString *out; /* append to it, then flush */
    size_t sent;
    bool hung_up; /* the peer will read no more, so output is dropped */
} Connection;

/* Takes over a non-blocking descriptor, which connection_close() closes. */
void connection_open(Connection *connection, int fd);
void connection_close(Connection *connection);

/* Whether the peer may send more, and not too many lines wait. */
bool connection_can_receive(const Connection *connection);

/* Reads once, if it can. A line past the limit is queued at once, cut off just over it. */
void connection_receive(Connection *connection);

/* Lets the peer send no more. The whole lines that it has sent can still be received. */
void connection_cut_off(Connection *connection);

/* The oldest line, which the caller frees, or NULL. */
GString *connection_take_line(Connection *connection);

/* Drops the oldest line that matches; false if none does. */
bool connection_drop_line(Connection *connection, bool (*matches)(const GString *line));

/* Sends as much as the socket takes. */
void connection_flush(Connection *connection);

/* Sends the rest, waiting until the monotonic time `deadline` at most. */
void connection_drain(Connection *connection, int64_t deadline);

size_t connection_unsent(const Connection *connection);

/* Whether so much is unsent that nothing should be added. */
bool connection_is_backed_up(const Connection *connection);
