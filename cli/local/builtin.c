#include "cli/local/builtin.h"

#include "cli/parse/command.h"
#include "common/error.h"

/* The build makes these from etc/completion. */
static const unsigned char bash_script[] = {
#include "etc/completion/campaign.bash.inc"
};
static const unsigned char zsh_script[] = {
#include "etc/completion/_campaign.inc"
};

const char *local_argument(const Job *job)
{
    return json_string_value(json_object_iter_value(json_object_iter(job->params)));
}

static bool completion_run(Job *job, GError **error)
{
    const char *shell = local_argument(job);
    bool bash = g_strcmp0(shell, "bash") == 0;
    const char *script = (const char *)(bash ? bash_script : zsh_script);

    if (!bash && g_strcmp0(shell, "zsh") != 0)
        return fail(error, ERROR_VALUE,
                    "there is no completion for that shell; choose bash or zsh");
    if (job->line->option[OPTION_JSON])
        job_answer(job, json_pack("{ss}", "text", script), NULL);
    else
        printer_bytes(job->printer, script);
    return true;
}

bool local_run(Job *job, GError **error)
{
    const char *name = member_text(job->command, "name");

    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (job->line->option[id] && id != OPTION_JSON && id != OPTION_CAMPAIGN)
            return fail(error, ERROR_USAGE, "%s has no use for %s; leave it out", name,
                        global_options[id].flag);
    }
    if (g_str_equal(name, "cron"))
        return cron_run(job, error);
    if (g_str_equal(name, "demo"))
        return demo_run(job, error);
    if (g_str_equal(name, "completion"))
        return completion_run(job, error);
    return fail(error, ERROR_METHOD, "this client is too old for %s; install the daemon's own",
                name);
}
