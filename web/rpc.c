#include "web/rpc.h"

#include "cli/transport/connection.h"
#include "cli/transport/launch.h"
#include "common/paths.h"
#include <sys/socket.h>

struct Rpc {
    Connection *connection;
};

static GMutex mutex; /* guards these three */
static GCond stop_begun;
static bool stopping;
static GSList *all_open;

Rpc *rpc_open(GError **error)
{
    g_autofree char *home = paths_home();
    g_autofree char *socket_path = paths_socket(home);
    int fd;

    if (!launch_connect(socket_path, &fd, error))
        return NULL;
    if (fd < 0) {
        fail(error, ERROR_DAEMON, "the daemon is not running; `campaign daemon start` starts it");
        return NULL;
    }

    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    Rpc *rpc = g_new(Rpc, 1);

    rpc->connection = connection_new(fd);
    all_open = g_slist_prepend(all_open, rpc);
    if (stopping)
        rpc_interrupt(rpc);
    return rpc;
}

void rpc_close(Rpc *rpc)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    all_open = g_slist_remove(all_open, rpc);
    connection_free(rpc->connection);
    g_free(rpc);
}

json_t *rpc_call(Rpc *rpc, const char *method, json_t *params, GError **error)
{
    g_autoptr(json_t) taken = params;

    /* An answer that came too late must not be taken for that of the next request. */
    if (rpc->connection->lost) {
        fail(error, ERROR_DAEMON, "the connection to the daemon is lost");
        return NULL;
    }
    return connection_call(rpc->connection, method, taken, error);
}

json_t *rpc_error_data(const Rpc *rpc)
{
    return rpc->connection->error_data;
}

void rpc_set_patience(Rpc *rpc, int seconds)
{
    struct timeval patience = {.tv_sec = seconds};

    setsockopt(rpc->connection->fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(rpc->connection->fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

void rpc_interrupt(Rpc *rpc)
{
    shutdown(rpc->connection->fd, SHUT_RDWR);
}

void rpc_stop_all(void)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    stopping = true;
    g_cond_broadcast(&stop_begun);
    for (GSList *link = all_open; link; link = link->next)
        rpc_interrupt(link->data);
}

bool rpc_pause(int milliseconds)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    int64_t until = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;

    while (!stopping && g_cond_wait_until(&stop_begun, &mutex, until))
        continue;
    return !stopping;
}
