#include "daemon/worker/worker.h"

#include "common/error.h"
#include "daemon/base/linux.h"
#include "daemon/base/random.h"
#include "daemon/worker/channel.h"

enum { LONG_JOB_MICROSECONDS = 20000 };

static Channel server;
static const Guard *own_guard;

/* ---- What a running job may tell the server ---- */

static bool pulse(void *data, const char *doing, int64_t done, int64_t total)
{
    const Message *job = data;
    Message progress = {
        .type = MESSAGE_PROGRESS, .text = (char *)doing, .done = done, .total = total};

    if (job->wants_progress && !own_guard->cancelled)
        channel_send(&server, &progress);
    return !own_guard->cancelled;
}

static bool ask(Chore chore, const char *campaign, GError **error)
{
    g_auto(Message) answer = {0};

    channel_send(&server,
                 &(Message){.type = MESSAGE_ASK, .chore = chore, .campaign = (char *)campaign});
    if (channel_receive(&server, &answer) != CHANNEL_MESSAGE)
        return fail(error, ERROR_DAEMON, "the daemon has stopped");
    return !answer.code || fail(error, answer.code, "%s", answer.text);
}

static void release_asker(void)
{
    channel_send(&server, &(Message){.type = MESSAGE_RELEASE});
}

/* ---- Jobs ---- */

static Answer run_request(Service *service, Message *job)
{
    g_autoptr(json_t) params = job->json ? json_loads(job->json, 0, NULL) : NULL;

    return service_call(service, &job->caller, job->text, params);
}

static void do_job(Service *service, Message *job)
{
    job->caller.pulse = pulse;
    job->caller.pulse_data = job;
    if (job->has_budget)
        guard_begin_budget();

    Answer answer = job->chore ? service_do_chore(service, &job->caller, job->chore, job->campaign)
                               : run_request(service, job);
    g_auto(Message) reply = message_of_answer(&answer, &job->caller);

    guard_rest();
    channel_send(&server, &reply);
}

static bool serve_one(Service *service)
{
    g_auto(Message) job = {0};

    if (channel_receive(&server, &job) != CHANNEL_MESSAGE)
        return false;

    int64_t began = g_get_monotonic_time();

    do_job(service, &job);
    caller_clear(&job.caller);
    if (g_get_monotonic_time() - began > LONG_JOB_MICROSECONDS)
        service_give_back_memory(service);
    return true;
}

void worker_run(Service *service, const char *campaign, int channel, Guard *guard)
{
    static const Colleagues colleagues = {ask, release_asker};

    linux_name_process(campaign ? "campaign-worker" : "campaign-reader");
    random_after_fork();
    guard_install(guard);
    own_guard = guard;
    channel_open(&server, channel);
    service_take_role(service, campaign ? ROLE_WORKER : ROLE_READER, campaign, &colleagues);
    while (serve_one(service))
        continue;
    service_close(service);
    exit(EXIT_SUCCESS);
}
