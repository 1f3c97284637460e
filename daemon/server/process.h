/*
 * A worker or a reader, as the server holds it. It is forked without an exec, which takes a
 * fraction of a millisecond and shares the loaded rule sets. That is safe because the server has
 * one thread and no SQLite connection.
 */
#pragma once

#include "daemon/base/guard.h"
#include "daemon/worker/channel.h"

typedef struct Process Process;

/* What a process's owner is told, from the main loop. */
typedef struct {
    void (*heard)(Process *process, const Message *message);
    void (*due)(Process *process); /* its deadline has come, and is cleared */
    /* It has exited, and is freed after this. `why` is the error for a job that it had. */
    void (*ended)(Process *process, bool cleanly, const GError *why);
} ProcessEvents;

struct Process {
    GSource source;
    void *fd_tag;
    const ProcessEvents *events;

    pid_t pid;
    Channel channel;
    Guard *guard;
    int64_t deadline; /* monotonic time, or 0; the owner sets it */
    bool is_leaving;  /* it has been dismissed or killed, and takes no more jobs */
    void *owner;
};

/*
 * Starts the worker of `campaign`, or a reader if that is NULL. It keeps `lock`, the descriptor of
 * the home's lock, so that no later daemon can start while it lives. NULL after failing.
 */
Process *process_start(Service *service, const char *campaign, int lock,
                       const ProcessEvents *events, GError **error);

void process_send(Process *process, const Message *message);

/* Has an idle process close its campaign and exit. */
void process_dismiss(Process *process);

void process_kill(Process *process);
