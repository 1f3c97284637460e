#include "cli/local/demo.h"

#include "cli/local/lookup.h"
#include "cli/transport/remote.h"
#include "common/error.h"
#include "common/paths.h"

typedef struct {
    Client *client;
    const char *name; /* the campaign's */
    const char *folder;
} Demo;

static bool play_line(const Demo *demo, const char *text, GError **error)
{
    g_auto(GStrv) words = NULL;
    g_auto(Printer) silent = {0};
    g_auto(Line) line = {0};

    if (!*text || *text == '#')
        return true;
    if (!g_shell_parse_argv(text, NULL, &words, NULL))
        return fail(error, ERROR_FILE, "a quote is not closed");
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "$NAME")) {
            g_free(*word);
            *word = g_strdup(demo->name);
        }
    }
    if (!line_read(&line, (const char *const *)words + (g_strcmp0(words[0], "campaign") == 0),
                   error))
        return false;
    line.option[OPTION_CAMPAIGN] = demo->name;

    g_auto(Invocation) invocation = invocation_new(demo->client, &silent, &line);

    invocation.folder = demo->folder;
    return lookup_command(&invocation, error) && remote_run(&invocation, error);
}

static bool play(const Demo *demo, const char *script, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    g_autoptr(GString) command = g_string_new(NULL);

    for (guint i = 0; lines[i]; i++) {
        g_string_append(command, lines[i]);
        if (g_str_has_suffix(command->str, "\\") && lines[i + 1]) {
            g_string_truncate(command, command->len - 1);
            continue;
        }
        if (!play_line(demo, g_strchug(command->str), error)) {
            g_prefix_error(error, "the demo stopped at its line %u: ", i + 1);
            return false;
        }
        g_string_truncate(command, 0);
    }
    return true;
}

static bool check_name_is_free(Client *client, const char *name, GError **error)
{
    g_autoptr(json_t) list = client_call(client, "list", NULL, error);
    size_t i;
    json_t *listed;

    json_array_foreach (json_object_get(list, "campaigns"), i, listed) {
        if (g_strcmp0(json_get_text(listed, "name"), name) == 0)
            return fail(error, ERROR_CONFLICT,
                        "there is already a campaign called %s; go back to it with `campaign use`, "
                        "or make another with `campaign demo NAME`",
                        name);
    }
    return list != NULL;
}

bool demo_run(Invocation *invocation, GError **error)
{
    g_autofree char *data = paths_installed("share/campaignd", PKGDATADIR);
    g_autofree char *folder = g_build_filename(data, "examples", "demo", NULL);
    g_autofree char *path = g_build_filename(folder, "demo.campaign", NULL);
    g_autofree char *script = NULL;
    const char *name = invocation_argument(invocation) ? invocation_argument(invocation)
                                                       : invocation->line->option[OPTION_CAMPAIGN];
    Demo demo = {invocation->client, name ? name : "demo", folder};

    if (!g_file_get_contents(path, &script, NULL, NULL))
        return fail(error, ERROR_FILE, "cannot read %s; check the install", path);
    if (!check_name_is_free(invocation->client, demo.name, error) || !play(&demo, script, error))
        return false;

    g_autofree char *advice = g_strdup_printf(
        "The campaign %s is ready, and is now the current one. Try:\n\n"
        "  campaign status           where things stand\n"
        "  campaign character list   the party; `campaign show NAME` for a sheet\n"
        "  campaign recap            the story so far\n"
        "  campaign todo             what waits for a decision\n"
        "  campaign lore list        the world; `campaign track list` for what moves in it\n"
        "  campaign advance 1w       let a week pass; `campaign undo` takes it back\n"
        "  campaign serve            all of it in a browser, by the link that this prints\n"
        "  campaign report site      the chronicle as web pages, in ./site",
        demo.name);

    invocation_answer(invocation, json_pack("{ss}", "current_campaign", demo.name), advice);
    return true;
}
