#include "daemon/server/watch.h"

#include "daemon/base/linux.h"
#include "daemon/base/log.h"
#include <errno.h>
#include <glib-unix.h>

struct Watch {
    int fd;
    guint source;
    void (*changed)(void *data);
    void *data;
};

bool path_is_file(const char *path, const struct stat *identity)
{
    struct stat found;

    return stat(path, &found) == 0 && found.st_dev == identity->st_dev &&
           found.st_ino == identity->st_ino;
}

static gboolean on_events(int fd, GIOCondition condition G_GNUC_UNUSED, void *data)
{
    const Watch *watch = data;
    char events[4096];

    if (read(fd, events, sizeof events) > 0)
        watch->changed(watch->data);
    return G_SOURCE_CONTINUE;
}

Watch *watch_new(void (*changed)(void *data), void *data)
{
    Watch *watch = g_new(Watch, 1);

    *watch = (Watch){.fd = linux_watch_descriptor(), .changed = changed, .data = data};
    if (watch->fd >= 0)
        watch->source = g_unix_fd_add(watch->fd, G_IO_IN, on_events, watch);
    else
        log_message(LOG_WARNING, "cannot watch for a deleted socket: %s", g_strerror(errno));
    return watch;
}

void watch_add(Watch *watch, const char *folder)
{
    if (watch->fd >= 0 && !linux_watch_folder(watch->fd, folder))
        log_message(LOG_WARNING, "cannot watch %s: %s", folder, g_strerror(errno));
}

void watch_free(Watch *watch)
{
    if (watch->fd >= 0) {
        g_source_remove(watch->source);
        close(watch->fd);
    }
    g_free(watch);
}
