/* The home's folder, and the names of the campaigns in it. */
#include "daemon/home/home.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/files.h"
#include "daemon/home/state.h"

#define SUFFIX ".sqlite"
#define BACKUPS "backups"

static void remove_drafts(const Home *home)
{
    g_autoptr(GDir) dir = g_dir_open(home->folder, 0, NULL);

    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(home->folder, file, NULL);

        if (g_str_has_prefix(file, DRAFT_PREFIX) && g_str_has_suffix(file, SUFFIX))
            files_remove_database(path);
    }
}

static void tidy(const Home *home)
{
    g_autoptr(GPtrArray) names = home_backed_up_names(home);

    remove_drafts(home);
    notes_clear(home->folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = home_backups(home, names->pdata[i]);

        backups_tidy(folder);
    }
}

Home *home_new(const char *folder)
{
    Home *home = g_new0(Home, 1);

    home->folder = g_strdup(folder);
    tidy(home);
    return home;
}

void home_free(Home *home)
{
    home_close(home);
    g_clear_pointer(&home->shelved, campaign_free);
    g_clear_pointer(&home->locks, locks_free);
    g_clear_error(&home->outcome.replaced);
    g_free(home->outcome.worker_needed);
    g_free(home->draft);
    g_free(home->own_key);
    g_free(home->folder);
    g_free(home);
}

void home_take_role(Home *home, ProcessRole role, const char *campaign,
                    const Colleagues *colleagues)
{
    home->role = role;
    home->own_key = campaign ? text_fold(campaign) : NULL;
    home->colleagues = colleagues;
    home->locks = role == ROLE_WORKER || role == ROLE_READER ? locks_new(home->folder) : NULL;
}

const char *home_folder(const Home *home)
{
    return home->folder;
}

char *home_path(const Home *home, const char *name)
{
    return g_strconcat(home->folder, "/", name, SUFFIX, NULL);
}

char *home_backups(const Home *home, const char *name)
{
    return g_build_filename(home->folder, BACKUPS, name, NULL);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *names_in(const char *folder, const char *suffix)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *file; dir && (file = g_dir_read_name(dir));)
        if (*file != '.' && g_str_has_suffix(file, suffix) && g_utf8_validate(file, -1, NULL))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(suffix)));
    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *home_names(const Home *home)
{
    return names_in(home->folder, SUFFIX);
}

GPtrArray *home_unsettled_names(const Home *home)
{
    return names_in(home->folder, SUFFIX "-wal");
}

GPtrArray *home_backed_up_names(const Home *home)
{
    g_autofree char *folder = home_backups(home, NULL);

    return names_in(folder, "");
}

static char *find_among(GPtrArray *names, const char *typed, GError **error)
{
    g_autofree char *wanted = text_fold(typed);

    if (g_ptr_array_find_with_equal_func(names, typed, g_str_equal, NULL))
        return g_strdup(typed);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folded = text_fold(names->pdata[i]);

        if (g_str_equal(folded, wanted))
            return g_strdup(names->pdata[i]);
    }
    g_autofree char *shown = text_excerpt(typed, 60);
    g_autofree char *hint = text_suggest(shown, names);

    fail(error, ERROR_NOT_FOUND, "there is no campaign '%s'%s", shown,
         *hint ? hint : "; see `campaign list`");
    return NULL;
}

char *home_find(const Home *home, const char *typed, GError **error)
{
    g_autofree char *path = *typed == '.' || strchr(typed, '/') ? NULL : home_path(home, typed);

    /* Most requests have the exact name, and a home may hold hundreds. */
    if (*typed && path && g_file_test(path, G_FILE_TEST_EXISTS))
        return g_strdup(typed);

    g_autoptr(GPtrArray) names = home_names(home);

    return find_among(names, typed, error);
}

char *home_find_backed_up(const Home *home, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) names = home_backed_up_names(home);
    char *name = home_find(home, typed, NULL);

    g_ptr_array_extend_and_steal(names, home_names(home));
    return name ? name : find_among(names, typed, error);
}

static bool is_file_name(const char *name)
{
    for (const char *c = name; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);

        if (!g_unichar_isalnum(character) &&
            (c == name || !(g_unichar_ismark(character) || strchr("-_.' ", *c))))
            return false;
    }
    return *name != '\0';
}

bool home_check_name(const Home *home, const char *name, GError **error)
{
    g_autofree char *taken = home_find(home, name, NULL);

    if (!is_file_name(name))
        return fail(error, ERROR_VALUE,
                    "a campaign's name becomes a file's: use letters and digits, and after the "
                    "first also spaces and - _ . '");
    if (strlen(name) > LIMIT_NAME_CHARS)
        return fail(error, ERROR_LIMIT, "a campaign's name is limited to 200 bytes");
    if (taken)
        return fail(error, ERROR_CONFLICT, "the campaign '%s' exists already; choose another name",
                    taken);
    return true;
}
