#include "daemon/home/locks.h"

#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PAUSE_MICROSECONDS = 5000 };

struct Locks {
    char *path;
    int fd;        /* opened at first need, since most processes never lock anything */
    bool may_hold; /* any lock */
};

Locks *locks_new(const char *home)
{
    Locks *locks = g_new(Locks, 1);

    *locks = (Locks){.path = g_build_filename(home, "lock", NULL), .fd = -1};
    return locks;
}

void locks_free(Locks *locks)
{
    if (locks->fd >= 0)
        close(locks->fd);
    g_free(locks->path);
    g_free(locks);
}

/* Two names may come to the same bytes, which only makes one wait for the other. */
static bool set_byte(const Locks *locks, const char *campaign, LockKind kind, short type)
{
    g_autofree char *key = text_fold(campaign);
    struct flock byte = {.l_type = type,
                         .l_whence = SEEK_SET,
                         .l_start = (off_t)(g_str_hash(key) >> 2) * 2 + (kind == LOCK_TO_BACK_UP),
                         .l_len = 1};

    return fcntl(locks->fd, F_SETLK, &byte) == 0;
}

bool locks_take(Locks *locks, Call *call, const char *campaign, LockKind kind, GError **error)
{
    if (!locks)
        return true;
    if (locks->fd < 0)
        locks->fd = open(locks->path, O_RDWR | O_CLOEXEC);
    locks->may_hold = true;
    while (locks->fd < 0 ||
           !set_byte(locks, campaign, kind, kind == LOCK_TO_READ ? F_RDLCK : F_WRLCK)) {
        if (locks->fd < 0 || (errno != EAGAIN && errno != EACCES))
            return fail(error, ERROR_STORAGE, "the home cannot be locked (%s); check it",
                        g_strerror(errno));
        call_pulse(call, "Waiting for other work on the campaign", 0, 0);
        if (call->error && call->error->code == ERROR_CANCELLED)
            return fail(error, ERROR_CANCELLED, "%s", call->error->message);
        g_usleep(PAUSE_MICROSECONDS);
    }
    return true;
}

void locks_release(Locks *locks, const char *campaign, LockKind kind)
{
    if (locks && locks->may_hold)
        set_byte(locks, campaign, kind, F_UNLCK);
}

void locks_release_all(Locks *locks)
{
    if (!locks || !locks->may_hold)
        return;
    fcntl(locks->fd, F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
    locks->may_hold = false;
}
