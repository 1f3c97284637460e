#include "cli/transport/signals.h"

#include <signal.h>
#include <stdbool.h>
#include <sys/signalfd.h>
#include <unistd.h>

static int caught_fd = -1;
static int caught;
static sigset_t earlier_mask;
static const char *volatile unfinished;

/* A signal that we were started ignoring, as under nohup or in a script's background job, is left
 * ignored. */
static bool is_ignored(int number)
{
    struct sigaction action;

    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void interrupts_catch(void)
{
    sigset_t interrupt;

    if (is_ignored(SIGINT))
        return;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    caught_fd = signalfd(-1, &interrupt, SFD_NONBLOCK | SFD_CLOEXEC);
    if (caught_fd >= 0)
        sigprocmask(SIG_BLOCK, &interrupt, &earlier_mask);
}

void interrupts_release(void)
{
    if (caught_fd < 0)
        return;
    interrupts_count();
    close(caught_fd);
    caught_fd = -1;
    sigprocmask(SIG_SETMASK, &earlier_mask, NULL);
}

int interrupts_fd(void)
{
    return caught_fd;
}

int interrupts_count(void)
{
    struct signalfd_siginfo info;

    while (caught_fd >= 0 && read(caught_fd, &info, sizeof info) > 0)
        caught++;
    return caught;
}

static void remove_and_die(int number)
{
    if (unfinished)
        unlink(unfinished);
    raise(number);
}

void signals_remove_on_exit(const char *path)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = remove_and_die, .sa_flags = SA_RESETHAND};

    unfinished = path;
    for (size_t i = 0; path && i < sizeof fatal / sizeof *fatal; i++) {
        if (!is_ignored(fatal[i]))
            sigaction(fatal[i], &action, NULL);
    }
}
