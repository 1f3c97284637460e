#include "daemon/server/lock.h"

#include "common/error.h"
#include "daemon/server/listener.h"
#include "daemon/server/watch.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10, FIRST_PAUSE_MICROSECONDS = 500, LAST_PAUSE_MICROSECONDS = 50000 };

struct Lock {
    char *path;
    int fd;
    struct stat identity;
};

static bool prepare_home(const char *home, GError **error)
{
    struct stat status;

    if (g_mkdir_with_parents(home, S_IRWXU) != 0 || stat(home, &status) != 0)
        return fail(error, ERROR_DAEMON, "cannot make the home %s: %s; set CAMPAIGN_HOME", home,
                    g_strerror(errno));
    if (status.st_uid != geteuid() || (status.st_mode & S_ISVTX))
        return fail(error, ERROR_DAEMON,
                    "the home %s is not yours alone; set CAMPAIGN_HOME to a folder that is", home);
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) && chmod(home, status.st_mode & S_IRWXU) != 0)
        return fail(error, ERROR_DAEMON, "cannot make the home %s private: %s", home,
                    g_strerror(errno));
    return true;
}

static bool fail_to_lock(const Lock *lock, GError **error)
{
    return fail(error, ERROR_DAEMON, "cannot lock %s: %s; the home must be writable and local",
                lock->path, g_strerror(errno));
}

static bool wait_for_turn(const Lock *lock, const char *socket, GError **error)
{
    int64_t deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    gulong pause = FIRST_PAUSE_MICROSECONDS;

    while (flock(lock->fd, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            return fail_to_lock(lock, error);
        if (listener_answers(socket))
            return fail(error, ERROR_CONFLICT,
                        "a daemon already serves %s; stop it with: campaign daemon stop", socket);
        if (g_get_monotonic_time() > deadline)
            return fail(error, ERROR_DAEMON,
                        "another process holds %s but does not answer on %s; "
                        "end it, or set CAMPAIGN_SOCKET to the socket that it uses",
                        lock->path, socket);
        g_usleep(pause);
        pause = MIN(2 * pause, LAST_PAUSE_MICROSECONDS);
    }
    return true;
}

static bool open_file(Lock *lock, GError **error)
{
    lock->fd = open(lock->path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return (lock->fd >= 0 && fstat(lock->fd, &lock->identity) == 0) || fail_to_lock(lock, error);
}

Lock *lock_take(const char *home, const char *socket, GError **error)
{
    if (!prepare_home(home, error))
        return NULL;

    Lock *lock = g_new0(Lock, 1);

    lock->path = g_build_filename(home, "lock", NULL);
    if (open_file(lock, error) && wait_for_turn(lock, socket, error))
        return lock;
    lock_release(lock);
    return NULL;
}

bool lock_is_in_place(const Lock *lock)
{
    return path_is_file(lock->path, &lock->identity);
}

int lock_descriptor(const Lock *lock)
{
    return lock->fd;
}

void lock_release(Lock *lock)
{
    if (lock->fd >= 0)
        close(lock->fd);
    g_free(lock->path);
    g_free(lock);
}
