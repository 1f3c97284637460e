#include "cli/local/builtin.h"

#include "cli/local/cron.h"
#include "cli/local/demo.h"
#include "cli/local/notify.h"
#include "cli/local/run_file.h"
#include "cli/local/serve.h"
#include "common/error.h"

/* The build makes these from etc/completion. */
static const unsigned char bash_script[] = {
#include "etc/completion/campaign.bash.inc"
};
static const unsigned char zsh_script[] = {
#include "etc/completion/_campaign.inc"
};

static bool completion_run(Invocation *invocation, GError **error)
{
    const char *shell = invocation_argument(invocation);
    bool bash = g_strcmp0(shell, "bash") == 0;
    const char *script = (const char *)(bash ? bash_script : zsh_script);

    if (!bash && g_strcmp0(shell, "zsh") != 0)
        return fail(error, ERROR_VALUE,
                    "there is no completion for that shell; choose bash or zsh");
    if (invocation->line->option[OPTION_JSON])
        invocation_answer(invocation, json_pack("{ss}", "text", script), NULL);
    else
        printer_bytes(invocation->printer, script);
    return true;
}

bool builtin_run(Invocation *invocation, GError **error)
{
    const char *name = json_member_text(invocation->command, "name");

    if (g_str_equal(name, "run"))
        return run_file(invocation, error);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (invocation->line->option[id] && id != OPTION_JSON && id != OPTION_CAMPAIGN)
            return fail(error, ERROR_USAGE, "%s has no use for %s; leave it out", name,
                        global_options[id].flag);
    }
    if (g_str_equal(name, "cron"))
        return cron_run(invocation, error);
    if (g_str_equal(name, "demo"))
        return demo_run(invocation, error);
    if (g_str_equal(name, "serve"))
        return serve_run(invocation, error);
    if (g_str_has_prefix(name, "notify "))
        return notify_run(invocation, error);
    if (g_str_equal(name, "completion"))
        return completion_run(invocation, error);
    return fail(error, ERROR_METHOD, "this client is too old for %s; install the daemon's own",
                name);
}
