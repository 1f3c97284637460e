/* A service whose methods do on demand what the real one does rarely: wait, take long, crash. */
#include "common/error.h"
#include "daemon/base/guard.h"
#include "daemon/dispatch/service.h"
#include "tests/server/harness.h"
#include <signal.h>
#include <unistd.h>

struct Service {
    int64_t writes;
};

Service *service_new(const char *home G_GNUC_UNUSED, const char *const *plugin_path G_GNUC_UNUSED)
{
    return g_new0(Service, 1);
}

void service_free(Service *service)
{
    g_free(service);
}

void service_reload(Service *service G_GNUC_UNUSED, const char *const *plugin_path G_GNUC_UNUSED)
{
}

void service_give_back_memory(Service *service G_GNUC_UNUSED)
{
}

bool service_knows_user(Service *service G_GNUC_UNUSED, uid_t uid)
{
    return uid == PLAYER_UID;
}

void answer_clear(Answer *answer)
{
    json_decref(answer->result);
    json_decref(answer->error_data);
    g_clear_error(&answer->error);
}

void caller_clear(Caller *caller G_GNUC_UNUSED)
{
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

static Answer work_until_cancelled(const Caller *caller)
{
    Answer answer = {0};

    while (caller->pulse(caller->pulse_data, "working", 1, 2))
        g_usleep(2000);
    fail(&answer.error, ERROR_CANCELLED, "cancelled");
    return answer;
}

Answer service_call(Service *service, Caller *caller, const char *method, json_t *params)
{
    Answer answer = {.stop = g_str_equal(method, "stop"), .wrote = g_str_equal(method, "write")};

    service->writes += answer.wrote;
    if (g_str_equal(method, "misbehave"))
        misbehave(json_get_text(params, "how"));
    if (g_str_equal(method, "work"))
        return work_until_cancelled(caller);
    if (g_str_equal(method, "follow") && service->writes <= json_get_number(params, "after"))
        return (Answer){.wait = true};

    if (g_str_equal(method, "text")) {
        g_autofree char *text = g_strnfill(json_get_number(params, "bytes"), 'x');

        answer.result = json_string(text);
    } else if (g_str_equal(method, "owner")) {
        answer.result = json_boolean(caller->owner);
    } else {
        answer.result = json_integer(service->writes);
    }
    return answer;
}
