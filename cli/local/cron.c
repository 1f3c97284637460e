#include "cli/local/cron.h"

#include "common/error.h"
#include "common/paths.h"
#include "common/text.h"

/* Vixie's cron, and so Debian's, refuses a longer command. */
enum { LONGEST_COMMAND = 998 };

/* Quotes a word for the shell, and then for cron, to which a bare % ends the command. */
static void append_word(GString *command, const char *word)
{
    g_autofree char *quoted = strchr(word, '\\') ? g_shell_quote(word) : text_quote(word);

    for (const char *at = quoted; *at; at++) {
        if (*at == '%')
            g_string_append_c(command, '\\');
        g_string_append_c(command, *at);
        /* Crons differ over a backslash before these, so empty quotes keep them apart. */
        if (*at == '\\' && (at[1] == '\\' || at[1] == '%'))
            g_string_append(command, "''");
    }
}

static void append_setting(GString *command, const char *name, const char *value)
{
    g_string_append_printf(command, "%s=", name);
    append_word(command, value);
    g_string_append_c(command, ' ');
}

/* Passes on a variable that holds a path, or a list of them, since cron starts elsewhere. */
static void append_variable(GString *command, const char *name, bool is_list)
{
    const char *value = paths_variable(name);

    if (!value)
        return;

    g_auto(GStrv) paths = g_strsplit(value, ":", is_list ? -1 : 1);

    for (char **path = paths; *path; path++) {
        g_autofree char *typed = *path;

        *path = *typed ? paths_absolute(typed) : g_strdup("");
    }

    g_autofree char *absolute = g_strjoinv(":", paths);

    append_setting(command, name, absolute);
}

static GString *tick_command(const Invocation *invocation)
{
    GString *command = g_string_new(NULL);
    g_autofree char *program = paths_program_as_started();
    const char *campaign = invocation->line->option[OPTION_CAMPAIGN];

    append_setting(command, "CAMPAIGN_HOME", invocation->client->home);
    append_variable(command, "CAMPAIGN_SOCKET", false);
    append_variable(
        command, paths_variable("CAMPAIGN_CONFIG") ? "CAMPAIGN_CONFIG" : "XDG_CONFIG_HOME", false);
    append_variable(command, "CAMPAIGN_PLUGIN_PATH", true);
    append_variable(command, "CAMPAIGN_DAEMON", false);
    append_word(command, program);
    g_string_append(command, " tick");
    if (campaign) {
        g_string_append(command, " -c ");
        append_word(command, campaign);
    }
    return command;
}

bool cron_run(Invocation *invocation, GError **error)
{
    g_autoptr(GString) command = tick_command(invocation);
    g_autofree char *shown = text_escape(command->str);
    g_autofree char *line = g_strconcat("0 * * * * ", command->str, NULL);

    if (!g_str_equal(shown, command->str))
        return fail(error, ERROR_VALUE,
                    "a path holds a control character or is not UTF-8; give cron a plainer one");
    if (command->len > LONGEST_COMMAND)
        return fail(error, ERROR_LIMIT,
                    "the command is past cron's limit of %d characters; use shorter paths",
                    LONGEST_COMMAND);
    invocation_answer(invocation, json_pack("{ss}", "line", line), line);
    return true;
}
