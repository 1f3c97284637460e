#include "daemon/server/process.h"

#include "common/error.h"
#include "daemon/base/linux.h"
#include "daemon/base/log.h"
#include "daemon/worker/worker.h"
#include <errno.h>
#include <glib-unix.h>
#include <sys/socket.h>
#include <sys/wait.h>

/* The only descriptors that a child keeps, beside the standard three. */
enum { CHANNEL_FD = 3, LOCK_FD = 4 };

/* ---- Its end ---- */

static GError *explain_end(const Process *process, int status)
{
    Guard *guard = process->guard;
    g_autofree char *cause = WIFSIGNALED(status)
                                 ? g_strdup(strsignal(WTERMSIG(status)))
                                 : g_strdup_printf("exit status %d", WEXITSTATUS(status));
    GError *error = NULL;

    if (guard->stage == STAGE_DOOMED)
        fail(&error, ERROR_CANCELLED, "cancelled; nothing was changed");
    else if (guard->code)
        fail(&error, guard->code, "%.*s", (int)sizeof guard->last_words, guard->last_words);
    else if (guard->stage == STAGE_KEEPING)
        fail(&error, ERROR_RULE_SET,
             "the process that ran this ended (%s) as it was keeping the work; `campaign log` "
             "shows whether it did",
             cause);
    else
        fail(&error, ERROR_RULE_SET,
             "the process that ran this ended (%s), and nothing was kept; ask again", cause);
    return error;
}

static void log_end(const Process *process, int status, const GError *why)
{
    if (process->guard->stage == STAGE_DOOMED || process->guard->code)
        log_message(why->code == ERROR_RULE_SET ? LOG_CRIT : LOG_NOTICE, "%s (process %d)",
                    why->message, (int)process->pid);
    else if (WIFSIGNALED(status))
        log_message(LOG_CRIT, "process %d ended: %s", (int)process->pid,
                    strsignal(WTERMSIG(status)));
    else
        log_message(LOG_CRIT, "process %d ended with status %d", (int)process->pid,
                    WEXITSTATUS(status));
}

/* The channel closes as the process exits, so the wait is short. The signal makes sure of that. */
static void reap(Process *process)
{
    int status = 0;

    kill(process->pid, SIGKILL);
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR)
        continue;

    bool cleanly = process->is_leaving && status == 0;
    g_autoptr(GError) why = explain_end(process, status);

    if (!cleanly)
        log_end(process, status, why);
    process->is_leaving = true;
    g_source_destroy(&process->source);
    channel_close(&process->channel);
    process->events->ended(process, cleanly, why);
    guard_free(process->guard);
    g_source_unref(&process->source);
}

void process_dismiss(Process *process)
{
    process->is_leaving = true;
    shutdown(process->channel.fd, SHUT_WR);
}

void process_kill(Process *process)
{
    process->is_leaving = true;
    kill(process->pid, SIGKILL);
}

/* ---- The main loop's source ---- */

void process_send(Process *process, const Message *message)
{
    channel_send(&process->channel, message);
    if (process->channel.out->len > 0)
        g_source_modify_unix_fd(&process->source, process->fd_tag, G_IO_IN | G_IO_OUT);
}

static gboolean is_due(GSource *source)
{
    const Process *process = (const Process *)source;

    return process->deadline && g_source_get_time(source) >= process->deadline;
}

static gboolean prepare(GSource *source, int *timeout)
{
    const Process *process = (const Process *)source;

    *timeout =
        process->deadline ? (process->deadline - g_source_get_time(source) + 999) / 1000 : -1;
    return is_due(source);
}

/* Gives false once the channel has closed. */
static bool hear_all(Process *process)
{
    for (;;) {
        g_auto(Message) message = {0};
        ChannelEvent event = channel_receive(&process->channel, &message);

        if (event != CHANNEL_MESSAGE)
            return event == CHANNEL_EMPTY;
        process->events->heard(process, &message);
    }
}

static gboolean dispatch(GSource *source, GSourceFunc callback G_GNUC_UNUSED,
                         void *data G_GNUC_UNUSED)
{
    Process *process = (Process *)source;

    if ((g_source_query_unix_fd(source, process->fd_tag) & G_IO_OUT) &&
        channel_flush(&process->channel))
        g_source_modify_unix_fd(source, process->fd_tag, G_IO_IN);
    if (!hear_all(process)) {
        reap(process);
        return G_SOURCE_REMOVE;
    }
    if (is_due(source)) {
        process->deadline = 0;
        process->events->due(process);
    }
    return G_SOURCE_CONTINUE;
}

/* ---- Its start ---- */

/* A client's socket that stayed open here would keep that client from seeing it close. */
static void keep_only(int channel, int lock)
{
    log_let_go();
    if (lock == CHANNEL_FD)
        lock = fcntl(lock, F_DUPFD, LOCK_FD);
    dup2(channel, CHANNEL_FD);
    dup2(lock, LOCK_FD);
    fcntl(CHANNEL_FD, F_SETFD, FD_CLOEXEC);
    fcntl(LOCK_FD, F_SETFD, FD_CLOEXEC);
    closefrom(LOCK_FD + 1);
}

/* It keeps the server's blocked signals, so a SIGTERM to the whole group stops the daemon in the
 * server's own order. */
static pid_t fork_child(Service *service, const char *campaign, int channel, int lock, Guard *guard)
{
    pid_t server = getpid();
    pid_t child = fork();

    if (child != 0)
        return child;
    linux_die_with_parent();
    if (getppid() != server)
        _exit(EXIT_BROKEN);
    keep_only(channel, lock);
    worker_run(service, campaign, CHANNEL_FD, guard);
}

static Process *process_new(pid_t pid, int channel, Guard *guard, const ProcessEvents *events)
{
    static GSourceFuncs functions = {.prepare = prepare, .check = is_due, .dispatch = dispatch};
    GSource *source = g_source_new(&functions, sizeof(Process));
    Process *process = (Process *)source;

    process->events = events;
    process->pid = pid;
    process->guard = guard;
    g_unix_set_fd_nonblocking(channel, TRUE, NULL);
    channel_open(&process->channel, channel);
    process->fd_tag = g_source_add_unix_fd(source, channel, G_IO_IN);
    /* It never does recurse, but otherwise GLib takes the descriptor out and back for each turn. */
    g_source_set_can_recurse(source, TRUE);
    g_source_attach(source, NULL);
    return process;
}

Process *process_start(Service *service, const char *campaign, int lock,
                       const ProcessEvents *events, GError **error)
{
    int ends[2] = {-1, -1};
    Guard *guard = guard_new();
    pid_t pid = guard && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0
                    ? fork_child(service, campaign, ends[1], lock, guard)
                    : -1;

    if (pid < 0)
        fail(error, ERROR_DAEMON, "the daemon cannot start a process (%s); try again later",
             g_strerror(errno));
    if (ends[1] >= 0)
        close(ends[1]);
    if (pid > 0)
        return process_new(pid, ends[0], guard, events);
    if (ends[0] >= 0)
        close(ends[0]);
    g_clear_pointer(&guard, guard_free);
    return NULL;
}
