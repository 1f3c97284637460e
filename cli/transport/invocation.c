#include "cli/transport/invocation.h"

#include "cli/local/builtin.h"
#include "cli/local/help.h"
#include "cli/parse/arguments.h"
#include "cli/parse/command.h"
#include "cli/transport/remote.h"
#include "common/error.h"

/* The commands that are of no use to a daemon started just for them. */
static bool leaves_daemon_alone(const json_t *words)
{
    static const char *const names[] = {"daemon stop", "daemon status", "cron", "completion", NULL};
    const char *first = json_string_value(json_array_get(words, 0));
    const char *second = json_string_value(json_array_get(words, 1));
    g_autofree char *both = g_strjoin(" ", first, second, NULL);

    return g_strv_contains(names, first) || g_strv_contains(names, both);
}

void job_answer(Job *job, json_t *result, const char *text)
{
    if (job->line->option[OPTION_JSON])
        printer_json(job->printer, result, job->printer->terminal);
    else
        printer_unwrapped(job->printer, STYLE_PLAIN, 0, text);
    json_decref(result);
}

static bool run_command(Job *job, json_t *words, GError **error)
{
    g_autoptr(json_t) commands = client_commands(job->client, words, job->campaign, error);

    if (!commands)
        return false;
    job->command = commands_find(commands, words);
    if (!job->command)
        return help_unknown(job, words, error);

    g_autoptr(json_t) params = arguments_parse(job->command, job->line, error);

    if (!params)
        return help_misread(job, words, error);
    job->params = params;
    return member_is(job->command, "scope", "client") ? local_run(job, error)
                                                      : remote_run(job, error);
}

bool job_run(Job *job, GError **error)
{
    const Line *line = job->line;

    if (line->option[OPTION_VERSION]) {
        job_answer(job, json_pack("{ss}", "version", PACKAGE_VERSION), "campaign " PACKAGE_VERSION);
        return true;
    }

    g_autoptr(json_t) words = line_words(line);
    g_autofree char *campaign = client_campaign(job->client, line->option[OPTION_CAMPAIGN]);
    bool has_words = json_array_size(words) > 0;

    job->campaign = campaign;
    job->client->may_start = has_words && !line->option[OPTION_HELP] && !leaves_daemon_alone(words);
    if (line->option[OPTION_HELP])
        return help_print(job, words, error);
    return has_words ? run_command(job, words, error) : help_unknown(job, words, error);
}
