/*
 * A service whose methods do on demand what the real one does rarely: wait, take long, crash. A
 * campaign is only a name, `a` unless one is given, and all share one count of writes.
 */
#include "common/error.h"
#include "daemon/base/guard.h"
#include "daemon/dispatch/service.h"
#include "tests/server/harness.h"
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

struct Service {
    atomic_llong *writes; /* shared by all processes */
    atomic_llong *follows;
    char *campaign; /* whose worker this process is */
    const Colleagues *colleagues;
};

Service *service_new(const char *home G_GNUC_UNUSED, const char *const *plugin_path G_GNUC_UNUSED)
{
    Service *service = g_new0(Service, 1);

    service->writes = mmap(NULL, 2 * sizeof *service->writes, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    service->follows = service->writes + 1;
    return service;
}

void service_free(Service *service)
{
    g_free(service);
}

void service_take_role(Service *service, ProcessRole role G_GNUC_UNUSED, const char *campaign,
                       const Colleagues *colleagues)
{
    service->colleagues = colleagues;
    service->campaign = g_strdup(campaign);
}

void service_reload(Service *service G_GNUC_UNUSED, const char *const *plugin_path G_GNUC_UNUSED)
{
}

void service_prepare(Service *service G_GNUC_UNUSED, const char *method G_GNUC_UNUSED,
                     const json_t *params G_GNUC_UNUSED)
{
}

void service_give_back_memory(Service *service G_GNUC_UNUSED)
{
}

void service_close(Service *service G_GNUC_UNUSED)
{
}

GPtrArray *service_unsettled_campaigns(Service *service G_GNUC_UNUSED)
{
    return g_ptr_array_new();
}

/* The parameter `in` chooses "worker" or "reader", and `player` gives the request a budget. */
Route service_route(Service *service G_GNUC_UNUSED, const Caller *caller G_GNUC_UNUSED,
                    const char *method, const json_t *params)
{
    const char *campaign = json_get_text(params, "campaign");
    const char *in = json_get_text(params, "in");
    Route route = {VENUE_EITHER, g_strdup(campaign ? campaign : "a"),
                   json_get_flag(params, "player")};

    if (in)
        route.venue = g_str_equal(in, "worker") ? VENUE_WORKER : VENUE_READER;
    else if (g_str_equal(method, "write"))
        route.venue = VENUE_WORKER;
    else if (g_str_equal(method, "stop") || g_str_equal(method, "count"))
        route.venue = VENUE_SERVER;
    return route;
}

/* A daily backup lasts until the first write. */
Answer service_do_chore(Service *service, Caller *caller, Chore chore,
                        const char *campaign G_GNUC_UNUSED)
{
    Answer answer = {0};

    if (chore == CHORE_FIND_PLAYER && caller->uid != PLAYER_UID)
        fail(&answer.error, ERROR_FORBIDDEN, "no player");
    if (chore == CHORE_DAILY_BACKUP)
        service->colleagues->release_asker();
    while (chore == CHORE_DAILY_BACKUP && *service->writes == 0)
        g_usleep(5000);
    return answer;
}

static int overflow_stack(const volatile char *outer)
{
    volatile char frame[1024] = {*outer};

    return frame[0] ? 0 : overflow_stack(frame) + frame[1];
}

static void misbehave(const char *how)
{
    guard_enter("bad \"rules\"");
    if (g_str_equal(how, "abort"))
        abort();
    if (g_str_equal(how, "exit"))
        exit(0);
    if (g_str_equal(how, "overflow"))
        overflow_stack("");
    if (g_str_equal(how, "fault"))
        raise(SIGSEGV);
    for (;;)
        pause();
}

/* Says once, by its process id, that it has begun, and then heeds nothing. */
static void get_stuck(const Caller *caller, const char *how)
{
    if (g_str_equal(how, "keeping"))
        guard_begin_keeping();
    caller->pulse(caller->pulse_data, "stuck", getpid(), 0);
    for (;;) {
        if (g_str_equal(how, "growing"))
            g_strnfill(1 << 20, 'x');
        else if (!g_str_equal(how, "spinning"))
            pause();
    }
}

static Answer work_until_cancelled(const Caller *caller)
{
    Answer answer = {0};

    while (caller->pulse(caller->pulse_data, "working", 1, 2))
        g_usleep(2000);
    fail(&answer.error, ERROR_CANCELLED, "cancelled");
    return answer;
}

static json_t *result_of(const Service *service, const Caller *caller, const char *method,
                         const json_t *params)
{
    if (g_str_equal(method, "text")) {
        g_autofree char *text = g_strnfill(json_get_number(params, "bytes"), 'x');

        return json_string(text);
    }
    if (g_str_equal(method, "owner"))
        return json_boolean(caller->owner);
    if (g_str_equal(method, "pid"))
        return json_integer(getpid());
    if (g_str_equal(method, "whose"))
        return json_string(service->campaign ? service->campaign : "");
    return json_integer(g_str_equal(method, "follows") ? *service->follows : *service->writes);
}

Answer service_call(Service *service, Caller *caller, const char *method, json_t *params)
{
    const char *needs = json_get_text(params, "needs");
    bool wrote = g_str_equal(method, "write");

    if (needs && g_strcmp0(needs, service->campaign) != 0)
        return (Answer){.worker_needed = g_strdup(needs)};
    *service->writes += wrote;
    *service->follows += g_str_equal(method, "follow");
    if (json_get_flag(params, "backup"))
        service->colleagues->ask(CHORE_DAILY_BACKUP, service->campaign, NULL);
    if (g_str_equal(method, "misbehave"))
        misbehave(json_get_text(params, "how"));
    if (g_str_equal(method, "stick"))
        get_stuck(caller, json_get_text(params, "how"));
    if (g_str_equal(method, "work"))
        return work_until_cancelled(caller);
    if (g_str_equal(method, "follow") && *service->writes <= json_get_number(params, "after"))
        return (Answer){.wait = true};
    return (Answer){.result = result_of(service, caller, method, params),
                    .wrote = wrote,
                    .stop = g_str_equal(method, "stop")};
}
