#include "cli/local/demo.h"

#include "cli/local/lookup.h"
#include "cli/local/run_file.h"
#include "cli/transport/remote.h"
#include "common/error.h"
#include "common/paths.h"

/* Has `carry_out` see to a command line, and prints nothing. */
static bool play(Client *client, const char *const *words,
                 bool (*carry_out)(Invocation *, GError **), GError **error)
{
    g_auto(Printer) silent = {0};
    g_auto(Line) line = {0};

    if (!line_read(&line, words, error))
        return false;

    g_auto(Invocation) invocation = invocation_new(client, &silent, &line);

    return lookup_command(&invocation, error) && carry_out(&invocation, error);
}

static bool make_campaign(Client *client, const char *name, GError **error)
{
    g_autofree char *data = paths_installed("share/campaignd", PKGDATADIR);
    g_autofree char *calendar = g_build_filename(data, "examples/calendars/saltmarch.yaml", NULL);
    g_autofree char *story = g_build_filename(data, "examples/demo/demo.campaign", NULL);
    const char *const begin[] = {
        "new", name, "--rules=forged", "--calendar", calendar, "--date=1 Thaw 412", NULL};
    const char *const run[] = {"-c", name, "run", story, NULL};

    if (!g_file_test(story, G_FILE_TEST_EXISTS))
        return fail(error, ERROR_FILE, "cannot read %s; check the install", story);
    return play(client, begin, remote_run, error) && play(client, run, run_file, error);
}

static bool check_name_is_free(Client *client, const char *name, GError **error)
{
    g_autoptr(json_t) list = client_call(client, "list", NULL, error);
    size_t i;
    json_t *listed;

    json_array_foreach (json_object_get(list, "campaigns"), i, listed) {
        if (json_member_is(listed, "name", name))
            return fail(error, ERROR_CONFLICT,
                        "there is already a campaign called %s; go back to it with `campaign use`, "
                        "or make another with `campaign demo NAME`",
                        name);
    }
    return list != NULL;
}

bool demo_run(Invocation *invocation, GError **error)
{
    const char *given = invocation_argument(invocation) ? invocation_argument(invocation)
                                                        : invocation->line->option[OPTION_CAMPAIGN];
    const char *name = given ? given : "demo";

    if (!check_name_is_free(invocation->client, name, error) ||
        !make_campaign(invocation->client, name, error))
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
        name);

    invocation_answer(invocation, json_pack("{ss}", "current_campaign", name), advice);
    return true;
}
