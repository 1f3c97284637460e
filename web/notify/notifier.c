/*
 * Sending while the gateway serves. The thread waits in the daemon for something to become due, so
 * neither of them wakes while nothing is written and nothing waits to be tried again.
 */
#include "common/text.h"
#include "web/notify/notify.h"
#include "web/notify/post.h"
#include "web/notify/sender.h"
#include "web/rpc.h"

#include <stdio.h>

/* In seconds. */
enum {
    GATHER = 1,        /* after a round, so that entries in quick succession share a message */
    AFTER_TROUBLE = 3, /* with the daemon */
};

struct Notifier {
    GThread *thread;
    GMutex lock;
    GCond stopped;
    bool stopping;
    Rpc *waiting; /* the connection that waits in the daemon, or NULL */
};

static bool is_stopping(Notifier *notifier)
{
    g_autoptr(GMutexLocker) held G_GNUC_UNUSED = g_mutex_locker_new(&notifier->lock);

    return notifier->stopping;
}

static void rest(Notifier *notifier, int seconds)
{
    g_autoptr(GMutexLocker) held G_GNUC_UNUSED = g_mutex_locker_new(&notifier->lock);
    int64_t until = g_get_monotonic_time() + (int64_t)seconds * G_USEC_PER_SEC;

    while (!notifier->stopping && g_cond_wait_until(&notifier->stopped, &notifier->lock, until))
        ;
}

/* Gives whether the notifier is to go on. */
static bool set_waiting(Notifier *notifier, Rpc *rpc)
{
    g_autoptr(GMutexLocker) held G_GNUC_UNUSED = g_mutex_locker_new(&notifier->lock);

    notifier->waiting = rpc;
    return !notifier->stopping;
}

/* What is due. With a stamp it waits until that has changed, for `seconds` at most unless that is
 * 0. NULL if no answer came. */
static json_t *ask_what_is_due(Notifier *notifier, const char *stamp, int seconds)
{
    g_autoptr(Rpc) rpc = rpc_open(NULL);
    json_t *due = NULL;

    if (rpc && seconds > 0)
        rpc_set_patience(rpc, seconds);
    if (rpc && set_waiting(notifier, rpc))
        due = rpc_call(rpc, "notify.due", json_pack("{ss*}", "unless", stamp), NULL);
    set_waiting(notifier, NULL);
    return due;
}

/* Gives whether it went well. */
static bool send_to(const json_t *target)
{
    const char *campaign = json_member_text(target, "campaign");
    const char *name = json_member_text(target, "name");
    g_autoptr(json_t) report = sender_run(campaign, name, SEND_LIVE);
    const char *problem = json_get_text(report, "error");

    if (!problem)
        return true;
    g_autofree char *line = g_strdup_printf("%s: notifying %s: %s", campaign, name, problem);
    g_autofree char *safe = text_escape(line);

    fprintf(stderr, "campaign-web: %s\n", safe);
    return false;
}

/* Sends a post to each target whose time has come, or else waits until one's may have. */
static void do_round(Notifier *notifier, const json_t *due)
{
    int64_t now = g_get_real_time() / 1000;
    int64_t soonest = INT64_MAX;
    bool trouble = false;
    size_t i;
    json_t *target;

    json_array_foreach (json_object_get(due, "targets"), i, target) {
        soonest = MIN(soonest, json_get_number(target, "at"));
        if (json_get_number(target, "at") <= now && !is_stopping(notifier))
            trouble |= !send_to(target);
    }
    if (soonest <= now) {
        rest(notifier, trouble ? AFTER_TROUBLE : GATHER);
        return;
    }
    int seconds = soonest == INT64_MAX ? 0 : (int)((soonest - now + 999) / 1000);
    g_autoptr(json_t) changed = ask_what_is_due(notifier, json_member_text(due, "stamp"), seconds);

    if (!changed && seconds == 0)
        rest(notifier, AFTER_TROUBLE);
}

static void *run(void *data)
{
    Notifier *notifier = data;

    while (!is_stopping(notifier)) {
        g_autoptr(json_t) due = ask_what_is_due(notifier, NULL, 0);

        if (due)
            do_round(notifier, due);
        else
            rest(notifier, AFTER_TROUBLE);
    }
    return NULL;
}

Notifier *notifier_start(void)
{
    Notifier *notifier = g_new0(Notifier, 1);

    post_begin();
    g_mutex_init(&notifier->lock);
    g_cond_init(&notifier->stopped);
    notifier->thread = g_thread_new("notifier", run, notifier);
    return notifier;
}

void notifier_stop(Notifier *notifier)
{
    g_mutex_lock(&notifier->lock);
    notifier->stopping = true;
    if (notifier->waiting)
        rpc_interrupt(notifier->waiting);
    g_cond_signal(&notifier->stopped);
    g_mutex_unlock(&notifier->lock);

    g_thread_join(notifier->thread);
    g_mutex_clear(&notifier->lock);
    g_cond_clear(&notifier->stopped);
    g_free(notifier);
    post_end();
}
