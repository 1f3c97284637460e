#include "daemon/server/settings.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/paths.h"
#include "daemon/base/document/document.h"
#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

/* ---- Places ---- */

static char **absolute_folders(const char *list)
{
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit(list ? list : "", ":", -1);

    /* Unlike in PATH, an empty part is not the working directory. */
    for (char **part = parts; *part; part++) {
        g_autofree char *folder = **part ? paths_absolute(*part) : NULL;

        if (folder)
            g_strv_builder_add(folders, folder);
    }
    return g_strv_builder_end(folders);
}

Places *places_new(const char *config)
{
    Places *places = g_new0(Places, 1);

    if (!config)
        config = paths_variable("CAMPAIGN_CONFIG");
    places->home = paths_home();
    places->socket = paths_socket(places->home);
    places->config = config ? paths_absolute(config) : NULL;
    places->plugin_path = absolute_folders(paths_variable("CAMPAIGN_PLUGIN_PATH"));
    return places;
}

void places_free(Places *places)
{
    g_free(places->home);
    g_free(places->socket);
    g_free(places->config);
    g_strfreev(places->plugin_path);
    g_free(places);
}

/* ---- The file ---- */

static char *if_present(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static char *find_file(const Places *places)
{
    char *path =
        places->config ? g_strdup(places->config) : if_present(places->home, "config.yaml");

    return path ? path : if_present(g_get_user_config_dir(), "campaignd/config.yaml");
}

static bool fail_to_read(const char *path, GError **error)
{
    return fail(error, ERROR_FILE, "cannot read the configuration %s: %s", path, g_strerror(errno));
}

/* Reads one byte past the limit at most, which the YAML reader then refuses. */
static bool read_stream(FILE *file, const char *path, GString *bytes, GError **error)
{
    struct stat status;

    if (fstat(fileno(file), &status) != 0)
        return fail_to_read(path, error);
    if (S_ISREG(status.st_mode) && (status.st_mode & S_IWOTH))
        return fail(error, ERROR_FILE,
                    "any user may write the configuration %s; stop that with chmod o-w", path);
    g_string_set_size(bytes, LIMIT_YAML_BYTES + 1);
    g_string_truncate(bytes, fread(bytes->str, 1, bytes->len, file));
    return !ferror(file) || fail_to_read(path, error);
}

static Document *read_document(const char *path, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    FILE *file = fopen(path, "re");

    if (!file) {
        fail_to_read(path, error);
        return NULL;
    }

    bool whole = read_stream(file, path, bytes, error);

    fclose(file);
    return whole ? document_from_yaml(path, bytes->str, bytes->len, error) : NULL;
}

/* ---- Its keys ---- */

/* A relative path starts from the file's folder, and ~/ from the user's. NULL if there is none. */
static char *read_path(Document *document, const Node *node, const char *folder)
{
    const char *path = document_text(document, node, NULL);

    if (!path || !*path)
        return NULL;
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 2, NULL);
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
}

/* A list's items, where a single one needs no brackets. */
static GPtrArray *one_or_many(Document *document, const Node *node)
{
    GPtrArray *items = g_ptr_array_new();

    if (node && *node->text)
        g_ptr_array_add(items, (void *)node);
    else
        for (const Node *item = document_items(document, node); item; item = item->next)
            g_ptr_array_add(items, (void *)item);
    return items;
}

static void read_plugin_path(Settings *settings, Document *document, const Node *node,
                             const char *folder)
{
    g_autoptr(GPtrArray) items = one_or_many(document, node);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();

    g_strv_builder_addv(folders, (const char **)settings->plugin_path);
    for (guint i = 0; i < items->len; i++) {
        g_autofree char *path = read_path(document, items->pdata[i], folder);

        if (path && !g_strv_contains((const char *const *)settings->plugin_path, path))
            g_strv_builder_add(folders, path);
    }
    g_strfreev(settings->plugin_path);
    settings->plugin_path = g_strv_builder_end(folders);
}

static void read_log_level(Settings *settings, Document *document, const Node *node)
{
    static const char *const names[] = {[LOG_ERR] = "error",
                                        [LOG_WARNING] = "warning",
                                        [LOG_NOTICE] = "notice",
                                        [LOG_INFO] = "info",
                                        [LOG_DEBUG] = "debug"};
    const char *name = document_text(document, node, NULL);

    if (!name || !*name)
        return;
    for (int level = LOG_ERR; level <= LOG_DEBUG; level++) {
        if (g_ascii_strcasecmp(name, names[level]) == 0) {
            settings->log_level = level;
            return;
        }
    }
    document_mistake(document, node,
                     "no such log level; use error, warning, notice, info or debug");
}

static void read_game_masters(Settings *settings, Document *document, const Node *node)
{
    g_autoptr(GPtrArray) items = one_or_many(document, node);

    if (items->len > 0 && !settings->shared)
        document_mistake(document, node, "other users are not let in; add shared: yes");
    for (guint i = 0; i < items->len; i++) {
        const char *login = document_text(document, items->pdata[i], NULL);
        const struct passwd *user = login ? getpwnam(login) : NULL;

        if (user)
            g_array_append_val(settings->game_masters, user->pw_uid);
        else if (login)
            document_mistake(document, items->pdata[i], "no user has the login %s", login);
    }
}

static bool is_inside(const char *path, const char *folder)
{
    g_autofree char *plain_path = g_canonicalize_filename(path, "/");
    g_autofree char *plain_folder = g_canonicalize_filename(folder, "/");

    return g_str_has_prefix(plain_path, plain_folder) && plain_path[strlen(plain_folder)] == '/';
}

static bool read_file(Settings *settings, const Places *places, const char *path, GError **error)
{
    g_autoptr(Document) document = read_document(path, error);

    if (!document)
        return false;

    g_autofree char *folder = g_path_get_dirname(path);
    const Node *root = document_root(document);
    const Node *shared = node_child(root, "shared");

    document_expect_keys(document, root, "plugin_path log_level shared socket game_masters");
    read_plugin_path(settings, document, node_child(root, "plugin_path"), folder);
    read_log_level(settings, document, node_child(root, "log_level"));
    settings->shared = document_flag(document, shared, false);
    settings->socket = read_path(document, node_child(root, "socket"), folder);
    read_game_masters(settings, document, node_child(root, "game_masters"));
    if (settings->shared &&
        is_inside(settings->socket ? settings->socket : places->socket, places->home))
        document_mistake(document, shared,
                         "other users cannot reach into the home; set socket to a path outside it");
    return document_check(document, error);
}

Settings *settings_load(const Places *places, GError **error)
{
    g_autoptr(Settings) settings = g_new0(Settings, 1);
    g_autofree char *path = find_file(places);

    settings->plugin_path = g_strdupv(places->plugin_path);
    settings->log_level = LOG_INFO;
    settings->game_masters = g_array_new(FALSE, FALSE, sizeof(uid_t));
    if (path && !read_file(settings, places, path, error))
        return NULL;
    return g_steal_pointer(&settings);
}

void settings_free(Settings *settings)
{
    g_strfreev(settings->plugin_path);
    g_free(settings->socket);
    g_array_unref(settings->game_masters);
    g_free(settings);
}

bool settings_is_owner(const Settings *settings, uid_t uid)
{
    for (guint i = 0; i < settings->game_masters->len; i++)
        if (g_array_index(settings->game_masters, uid_t, i) == uid)
            return true;
    return uid == geteuid();
}
