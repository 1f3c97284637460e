#include "daemon/home/home.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/log.h"
#include "daemon/home/files.h"

#include <errno.h>
#include <sys/stat.h>

#define SUFFIX ".sqlite"
#define DRAFT ".draft"
#define BACKUPS "backups"

/* Each takes three descriptors and a page cache. */
enum { MOST_OPEN = 16 };

typedef struct {
    Campaign *campaign;
    char *path;
    ino_t inode; /* 0 once it is to be opened afresh */
} Opened;

struct Home {
    char *folder;
    GPtrArray *opened;   /* the one used last is last */
    GHashTable *damaged; /* a name to the stamp that its file had when damage was met */
};

static void opened_free(void *data)
{
    Opened *opened = data;

    campaign_free(opened->campaign);
    g_free(opened->path);
    g_free(opened);
}

static void tidy(Home *home)
{
    g_autoptr(GPtrArray) names = home_backed_up_names(home);

    home_discard_draft(home);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = home_backups(home, names->pdata[i]);

        backups_tidy(folder);
    }
}

Home *home_new(const char *folder)
{
    Home *home = g_new0(Home, 1);

    home->folder = g_strdup(folder);
    home->opened = g_ptr_array_new_with_free_func(opened_free);
    home->damaged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    tidy(home);
    return home;
}

void home_free(Home *home)
{
    g_ptr_array_unref(home->opened);
    g_hash_table_unref(home->damaged);
    g_free(home->folder);
    g_free(home);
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

static int index_of(const Home *home, const char *name)
{
    for (guint i = 0; i < home->opened->len; i++)
        if (g_str_equal(((const Opened *)home->opened->pdata[i])->campaign->name, name))
            return (int)i;
    return -1;
}

static Opened *opened_as(const Home *home, const Campaign *campaign)
{
    int index = index_of(home, campaign->name);
    Opened *opened = index < 0 ? NULL : home->opened->pdata[index];

    return opened && opened->campaign == campaign ? opened : NULL;
}

bool home_holds(const Home *home, const Campaign *campaign)
{
    return opened_as(home, campaign) != NULL;
}

void home_close(Home *home, const char *name)
{
    int index = index_of(home, name);

    if (index >= 0)
        g_ptr_array_remove_index(home->opened, (guint)index);
}

static ino_t inode_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status.st_ino : 0;
}

/* Writes to a file that has been deleted or replaced behind our back would be lost. */
static Campaign *still_open(Home *home, const char *name)
{
    int index = index_of(home, name);
    Opened *opened = index < 0 ? NULL : g_ptr_array_steal_index(home->opened, (guint)index);

    if (opened && opened->inode != inode_of(opened->path))
        g_clear_pointer(&opened, opened_free);
    if (opened)
        g_ptr_array_add(home->opened, opened);
    return opened ? opened->campaign : NULL;
}

void home_open_afresh(Home *home, const char *name)
{
    int index = index_of(home, name);

    if (index >= 0)
        ((Opened *)home->opened->pdata[index])->inode = 0;
}

void home_drop_caches(Home *home)
{
    for (guint i = 0; i < home->opened->len; i++)
        store_drop_cache(((Opened *)home->opened->pdata[i])->campaign->store);
}

void home_note_damage(Home *home, const char *name)
{
    g_autofree char *path = home_path(home, name);
    int index = index_of(home, name);

    if (index >= 0)
        store_leave_untouched(((Opened *)home->opened->pdata[index])->campaign->store);
    home_open_afresh(home, name);
    g_hash_table_insert(home->damaged, g_strdup(name), files_stamp(path));
}

bool home_is_damaged(const Home *home, const char *name)
{
    const char *then = g_hash_table_lookup(home->damaged, name);
    g_autofree char *path = then ? home_path(home, name) : NULL;
    g_autofree char *now = then ? files_stamp(path) : NULL;

    return then && g_str_equal(then, now);
}

Backup *home_back_up(Home *home, Call *call, const char *name, BackupReason reason, GError **error)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *folder = home_backups(home, name);

    return backups_take(call, folder, path, reason, error);
}

static bool migrate(Home *home, Call *call, const char *name, Store *store, GError **error)
{
    g_autoptr(Backup) backup = home_back_up(home, call, name, BACKUP_MIGRATION, error);

    if (!backup || !store_migrate(store, error)) {
        store_leave_untouched(store);
        g_prefix_error(error, "its file is of an older format, and stays so, since %s failed: ",
                       backup ? "the migration" : "the backup before the migration");
        return false;
    }
    log_message(LOG_NOTICE, "%s: migrated to the current format, after the backup %s", name,
                backup->path);
    return true;
}

static Campaign *open_file(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);
    g_autoptr(Store) store = store_open(path, error);

    if (!store || (store_is_old(store) && !migrate(home, call, name, store, error))) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    if (home_is_damaged(home, name))
        store_leave_untouched(store);

    Opened *opened = g_new0(Opened, 1);

    opened->campaign = campaign_new(name, g_steal_pointer(&store));
    opened->inode = inode_of(path);
    opened->path = g_steal_pointer(&path);
    if (home->opened->len == MOST_OPEN)
        g_ptr_array_remove_index(home->opened, 0);
    g_ptr_array_add(home->opened, opened);
    return opened->campaign;
}

Campaign *home_open(Home *home, Call *call, const char *typed, GError **error)
{
    Campaign *campaign = still_open(home, typed);
    g_autofree char *name = campaign ? NULL : home_find(home, typed, error);

    if (!name)
        return campaign;
    campaign = still_open(home, name);
    return campaign ? campaign : open_file(home, call, name, error);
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

bool home_settle(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    /* Closing moves the log into the file, and that includes one that a crash has left. */
    home_open(home, call, name, NULL);
    home_close(home, name);
    if (files_has_log(path))
        return fail(error, ERROR_STORAGE,
                    "the file of %s cannot be put to rest; close any program that has it open, "
                    "and check the disk and `campaign verify`",
                    name);
    return true;
}

static bool fail_to_move(GError **error, const char *name, const char *fate)
{
    return fail(error, ERROR_STORAGE, "%s could not be %s (%s); check the disk and the home", name,
                fate, g_strerror(errno));
}

bool home_rename(Home *home, Call *call, const char *name, const char *new_name, GError **error)
{
    g_autofree char *from = home_path(home, name);
    g_autofree char *to = home_path(home, new_name);

    if (!home_settle(home, call, name, error))
        return false;
    files_remove_logs(from);
    files_remove_logs(to);
    return files_rename(from, to) || fail_to_move(error, name, "renamed");
}

bool home_delete(Home *home, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    home_close(home, name);
    return files_remove_database(path) || fail_to_move(error, name, "deleted");
}

void home_discard_draft(Home *home)
{
    g_autofree char *draft = home_path(home, DRAFT);

    files_remove_database(draft);
}

Store *home_begin_draft(Home *home, GError **error)
{
    g_autofree char *draft = home_path(home, DRAFT);

    home_discard_draft(home);
    return store_create(draft, error);
}

Store *home_copy_to_draft(Home *home, Call *call, const char *backup, GError **error)
{
    g_autofree char *draft = home_path(home, DRAFT);

    home_discard_draft(home);
    if (!backups_copy_file(call, backup, draft, true, error))
        return NULL;
    g_autoptr(Store) store = store_open(draft, error);

    /* The journal of an older format can be checked only once it has been migrated. */
    if (!store || (store_is_old(store) &&
                   !(store_migrate(store, error) && backups_check_file(call, draft, true, error))))
        return NULL;
    return g_steal_pointer(&store);
}

bool home_publish_draft(Home *home, const char *name, GError **error)
{
    g_autofree char *draft = home_path(home, DRAFT);
    g_autofree char *path = home_path(home, name);

    /* Closing moves the log into the file and removes it, unless the disk is full or failing. */
    if (files_has_log(draft))
        return fail(error, ERROR_STORAGE, "%s could not be written; check that the disk has room",
                    name);
    home_close(home, name);
    files_remove_logs(path);
    return files_rename(draft, path) || fail_to_move(error, name, "put in place");
}
