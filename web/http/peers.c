#include "web/http/peers.h"

#include "common/limits.h"
#include <glib.h>
#include <stdbool.h>

typedef struct {
    int fd; /* libmicrohttpd closes it only after telling us */
    int64_t deadline;
    GList *in_awaited; /* or NULL */
    bool dropped;
} Peer;

static GTimeSpan patience;

static GMutex mutex;   /* guards all below, and every Peer */
static GQueue awaited; /* of Peer, the earliest deadline first */
static int count;      /* of those that have not been dropped */
static bool timer_is_set;

void peers_set_patience(int seconds)
{
    patience = seconds * G_TIME_SPAN_SECOND;
}

static void stop_awaiting(Peer *peer)
{
    if (peer->in_awaited)
        g_queue_delete_link(&awaited, g_steal_pointer(&peer->in_awaited));
}

/* Its thread finds the socket dead, and ends. */
static void drop(Peer *peer)
{
    stop_awaiting(peer);
    shutdown(peer->fd, SHUT_RDWR);
    peer->dropped = true;
    count--;
}

static gboolean drop_overdue(void *data);

/* With no connection there is no timer, so an idle gateway never wakes. */
static void set_timer(void)
{
    const Peer *first = g_queue_peek_head(&awaited);

    if (!first || timer_is_set)
        return;
    timer_is_set = true;
    g_timeout_add((guint)(MAX(first->deadline - g_get_monotonic_time(), 0) / 1000 + 1),
                  drop_overdue, NULL);
}

static gboolean drop_overdue(void *data G_GNUC_UNUSED)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    int64_t now = g_get_monotonic_time();

    for (Peer *first; (first = g_queue_peek_head(&awaited)) && first->deadline <= now;)
        drop(first);
    timer_is_set = false;
    set_timer();
    return G_SOURCE_REMOVE;
}

static void await(Peer *peer)
{
    if (peer->dropped)
        return;
    stop_awaiting(peer);
    peer->deadline = g_get_monotonic_time() + patience;
    g_queue_push_tail(&awaited, peer);
    peer->in_awaited = awaited.tail;
    set_timer();
}

void peers_notify(void *data G_GNUC_UNUSED, struct MHD_Connection *connection, void **context,
                  enum MHD_ConnectionNotificationCode code)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    Peer *peer = *context;

    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        stop_awaiting(peer);
        count -= !peer->dropped;
        g_free(peer);
        return;
    }
    *context = peer = g_new0(Peer, 1);
    peer->fd = peer_socket(connection);
    await(peer);
    if (++count > LIMIT_WEB_CONNECTIONS)
        drop(g_queue_peek_head(&awaited));
}

static Peer *peer_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void peer_await(struct MHD_Connection *connection)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    await(peer_of(connection));
}

void peer_attend(struct MHD_Connection *connection)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    stop_awaiting(peer_of(connection));
}

int peer_socket(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}
