#include "cli/local/lookup.h"

#include "cli/local/help.h"
#include "cli/parse/arguments.h"
#include "cli/parse/command.h"
#include "cli/parse/mistyped.h"
#include "common/error.h"
#include "common/text.h"

/* For arguments that did not fit their command. *error says so, but gives way to a suggestion where
 * a longer command was mistyped: `todo dismis` is read as `todo` with one word too many. */
static bool fail_misread(Invocation *invocation, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(invocation->client, NULL, invocation->campaign, NULL);
    g_autofree char *meant = own ? mistyped_guess(own, words) : NULL;

    if (!meant)
        return false;
    g_clear_error(error);
    return mistyped_fail(own, words, error);
}

/* For a command that only other rule sets have. */
static bool fail_foreign(const Invocation *invocation, const json_t *named, GError **error)
{
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    size_t i;
    json_t *command;

    json_array_foreach (named, i, command)
        g_ptr_array_add(owners, (char *)json_member_text(command, "rule_set"));

    g_autofree char *list = text_list(owners, "and");

    return fail(error, ERROR_METHOD,
                "%s is a command of %s, and %s is played by other rules; `campaign help` lists its "
                "commands",
                json_member_text(json_array_get(named, 0), "name"), list, invocation->campaign);
}

/* For a line that stops short of a command, such as `campaign arc`. */
static bool fail_unfinished(const Invocation *invocation, const json_t *commands,
                            const json_t *words, GError **error)
{
    g_autofree char *stem = words_join(words, G_MAXUINT);

    if (!*stem && invocation->line->rest->len > 0)
        return fail(
            error, ERROR_USAGE,
            "%s is no option of every command; put a command first, or see `campaign help all`",
            (const char *)invocation->line->rest->pdata[0]);
    if (!invocation->line->option[OPTION_JSON])
        help_explain(invocation, commands, words);
    return fail(error, ERROR_USAGE, "%s%sneeds a command", stem, *stem ? " " : "");
}

/* For words that name no command of the campaign. */
static bool fail_unknown(Invocation *invocation, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(invocation->client, NULL, invocation->campaign, error);

    if (!own)
        return false;
    if (mistyped_known_words(own, words) == json_array_size(words))
        return fail_unfinished(invocation, own, words, error);

    g_autoptr(json_t) all = client_commands(invocation->client, NULL, NULL, NULL);
    g_autoptr(json_t) named = commands_named(all, words);

    if (invocation->campaign && json_array_size(named) > 0)
        return fail_foreign(invocation, named, error);
    return mistyped_fail(own, words, error);
}

bool lookup_command(Invocation *invocation, GError **error)
{
    g_autoptr(json_t) words = line_words(invocation->line);

    if (json_array_size(words) == 0)
        return fail_unknown(invocation, words, error);

    g_autoptr(json_t) commands =
        client_commands(invocation->client, words, invocation->campaign, error);

    if (!commands)
        return false;
    invocation->command = json_incref(commands_find(commands, words));
    if (!invocation->command)
        return fail_unknown(invocation, words, error);
    invocation->params = arguments_parse(invocation->command, invocation->line, error);
    return invocation->params || fail_misread(invocation, words, error);
}
