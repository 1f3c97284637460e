#include "cli/local/notify.h"

#include "cli/local/serve.h"
#include "common/error.h"

/* campaign-web's report, as web/notify/notify.h describes it. `target` needs a `campaign`. */
static json_t *run_sender(const char *mode, const char *campaign, const char *target,
                          GError **error)
{
    g_autofree char *program = web_program(error);
    const char *arguments[] = {program, "notify", mode, campaign, target, NULL};
    g_autofree char *output = NULL;
    g_autoptr(GError) cause = NULL;
    int status;

    if (!program)
        return NULL;
    if (!g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &output, NULL, &status,
                      &cause) ||
        !g_spawn_check_wait_status(status, &cause)) {
        fail(error, ERROR_DAEMON, "%s failed: %s", program, cause->message);
        return NULL;
    }
    g_autoptr(json_t) report = json_loads(output, 0, NULL);
    const json_t *refusal = json_object_get(report, "error");

    if (refusal)
        fail(error, (ErrorCode)json_get_number(refusal, "code"), "%s",
             json_member_text(refusal, "message"));
    else if (!report)
        fail(error, ERROR_DAEMON, "%s printed no JSON; check the install", program);
    return report && !refusal ? g_steal_pointer(&report) : NULL;
}

static char *success_text(const json_t *target, bool test)
{
    const char *name = json_member_text(target, "name");
    int posts = (int)json_get_number(target, "posts");

    if (test)
        return g_strdup_printf("%s: the test message is sent", name);
    if (posts == 0)
        return g_strdup_printf("%s: no news", name);
    return g_strdup_printf("%s: %d %s sent", name, posts, posts == 1 ? "message" : "messages");
}

static void print_target(Invocation *invocation, const json_t *target, bool test)
{
    const char *problem = json_get_text(target, "error");
    g_autofree char *success = success_text(target, test);

    if (!invocation->line->option[OPTION_JSON] && (!problem || json_get_number(target, "posts")))
        printer_lines(invocation->printer, STYLE_PLAIN, 0, success);
    if (problem) {
        printer_flush(invocation->printer, NULL);
        complain("%s: %s", json_member_text(target, "name"), problem);
        invocation->status = EXIT_REFUSED;
    }
}

bool notify_run(Invocation *invocation, GError **error)
{
    bool test = json_member_is(invocation->command, "name", "notify test");
    const char *name = json_get_text(invocation->params, "name");

    if (!invocation->campaign)
        return fail(error, ERROR_NOT_FOUND, "no campaign is current; name one with -c");
    /* A webhook's address is a secret: it must reach neither a message nor campaign-web's command
     * line. */
    if (name && strchr(name, '/'))
        return fail(error, ERROR_VALUE,
                    "give the target's name from `campaign notify list`, and not its address");
    g_autoptr(json_t) report =
        run_sender(test ? "test" : "send", invocation->campaign, name, error);
    const json_t *targets = json_object_get(report, "targets");

    if (!report)
        return false;
    if (test && json_array_size(targets) == 0)
        return fail(error, ERROR_NOT_FOUND,
                    "there is no target; add one with `campaign notify add`");
    for (size_t i = 0; i < json_array_size(targets); i++)
        print_target(invocation, json_array_get(targets, i), test);
    if (invocation->line->option[OPTION_JSON] || json_array_size(targets) == 0)
        invocation_answer(invocation, json_incref(report),
                          "News goes nowhere; add a chat with `campaign notify add`");
    return true;
}

void notify_after_tick(Invocation *invocation)
{
    bool named = client_named_campaign(invocation->line->option[OPTION_CAMPAIGN]) != NULL;
    const char *campaign = named ? invocation->campaign : NULL;
    g_autoptr(json_t) params = json_pack("{ss*}", "campaign", campaign);
    g_autoptr(GError) error = NULL;

    if (invocation->line->option[OPTION_DRY_RUN])
        return;
    /* An older daemon has no such method, and no targets. */
    g_autoptr(json_t) due = client_call(invocation->client, "notify.due", params, NULL);

    if (json_array_size(json_object_get(due, "targets")) == 0)
        return;
    fflush(stdout);

    g_autoptr(json_t) report = run_sender("tick", campaign, NULL, &error);
    size_t i;
    json_t *target;

    if (!report)
        complain("no news was sent: %s", error->message);
    json_array_foreach (json_object_get(report, "targets"), i, target)
        if (json_get_text(target, "error"))
            complain("%s: notifying %s: %s", json_member_text(target, "campaign"),
                     json_member_text(target, "name"), json_get_text(target, "error"));
}
