#include "web/notify/sender.h"

#include "common/limits.h"
#include "web/notify/services.h"
#include "web/rpc.h"

#include <signal.h>

enum {
    MOST_REFUSALS = 5, /* in a row, each with a time to try again */
    SETTLE_ATTEMPTS = 10,
    /* In milliseconds. */
    LONGEST_WAIT = LIMIT_NOTIFY_WAIT_SECONDS * 1000,
    POLL = 200,
};

typedef struct {
    const char *campaign;
    const char *name;
    SendMode mode;
    char *token; /* which of the senders this is */
    Rpc *rpc;    /* or NULL */

    int posts;      /* that arrived */
    int refusals;   /* since the last of those */
    int64_t queued; /* the milliseconds spent waiting for another sender */
    char *problem;  /* of the last post, or of the run */
} Sender;

/* Sets the problem, and gives false: the run is over. */
G_GNUC_PRINTF(2, 3) static bool give_up(Sender *sender, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    char *problem = g_strdup_vprintf(format, args);

    va_end(args);
    g_free(sender->problem);
    sender->problem = problem;
    return false;
}

static json_t *ask(Sender *sender, const char *method, json_t *params, GError **error)
{
    json_put_text(params, "campaign", sender->campaign);
    json_put_text(params, "name", sender->name);
    json_put_text(params, "sender", sender->token);
    if (!sender->rpc && !(sender->rpc = rpc_open(error)))
        return NULL;
    json_t *result = rpc_call(sender->rpc, method, json_incref(params), error);

    if (!result)
        g_clear_pointer(&sender->rpc, rpc_close);
    return result;
}

/* It outwaits a restart of the daemon, since a post that is not recorded goes again. */
static json_t *settle(Sender *sender, const Verdict *verdict, bool last)
{
    static const char *const outcomes[] = {
        [OUTCOME_SENT] = "sent",       [OUTCOME_FAILED] = "failed", [OUTCOME_LATER] = "later",
        [OUTCOME_STOPPED] = "stopped", [OUTCOME_GONE] = "gone",
    };
    g_autoptr(json_t) params = json_pack("{ss sb sI ss*}", "outcome", outcomes[verdict->outcome],
                                         "last", last, "pause", (json_int_t)verdict->pause,
                                         "problem", *verdict->problem ? verdict->problem : NULL);

    for (int attempt = 1;; attempt++) {
        g_autoptr(GError) error = NULL;
        json_t *result = ask(sender, "notify.settle", params, &error);

        if (result)
            return result;
        if (error->code != ERROR_DAEMON || attempt == SETTLE_ATTEMPTS || !rpc_pause(POLL)) {
            give_up(sender, "a post could not be recorded, and may go again: %s", error->message);
            return NULL;
        }
    }
}

/* Posts the part that was taken. `last` says whether the bulletin has no more. */
static Verdict post_part(const json_t *taken, bool *last)
{
    const Webhook *webhook = webhook_of_kind(json_member_text(taken, "kind"));
    const json_t *bulletin = json_object_get(taken, "bulletin");

    if (!webhook)
        return (Verdict){.outcome = OUTCOME_FAILED,
                         .problem = "this campaign-web is too old for that kind of target"};
    g_autoptr(GPtrArray) parts = parts_of(bulletin, &webhook->style);
    /* Only another release could have cut it into more. */
    guint part = (guint)CLAMP(json_get_number(taken, "part"), 0, (int64_t)parts->len - 1);
    g_auto(Post) post = post_new(json_member_text(taken, "url"));

    *last = part + 1 == parts->len;
    webhook->compose(&post, bulletin, parts->pdata[part]);

    g_auto(Response) response = post_send(&post);

    return webhook_verdict(webhook, &response);
}

/* deliver(), sit_out_pause(), wait_for_other() and step() give whether the run is to go on. */

static bool deliver(Sender *sender, const json_t *taken)
{
    bool last = false;
    Verdict verdict = post_part(taken, &last);
    g_autoptr(json_t) settled = settle(sender, &verdict, last);

    if (!settled)
        return false;
    if (verdict.outcome == OUTCOME_SENT) {
        sender->posts++;
        sender->refusals = 0;
        g_clear_pointer(&sender->problem, g_free);
        return sender->mode != SEND_TEST && sender->mode != SEND_LIVE;
    }
    if (json_get_text(settled, "halt"))
        return give_up(sender, "%s", json_get_text(settled, "halt"));
    give_up(sender, "%s%s", verdict.problem,
            sender->mode == SEND_TEST ? "" : "; its news waits, and goes later");
    return verdict.outcome == OUTCOME_LATER && ++sender->refusals < MOST_REFUSALS &&
           sender->mode != SEND_LIVE;
}

static bool is_asked_for(const Sender *sender)
{
    return sender->mode == SEND_ASKED || sender->mode == SEND_TEST;
}

static bool sit_out_pause(Sender *sender, int64_t until)
{
    int64_t wait = until - g_get_real_time() / 1000;

    if (wait <= LONGEST_WAIT && sender->mode != SEND_LIVE)
        return rpc_pause((int)MAX(wait, 0) + 1);
    if (!is_asked_for(sender) || sender->problem)
        return false;
    return give_up(sender,
                   "the service wants nothing more for %" G_GINT64_FORMAT " seconds; try then",
                   (wait + 999) / 1000);
}

/* The other sender goes on until nothing is left, so only a person needs to see it through. */
static bool wait_for_other(Sender *sender)
{
    if (!is_asked_for(sender))
        return false;
    if ((sender->queued += POLL) > LONGEST_WAIT)
        return give_up(sender, "another process is sending to it; try again in a minute");
    return rpc_pause(POLL);
}

/* Ctrl-C is put off from taking to settling, or the lease would keep the next sender waiting. */
static bool step(Sender *sender)
{
    g_autoptr(json_t) params = json_pack("{sb}", "test", sender->mode == SEND_TEST);
    g_autoptr(GError) error = NULL;
    sigset_t endings;
    sigset_t before;

    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, &before);

    g_autoptr(json_t) taken = ask(sender, "notify.take", params, &error);
    bool goes_on = json_member_is(taken, "state", "ready") && deliver(sender, taken);

    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!taken)
        return give_up(sender, "%s", error->message);
    if (json_member_is(taken, "state", "paused"))
        return sit_out_pause(sender, json_get_number(taken, "until"));
    if (json_member_is(taken, "state", "busy"))
        return wait_for_other(sender);
    if (json_member_is(taken, "state", "halted") && is_asked_for(sender))
        return give_up(sender, "%s", json_member_text(taken, "problem"));
    if (json_member_is(taken, "state", "idle"))
        g_clear_pointer(&sender->problem, g_free);
    return goes_on || json_member_is(taken, "state", "more");
}

json_t *sender_run(const char *campaign, const char *name, SendMode mode)
{
    g_autofree char *token = g_uuid_string_random();
    Sender sender = {.campaign = campaign, .name = name, .mode = mode, .token = token};

    while (step(&sender))
        ;
    g_clear_pointer(&sender.rpc, rpc_close);

    g_autofree char *problem = sender.problem ? g_utf8_make_valid(sender.problem, -1) : NULL;

    g_free(sender.problem);
    return json_pack("{ss ss si ss?}", "campaign", campaign, "name", name, "posts", sender.posts,
                     "error", problem);
}
