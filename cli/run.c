#include "cli/run.h"

#include "cli/local/builtin.h"
#include "cli/local/help.h"
#include "cli/local/lookup.h"
#include "cli/local/notify.h"
#include "cli/shell/shell.h"
#include "cli/transport/remote.h"

/* Whether the words name a command for which starting a daemon would be pointless. */
static bool leaves_daemon_alone(const json_t *words)
{
    static const char *const names[] = {"daemon stop", "daemon status", "cron", "completion", NULL};
    const char *first = json_string_value(json_array_get(words, 0));
    const char *second = json_string_value(json_array_get(words, 1));
    g_autofree char *both = g_strjoin(" ", first, second, NULL);

    return g_strv_contains(names, first) || g_strv_contains(names, both);
}

bool run_invocation(Invocation *invocation, GError **error)
{
    const Line *line = invocation->line;

    if (line->option[OPTION_VERSION]) {
        invocation_answer(invocation, json_pack("{ss}", "version", PACKAGE_VERSION),
                          "campaign " PACKAGE_VERSION);
        return true;
    }

    g_autoptr(json_t) words = line_words(line);

    invocation->client->may_start =
        json_array_size(words) > 0 && !line->option[OPTION_HELP] && !leaves_daemon_alone(words);
    if (line->option[OPTION_HELP])
        return help_print(invocation, words, error);
    if (!lookup_command(invocation, error))
        return false;
    if (json_member_is(invocation->command, "method", "shell"))
        return shell_run(invocation, run_invocation, error);
    if (json_member_is(invocation->command, "scope", "client"))
        return builtin_run(invocation, error);
    if (!remote_run(invocation, error))
        return false;
    if (json_member_is(invocation->command, "method", "tick"))
        notify_after_tick(invocation);
    return true;
}
