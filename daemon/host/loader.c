#include "daemon/host/loader.h"

#include "daemon/base/guard.h"
#include "daemon/base/linux.h"
#include "daemon/base/log.h"
#include "daemon/engine/layers.h"
#include "daemon/host/descriptors.h"
#include "daemon/host/host.h"

#include <dlfcn.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLANK_RULEBOOK "{\"name\": \"game\"}"

static void rule_set_free(RuleSet *set)
{
    g_clear_pointer(&set->commands, g_array_unref);
    if (set->library)
        dlclose(set->library);
    g_free(set->path);
    g_free(set->name);
    g_free(set->summary);
    g_free(set->rulebook);
    g_free(set->rules_path);
    g_free(set->game_id);
    g_free(set->script);
    g_clear_pointer(&set->rules_text, g_bytes_unref);
    g_free(set);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RuleSet, rule_set_free)

/* Whoever can write a rule set, or replace it, can run code as the game master. */
static bool check_trusted(const char *path, GError **error)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return fail(error, ERROR_FILE, "%s: %s", path, g_strerror(errno));
    bool sticky = S_ISDIR(status.st_mode) && (status.st_mode & S_ISVTX);
    bool ours = status.st_uid == geteuid() || status.st_uid == 0;
    bool private_group = status.st_gid == status.st_uid;
    bool open = (status.st_mode & S_IWOTH) || ((status.st_mode & S_IWGRP) && !private_group);

    if (!ours || (open && !sticky))
        return fail(error, ERROR_FILE,
                    "other users may write %s; make it yours or root's, and run chmod go-w on it",
                    path);
    return true;
}

static bool open_library(RuleSet *set, GError **error)
{
    g_autofree char *file = g_path_get_basename(set->path);
    const CampaignPlugin *(*entry)(const CampaignHost *) = NULL;
    bool described = false;

    guard_enter(g_strcanon(file, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-.", '_'));
    /* Copying a new version over a library that is mapped would crash whoever runs it. One that
     * needs to be in its folder, to find libraries of its own there, is loaded in place. */
    set->library = linux_open_library_copy(set->path, RTLD_NOW | RTLD_LOCAL);
    if (!set->library)
        set->library = dlopen(set->path, RTLD_NOW | RTLD_LOCAL);
    if (set->library)
        *(void **)&entry = dlsym(set->library, "campaign_plugin");
    if (entry)
        described = descriptors_copy(set, entry(&campaign_host), error);
    guard_leave();
    if (!set->library)
        fail(error, ERROR_FILE, "it is no rule set (%s)", dlerror());
    else if (!entry)
        fail(error, ERROR_FILE, "it is no rule set: it exports no campaign_plugin()");
    return described;
}

static void rehearse_opening(const char *path)
{
    RuleSet set = {.path = (char *)path};

    open_library(&set, NULL);
}

/* One that failed in the daemon itself would end every start, and so stop every campaign. A file
 * that was cut short does that inside dlopen(). */
static bool check_opens(const char *path, GError **error)
{
    return guard_survives(rehearse_opening, path) ||
           fail(error, ERROR_FILE, "it crashed or hung as it was loaded; install it again");
}

/* Takes the path. The file is read along with the code, so that the two belong together whatever is
 * installed later. */
static bool read_rules_text(RuleSet *set, char *path, GError **error)
{
    char *bytes = NULL;
    size_t length;

    set->rules_path = path;
    if (!check_trusted(path, error) || !g_file_get_contents(path, &bytes, &length, error))
        return false;
    set->rules_text = g_bytes_new_take(bytes, length);
    return true;
}

/* NAME.yaml beside NAME.so if it is there, else the folder's rules.yaml. */
static char *rules_path_of(const char *library, const char *folder)
{
    int stem = (int)(strlen(library) - strlen(".so"));
    g_autofree char *named = g_strdup_printf("%.*s.yaml", stem, library);

    return g_file_test(named, G_FILE_TEST_EXISTS) ? g_steal_pointer(&named)
                                                  : g_build_filename(folder, "rules.yaml", NULL);
}

Document *rule_set_file(const RuleSet *set, GError **error)
{
    size_t length;
    const char *bytes = g_bytes_get_data(set->rules_text, &length);

    return document_from_yaml(set->rules_path, bytes, length, error);
}

/* A game's own rulebook is made from its file as a campaign begins. Until then it needs a name. */
static bool read_game_name(RuleSet *set, GError **error)
{
    g_autoptr(Document) file = rule_set_file(set, error);

    if (!file)
        return false;
    const Node *root = document_root(file);

    set->name = g_strdup(document_text(file, document_require(file, root, "name"), ""));
    set->summary = g_strdup(document_text(file, node_child(root, "summary"), ""));
    set->rulebook = g_strdup(BLANK_RULEBOOK);
    return document_check(file, error);
}

static bool read_rulebook(RuleSet *set, GError **error)
{
    if (set->is_game)
        return read_game_name(set, error);
    g_autoptr(Document) document = rule_set_file(set, error);
    g_autoptr(Calendar) calendar = calendar_gregorian();
    g_autoptr(Rulebook) rulebook = document ? rulebook_read(document, calendar) : NULL;

    if (!rulebook)
        return document && document_check(document, error);
    g_autoptr(json_t) json = node_to_json(document_root(document));

    set->rulebook = json_dumps(json, JSON_COMPACT);
    set->name = g_strdup(rulebook->name);
    set->summary = g_strdup(rulebook->summary);
    return true;
}

bool rule_set_need_rulebook(const RuleSet *set, GError **error)
{
    RuleSet read = {
        .rules_path = set->rules_path, .rules_text = set->rules_text, .is_game = set->is_game};

    if (set->rulebook)
        return true;
    if (!read_rulebook(&read, error))
        return false;
    ((RuleSet *)set)->rulebook = read.rulebook;
    g_free(read.name);
    g_free(read.summary);
    return true;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat first;
    struct stat second;

    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Takes the set, once its `rules_text` has been read. */
static bool add_set(RuleSets *sets, RuleSet *taken, GError **error)
{
    g_autoptr(RuleSet) set = taken;

    if (sets->skimmed)
        set->name = g_strdup(set->plugin.id);
    else if (!read_rulebook(set, error))
        return false;
    g_ptr_array_add(sets->loaded, g_steal_pointer(&set));
    return true;
}

/* Fails for a set whose id another has, unless that is the same file by another path. */
static bool yield_to(const RuleSet *rival, const char *path, GError **error)
{
    return is_same_file(rival->path, path) ||
           fail(error, ERROR_FILE, "the rule set %s is loaded already, from %s", rival->plugin.id,
                rival->path);
}

static bool load(RuleSets *sets, const char *path, GError **error)
{
    g_autoptr(RuleSet) set = g_new0(RuleSet, 1);
    g_autofree char *folder = g_path_get_dirname(path);

    set->path = g_strdup(path);
    if (!check_trusted(folder, error) || !check_trusted(path, error) || !check_opens(path, error) ||
        !open_library(set, error))
        return false;
    const RuleSet *rival =
        set->plugin.read_script ? sets->script_reader : rule_sets_find(sets, set->plugin.id);

    if (rival)
        return yield_to(rival, path, error);
    if (!set->plugin.read_script)
        return read_rules_text(set, rules_path_of(path, folder), error) &&
               add_set(sets, g_steal_pointer(&set), error);
    sets->script_reader = g_steal_pointer(&set);
    return true;
}

static const RuleSet *file_reader(const RuleSets *sets)
{
    for (guint i = 0; i < sets->loaded->len; i++)
        if (((const RuleSet *)sets->loaded->pdata[i])->plugin.read_add_on)
            return sets->loaded->pdata[i];
    return NULL;
}

static bool read_game_files(RuleSet *game, const char *folder, GError **error)
{
    g_autofree char *script = g_build_filename(folder, "game.lua", NULL);

    if (!check_trusted(folder, error) || !read_rules_text(game, g_strdup(game->path), error))
        return false;
    return !g_file_test(script, G_FILE_TEST_EXISTS) ||
           (check_trusted(script, error) &&
            g_file_get_contents(script, &game->script, NULL, error));
}

/* Whether a game's file has a use for its reader's commands, such as `buy`. The reader says that of
 * any file that it describes as an add-on. */
static bool uses_commands(const RuleSet *game, const RuleSet *reader)
{
    g_autoptr(Document) file = rule_set_file(game, NULL);
    g_autoptr(Calendar) calendar = calendar_gregorian();
    g_autoptr(Rulebook) rulebook = rulebook_from_stored(BLANK_RULEBOOK, calendar, NULL);

    if (!file)
        return true;
    Campaign trial = {.rule_set = game->game_id,
                      .calendar = calendar,
                      .rulebook = rulebook,
                      .plugin = &reader->plugin,
                      .add_on_reader = &reader->plugin};
    g_autoptr(Call) call = call_new(&trial);
    g_autoptr(json_t) json = node_to_json(document_root(file));
    Layer *layer = layer_new(NULL, game->game_id, json, NULL);
    const CampaignPlugin *described = layer_plugin(call, layer);
    bool uses = !described || described->commands;

    layer_free(layer);
    return uses;
}

/* The folder's name is the game's id. */
static bool load_game(RuleSets *sets, const char *path, GError **error)
{
    g_autoptr(RuleSet) game = g_new0(RuleSet, 1);
    g_autofree char *folder = g_path_get_dirname(path);
    const RuleSet *reader = file_reader(sets);

    if (!reader)
        return fail(error, ERROR_FILE, "no installed rule set reads rule files");
    CampaignPlugin plugin = reader->plugin;

    game->is_game = true;
    game->path = g_strdup(path);
    plugin.id = game->game_id = g_path_get_basename(folder);
    if (rule_sets_find(sets, plugin.id))
        return yield_to(rule_sets_find(sets, plugin.id), path, error);
    if (!descriptors_copy(game, &plugin, error) || !read_game_files(game, folder, error))
        return false;
    if (game->script && !sets->script_reader)
        return fail(error, ERROR_FILE, "it has a script, and this campaignd was built without Lua");
    if (!uses_commands(game, reader))
        g_array_set_size(game->commands, 0);
    return add_set(sets, g_steal_pointer(&game), error);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* What is in a folder, sorted, but for hidden files. */
static GPtrArray *list_folder(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static void skip(RuleSets *sets, const char *path, const GError *error)
{
    g_autofree char *why = g_strdup_printf("%s: %s", path, error->message);

    log_message(LOG_WARNING, "skipped %s", why);
    g_ptr_array_add(sets->skipped, g_utf8_make_valid(why, -1));
}

static void load_libraries(RuleSets *sets, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GError) error = NULL;

        if (g_str_has_suffix(path, ".so") && !load(sets, path, &error))
            skip(sets, path, error);
    }
}

static void load_games(RuleSets *sets, const char *folder)
{
    g_autoptr(GPtrArray) below = list_folder(folder);

    for (guint i = 0; i < below->len; i++) {
        g_autofree char *path = g_build_filename(below->pdata[i], "game.yaml", NULL);
        g_autoptr(GError) error = NULL;

        if (g_file_test(path, G_FILE_TEST_EXISTS) && !load_game(sets, path, &error))
            skip(sets, path, error);
    }
}

RuleSets *rule_sets_load(const char *const *folders, bool skim)
{
    RuleSets *sets = g_new0(RuleSets, 1);

    sets->skimmed = skim;
    sets->loaded = g_ptr_array_new_with_free_func((GDestroyNotify)rule_set_free);
    sets->skipped = g_ptr_array_new_with_free_func(g_free);
    for (; *folders; folders++) {
        g_autoptr(GPtrArray) paths = list_folder(*folders);

        load_libraries(sets, paths);
        for (guint i = 0; i < paths->len; i++) {
            g_autoptr(GPtrArray) below = list_folder(paths->pdata[i]);

            load_libraries(sets, below);
        }
        load_games(sets, *folders);
    }
    guard_rest();
    return sets;
}

void rule_sets_finish(RuleSets *sets)
{
    for (guint i = sets->loaded->len; i-- > 0;) {
        RuleSet *set = sets->loaded->pdata[i];
        g_autoptr(GError) error = NULL;

        g_clear_pointer(&set->name, g_free);
        g_clear_pointer(&set->rulebook, g_free);
        if (read_rulebook(set, &error))
            continue;
        skip(sets, set->path, error);
        g_ptr_array_remove_index(sets->loaded, i);
    }
    sets->skimmed = false;
}

void rule_sets_free(RuleSets *sets)
{
    g_ptr_array_unref(sets->loaded);
    g_ptr_array_unref(sets->skipped);
    g_clear_pointer(&sets->script_reader, rule_set_free);
    g_free(sets);
}

const RuleSet *rule_sets_find(const RuleSets *sets, const char *id)
{
    for (guint i = 0; i < sets->loaded->len; i++) {
        const RuleSet *set = sets->loaded->pdata[i];

        if (g_str_equal(set->plugin.id, id))
            return set;
    }
    return NULL;
}

const CampaignPlugin *rule_sets_add_on_reader(const RuleSets *sets)
{
    return file_reader(sets) ? &file_reader(sets)->plugin : NULL;
}

const CampaignPlugin *rule_sets_script_reader(const RuleSets *sets)
{
    return sets->script_reader ? &sets->script_reader->plugin : NULL;
}
