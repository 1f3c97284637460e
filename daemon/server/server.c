#include "daemon/server/server.h"

#include "common/error.h"
#include "daemon/base/guard.h"
#include "daemon/base/log.h"
#include "daemon/server/admission.h"
#include "daemon/server/listener.h"
#include "daemon/server/lock.h"
#include "daemon/server/signals.h"
#include "daemon/server/supervisor.h"
#include "daemon/server/watch.h"
#include <errno.h>
#include <glib-unix.h>

enum {
    /* Time for `rm -r` to finish: it fails if files come or go while it works. */
    MEND_MILLISECONDS = 250,
    FAREWELL_SECONDS = 2,
};

struct Server {
    const Places *places;
    bool log_to_stderr;
    Settings *settings;
    Lock *lock;
    Clients clients;
    Admission admission;
    GPtrArray *listeners;
    Watch *watch;
    guint mend_source;
    guint signal_source;
    int signal_fd;
};

/* ---- Sockets ---- */

static void on_accepted(int fd, void *data)
{
    Server *server = data;

    admission_consider(&server->admission, fd);
}

static Listener *listener_at(const Server *server, const char *path)
{
    for (guint i = 0; i < server->listeners->len; i++)
        if (listener_is_at(server->listeners->pdata[i], path))
            return server->listeners->pdata[i];
    return NULL;
}

/* Other users come to the configured socket, or where there is none to $CAMPAIGN_SOCKET. */
static bool is_for_sharing(const Settings *settings, const char *path)
{
    return settings->shared && (!settings->socket || g_str_equal(path, settings->socket));
}

static bool is_wanted_at(const Server *server, const Listener *listener, const char *path)
{
    return path && listener_is_at(listener, path) &&
           listener->shared == is_for_sharing(server->settings, path);
}

static bool is_wanted(const Server *server, const Listener *listener)
{
    return listener->inherited || is_wanted_at(server, listener, server->places->socket) ||
           is_wanted_at(server, listener, server->settings->socket);
}

static bool listen_at(Server *server, const char *path, GError **error)
{
    if (!path)
        return true;

    g_autofree char *folder = g_path_get_dirname(path);

    if (!listener_at(server, path)) {
        Listener *listener =
            listener_bind(path, is_for_sharing(server->settings, path), on_accepted, server, error);

        if (!listener)
            return false;
        g_ptr_array_add(server->listeners, listener);
    }
    watch_add(server->watch, folder);
    return true;
}

/* Closes the sockets that are deleted or no longer configured, and binds those that are missing. */
static bool settle_listeners(Server *server, GError **error)
{
    for (guint i = server->listeners->len; i-- > 0;)
        if (!is_wanted(server, server->listeners->pdata[i]))
            g_ptr_array_remove_index(server->listeners, i);
    return listen_at(server, server->places->socket, error) &&
           listen_at(server, server->settings->socket, error);
}

static bool inherit_listeners(Server *server, GError **error)
{
    for (int i = 0, count = supervisor_sockets(); i < count; i++) {
        Listener *listener = listener_inherit(SUPERVISOR_FIRST_FD + i, on_accepted, server, error);

        if (!listener)
            return false;
        g_ptr_array_add(server->listeners, listener);
    }
    return true;
}

/* ---- Files that were taken away ---- */

/* A daemon that nobody can reach stops, since its lock would keep out one that they could. */
static void mend(Server *server)
{
    g_autoptr(GError) error = NULL;

    if (!lock_is_in_place(server->lock)) {
        log_message(LOG_WARNING, "the home %s or its lock is gone", server->places->home);
        server->clients.stopping = true;
    } else if (!settle_listeners(server, &error)) {
        log_message(LOG_ERR, "%s", error->message);
        server->clients.stopping |= !listener_at(server, server->places->socket);
    }
}

static gboolean on_mending_due(void *data)
{
    Server *server = data;

    server->mend_source = 0;
    mend(server);
    return G_SOURCE_REMOVE;
}

static bool is_intact(const Server *server)
{
    for (guint i = 0; i < server->listeners->len; i++) {
        const Listener *listener = server->listeners->pdata[i];

        if (!listener_is_at(listener, listener->path))
            return false;
    }
    return lock_is_in_place(server->lock);
}

static void on_folder_changed(void *data)
{
    Server *server = data;

    if (!server->mend_source && !is_intact(server))
        server->mend_source = g_timeout_add(MEND_MILLISECONDS, on_mending_due, server);
}

/* ---- Signals ---- */

static void reload(Server *server)
{
    g_autoptr(GError) error = NULL;
    Settings *settings = settings_load(server->places, &error);

    if (!settings) {
        log_message(LOG_ERR, "the configuration stays as it was: %s", error->message);
        return;
    }
    settings_free(server->settings);
    server->admission.settings = server->settings = settings;
    log_open(settings->log_level, server->log_to_stderr);
    service_reload(server->clients.service, (const char *const *)settings->plugin_path);
    pool_renew(server->clients.pool);
    admission_review(&server->admission);
    mend(server);
    log_message(LOG_INFO, "read the configuration again");
}

static gboolean on_signal(int fd G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED, void *data)
{
    Server *server = data;

    if (signals_stop_is_pending()) {
        server->clients.stopping = true;
        pool_interrupt_all(server->clients.pool);
        server->signal_source = 0;
        return G_SOURCE_REMOVE;
    }
    if (signals_take_reload() && !server->clients.stopping)
        reload(server);
    return G_SOURCE_CONTINUE;
}

/* ---- Start and stop ---- */

static void start_service(Server *server)
{
    Clients *clients = &server->clients;

    guard_install(NULL);
    clients->service =
        service_new(server->places->home, (const char *const *)server->settings->plugin_path);
    service_take_role(clients->service, ROLE_SERVER, NULL, NULL);
    clients->pool =
        pool_new(clients->service, lock_descriptor(server->lock), clients_wake, clients);
    server->admission = (Admission){.clients = clients, .settings = server->settings};
}

static bool start(Server *server, GError **error)
{
    const Places *places = server->places;

    if (!(server->settings = settings_load(places, error)))
        return false;
    log_open(server->settings->log_level, server->log_to_stderr);
    if (!inherit_listeners(server, error) ||
        !(server->lock = lock_take(places->home, places->socket, error)))
        return false;
    if ((server->signal_fd = signals_open()) < 0)
        return fail(error, ERROR_DAEMON, "cannot watch for signals: %s", g_strerror(errno));

    start_service(server);
    server->watch = watch_new(on_folder_changed, server);
    watch_add(server->watch, places->home);
    return settle_listeners(server, error);
}

Server *server_new(const Places *places, bool foreground, GError **error)
{
    g_autoptr(Server) server = g_new0(Server, 1);

    server->places = places;
    server->log_to_stderr = foreground && !supervisor_logs_stderr();
    server->clients.all = g_ptr_array_new_with_free_func(client_free);
    server->listeners = g_ptr_array_new_with_free_func(listener_free);
    server->signal_fd = -1;
    return start(server, error) ? g_steal_pointer(&server) : NULL;
}

void server_run(Server *server)
{
    server->signal_source = g_unix_fd_add(server->signal_fd, G_IO_IN, on_signal, server);
    pool_settle(server->clients.pool);
    supervisor_notify("READY=1");
    log_message(LOG_INFO, "version %s serves %s", PACKAGE_VERSION, server->places->home);
    on_folder_changed(server); /* in case it did before it was watched */
    while (!server->clients.stopping)
        g_main_context_iteration(NULL, TRUE);
    log_message(LOG_INFO, "stopping");
    supervisor_notify("STOPPING=1");
}

static void hang_up(GPtrArray *clients)
{
    int64_t deadline = g_get_monotonic_time() + FAREWELL_SECONDS * G_TIME_SPAN_SECOND;

    /* First those who take everything at once, so that none waits on a client that never reads. */
    for (guint i = clients->len; i-- > 0;) {
        Client *client = clients->pdata[i];

        connection_flush(&client->connection);
        if (connection_unsent(&client->connection) == 0)
            g_ptr_array_remove_index_fast(clients, i);
    }
    for (guint i = 0; i < clients->len; i++)
        connection_drain(&((Client *)clients->pdata[i])->connection, deadline);
    g_ptr_array_unref(clients);
}

void server_free(Server *server)
{
    g_clear_pointer(&server->watch, watch_free);
    g_clear_handle_id(&server->mend_source, g_source_remove);
    g_ptr_array_unref(server->listeners);
    server->clients.stopping = true;
    clients_finish(&server->clients);
    if (server->clients.pool)
        pool_free(server->clients.pool);
    g_clear_handle_id(&server->signal_source, g_source_remove);
    g_clear_pointer(&server->clients.service, service_free);
    g_clear_pointer(&server->lock, lock_release);
    hang_up(server->clients.all);

    g_clear_pointer(&server->settings, settings_free);
    if (server->signal_fd >= 0)
        close(server->signal_fd);
    g_free(server);
}
