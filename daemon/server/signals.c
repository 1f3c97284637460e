#include "daemon/server/signals.h"

#include "daemon/base/linux.h"

int signals_open(void)
{
    sigset_t watched;

    /* A closed pipe and a file-size limit are then errors from write(), like a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    sigemptyset(&watched);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGHUP);
    sigprocmask(SIG_SETMASK, &watched, NULL);
    return linux_signal_descriptor(&watched);
}

bool signals_stop_is_pending(void)
{
    sigset_t pending;

    sigpending(&pending);
    return sigismember(&pending, SIGTERM) || sigismember(&pending, SIGINT);
}

bool signals_take_reload(void)
{
    sigset_t hang_up;

    sigemptyset(&hang_up);
    sigaddset(&hang_up, SIGHUP);
    return sigtimedwait(&hang_up, NULL, &(struct timespec){0}) == SIGHUP;
}
