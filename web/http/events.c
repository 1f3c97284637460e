#include "web/http/events.h"

#include "web/http/followers.h"
#include "web/http/links.h"
#include "web/http/peers.h"
#include "web/http/reply.h"
#include <errno.h>
#include <poll.h>

/* A browser drops an event that has no data. */
#define EVENT(name) "event: " name "\ndata: " name "\n\n"
#define OPENING "retry: 1000\n\n"

enum {
    KEEP_ALIVE_MILLISECONDS = 20000, /* so that a page, or a proxy, can tell a dead line */
    RETRY_MILLISECONDS = 1000,
    BLOCK_BYTES = 64,
};

typedef struct {
    struct MHD_Connection *connection;
    char *key;
    char *seat;
    Listener *listener;
    const char *unsent; /* the rest of the present event */
    int64_t last_check;
    bool must_check; /* whether the link still holds, before anything more is said */
    bool has_ended;
} Stream;

static void stream_free(void *data)
{
    Stream *stream = data;

    listener_free(stream->listener);
    g_free(stream->key);
    g_free(stream->seat);
    g_free(stream);
}

/* Asks the daemon about the link, whose campaign may have a new name. It gives what the browser is
 * to be told, which may be "". */
static const char *check_link(Stream *stream)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) who = links_identify(stream->key, stream->seat, NULL, &error);

    stream->last_check = g_get_monotonic_time();
    stream->has_ended = !who && error->code == ERROR_NOT_FOUND;
    stream->must_check = !who;
    listener_follow(stream->listener, json_get_text(who, "campaign"));
    if (who)
        return "";
    return stream->has_ended ? EVENT("ended") : EVENT("down");
}

static int milliseconds_to_wait(const Stream *stream)
{
    int64_t since_check = (g_get_monotonic_time() - stream->last_check) / G_TIME_SPAN_MILLISECOND;

    return stream->must_check ? (int)MAX(RETRY_MILLISECONDS - since_check, 0)
                              : KEEP_ALIVE_MILLISECONDS;
}

/* Waits for the next thing to send, which may be "". NULL once the browser has left: it has nothing
 * to send on this connection, so a readable socket is a closed one. */
static const char *await_event(Stream *stream)
{
    struct pollfd watched[] = {{peer_socket(stream->connection), POLLIN, 0},
                               {listener_fd(stream->listener), POLLIN, 0}};
    int ready = poll(watched, G_N_ELEMENTS(watched), milliseconds_to_wait(stream));

    if (watched[0].revents || (ready < 0 && errno != EINTR))
        return NULL;
    if (ready == 0 && stream->must_check)
        return check_link(stream);
    if (ready == 0)
        return EVENT("alive");

    unsigned news = listener_take(stream->listener);
    const char *event = news & NEWS_DOUBT ? check_link(stream) : "";

    stream->must_check |= (news & NEWS_LOST) != 0;
    return !*event && (news & NEWS_CHANGE) && !stream->must_check ? EVENT("change") : event;
}

/* It may block, since each connection has a thread of its own. */
static ssize_t read_stream(void *data, uint64_t position G_GNUC_UNUSED, char *bytes, size_t room)
{
    Stream *stream = data;

    peer_attend(stream->connection);
    while (stream->unsent && !*stream->unsent)
        stream->unsent = stream->has_ended ? NULL : await_event(stream);
    peer_await(stream->connection);
    if (!stream->unsent)
        return MHD_CONTENT_READER_END_OF_STREAM;

    size_t size = MIN(strlen(stream->unsent), room);

    memcpy(bytes, stream->unsent, size);
    stream->unsent += size;
    return (ssize_t)size;
}

Reply events_open(Visit *visit)
{
    Listener *listener = listener_new(visit->seat);

    if (!listener)
        return reply_too_many();

    Stream *stream = g_new(Stream, 1);

    *stream = (Stream){.connection = visit->connection,
                       .key = g_strdup(visit->key),
                       .seat = g_strdup(visit->seat),
                       .listener = listener,
                       .unsent = OPENING};
    listener_follow(listener, json_member_text(visit->who, "campaign"));

    Reply reply = reply_new(MHD_HTTP_OK, "text/event-stream",
                            MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                              read_stream, stream, stream_free));

    reply_set_header(reply, "X-Accel-Buffering", "no"); /* or nginx would hold events back */
    return reply;
}
