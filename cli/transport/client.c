#include "cli/transport/client.h"

#include "cli/transport/launch.h"
#include "common/error.h"
#include "common/paths.h"
#include "common/text.h"
#include <errno.h>
#include <unistd.h>

Client client_new(void)
{
    char *home = paths_home();

    return (Client){.home = home, .socket_path = paths_socket(home)};
}

void client_clear(Client *client)
{
    g_clear_pointer(&client->connection, connection_free);
    g_free(client->home);
    g_free(client->socket_path);
}

bool client_lost(const Client *client)
{
    return client->connection && client->connection->lost;
}

/* Succeeds without a connection if no daemon runs and none may be started. */
static bool try_connect(Client *client, GError **error)
{
    int fd;

    if (client_lost(client))
        g_clear_pointer(&client->connection, connection_free);
    if (client->connection)
        return true;
    if (!launch_connect(client->socket_path, &fd, error))
        return false;
    if (fd < 0 && !client->may_start)
        return true;
    if (fd < 0)
        fd = launch_daemon(client->home, client->socket_path, error);
    if (fd >= 0)
        client->connection = connection_new(fd);
    return fd >= 0;
}

bool client_connect(Client *client, GError **error)
{
    return try_connect(client, error) &&
           (client->connection || fail(error, ERROR_DAEMON, "the daemon has stopped"));
}

static json_t *call_once(Client *client, const char *method, json_t *params, GError **error)
{
    if (!client_connect(client, error))
        return NULL;
    return connection_call(client->connection, method, params, error);
}

json_t *client_call(Client *client, const char *method, json_t *params, GError **error)
{
    json_t *result = call_once(client, method, params, error);

    if (result || !client_lost(client))
        return result;
    g_clear_error(error);
    return call_once(client, method, params, error);
}

/* Stops a daemon that is older than this client, once. One that refuses to stop goes on serving. */
static bool retire_if_older(Client *client)
{
    if (!client->daemon_is_older || client->replacement_tried || !client->may_start ||
        !launch_is_ours(client->home, client->socket_path))
        return false;
    client->replacement_tried = true;

    g_autoptr(json_t) stopped = connection_call(client->connection, "daemon.stop", NULL, NULL);

    if (!stopped && !client_lost(client))
        return false;
    connection_await_close(client->connection);
    g_clear_pointer(&client->connection, connection_free);
    return true;
}

static json_t *ask_for_commands(Client *client, json_t *params, GError **error)
{
    json_t *result = client_call(client, "rpc.discover", params, error);

    client->daemon_is_older =
        result && strverscmp(json_member_text(result, "version"), PACKAGE_VERSION) < 0;
    return result;
}

static json_t *discover(Client *client, json_t *params, GError **error)
{
    if (!try_connect(client, error))
        return NULL;
    if (!client->connection)
        return launch_describe(error);

    g_autoptr(json_t) result = ask_for_commands(client, params, error);

    if (retire_if_older(client))
        return ask_for_commands(client, params, error);
    if (result || client->may_start || client->connection)
        return g_steal_pointer(&result);
    /* The daemon stopped as we asked it. */
    g_clear_error(error);
    return launch_describe(error);
}

json_t *client_commands(Client *client, json_t *words, const char *campaign, GError **error)
{
    g_autoptr(json_t) params = json_pack("{sO* ss*}", "words", words, "campaign", campaign);
    g_autoptr(json_t) result = discover(client, params, error);
    json_t *commands = json_object_get(result, "commands");

    if (result && !commands)
        fail(error, ERROR_DAEMON, "what answers at %s is not campaignd", client->socket_path);
    return json_incref(commands);
}

bool client_same_campaign(const char *one, const char *other)
{
    if (!one || !other)
        return false;

    g_autofree char *valid = g_utf8_make_valid(other, -1);
    g_autofree char *first = text_fold(one);
    g_autofree char *second = text_fold(valid);

    return g_str_equal(first, second);
}

const char *client_named_campaign(const char *named)
{
    return named ? named : paths_variable("CAMPAIGN");
}

char *client_campaign(const Client *client, const char *named)
{
    named = client_named_campaign(named);
    return named ? g_utf8_make_valid(named, -1) : client_current(client);
}

static char *stored_current(const Client *client)
{
    g_autofree char *path = g_build_filename(client->home, "current", NULL);
    g_autofree char *name = NULL;

    if (!g_file_get_contents(path, &name, NULL, NULL) || !*g_strstrip(name))
        return NULL;
    return g_utf8_make_valid(name, -1);
}

char *client_current(const Client *client)
{
    if (!client->own_current)
        return stored_current(client);
    return *client->own_current ? g_strdup(client->own_current) : NULL;
}

static bool store_current(const Client *client, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(client->home, "current", NULL);
    g_autoptr(GError) cause = NULL;

    if (!name)
        return unlink(path) == 0 || errno == ENOENT ||
               fail(error, ERROR_STORAGE, "cannot remove %s: %s", path, strerror(errno));

    g_autofree char *text = g_strconcat(name, "\n", NULL);

    if (launch_make_home(client->home, &cause) &&
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &cause))
        return true;
    return fail(error, ERROR_STORAGE, "cannot make %s the current campaign: %s; name it with -c",
                name, cause->message);
}

bool client_set_current(const Client *client, const char *name, GError **error)
{
    if (!client->own_current)
        return store_current(client, name, error);

    g_autofree char *stored = stored_current(client);
    /* When a shell loses its campaign, the home's current one is cleared only if it is the same. */
    bool is_anothers = !name && !client_same_campaign(stored, client->own_current);

    g_strlcpy(client->own_current, name ? name : "", CLIENT_NAME_BYTES);
    return is_anothers || store_current(client, name, error);
}
