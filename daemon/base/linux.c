#include "daemon/base/linux.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <glib.h>
#include <malloc.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

enum { COPY_BYTES = 1 << 24 };

int linux_signal_descriptor(const sigset_t *signals)
{
    return signalfd(-1, signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

int linux_watch_descriptor(void)
{
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

bool linux_watch_folder(int watch, const char *folder)
{
    return inotify_add_watch(watch, folder, IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF) >=
           0;
}

uid_t linux_peer_user(int socket)
{
    struct ucred peer = {.uid = (uid_t)-1};

    getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
    return peer.uid;
}

void linux_die_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void linux_name_process(const char *name)
{
    prctl(PR_SET_NAME, name);
}

bool linux_copy_file(int from, int to)
{
    ssize_t sent = 1;

    while (sent > 0)
        sent = sendfile(to, from, NULL, COPY_BYTES);
    return sent == 0;
}

/*
 * dlopen() takes a name that it has seen for the library that it loaded by that name. So the
 * descriptor is moved up until its name is one that no loaded library has.
 */
static void *open_library_at(int fd, int flags)
{
    g_autofree char *name = g_strdup_printf("/proc/self/fd/%d", fd);
    void *namesake = dlopen(name, flags | RTLD_NOLOAD);

    if (!namesake)
        return dlopen(name, flags);
    dlclose(namesake);

    int higher = fcntl(fd, F_DUPFD_CLOEXEC, fd + 1);

    if (higher < 0)
        return NULL;

    void *library = open_library_at(higher, flags);

    close(higher);
    return library;
}

void *linux_open_library_copy(const char *path, int flags)
{
    g_autofree char *name = g_path_get_basename(path);
    int original = open(path, O_RDONLY | O_CLOEXEC);
    int copy = original < 0 ? -1 : memfd_create(name, MFD_CLOEXEC);
    void *library =
        copy >= 0 && linux_copy_file(original, copy) ? open_library_at(copy, flags) : NULL;

    if (original >= 0)
        close(original);
    if (copy >= 0)
        close(copy);
    return library;
}

void linux_trim_heap(void)
{
    malloc_trim(0);
}
