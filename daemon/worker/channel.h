/*
 * One end of the socket between the server and a process. The server's end does not block, so a
 * process that stops reading or writing holds up nobody else. A job takes its uploads' descriptors
 * along.
 */
#pragma once

#include "daemon/worker/message.h"

typedef struct {
    int fd;
    GByteArray *in;
    GByteArray *out;
    size_t sent;
    int passed[LIMIT_UPLOADS]; /* descriptors that have come for the job that is arriving */
} Channel;

/* Takes over the descriptor. */
void channel_open(Channel *channel, int fd);
void channel_close(Channel *channel);

/* Sends as much as the socket takes. A failure shows as CHANNEL_CLOSED in channel_receive(). */
void channel_send(Channel *channel, const Message *message);

/* Sends more of what is left, and gives whether that was all. */
bool channel_flush(Channel *channel);

typedef enum { CHANNEL_MESSAGE, CHANNEL_EMPTY, CHANNEL_CLOSED } ChannelEvent;

/* The caller clears the message, and for a job its caller too. Bytes that are no message count as
 * CHANNEL_CLOSED. */
ChannelEvent channel_receive(Channel *channel, Message *message);
