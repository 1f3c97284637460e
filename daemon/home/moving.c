/* Making, replacing, renaming and deleting a campaign's file. */
#include "common/text.h"
#include "daemon/base/files.h"
#include "daemon/base/guard.h"
#include "daemon/home/home.h"
#include "daemon/home/side_file.h"
#include "daemon/home/state.h"
#include "daemon/store/copy.h"

#include <errno.h>

/* Closes the campaign, and keeps readers from it until the request ends. */
static bool clear_way(Home *home, Call *call, const char *name, GError **error)
{
    if (!home_claim(home, name, error) || !locks_take(home->locks, call, name, LOCK_TO_MOVE, error))
        return false;
    home_close(home);
    return true;
}

static void begin_move(Home *home)
{
    guard_begin_keeping();
    home->outcome.moved_file = true;
}

static bool fail_to_move(GError **error, const char *name, const char *fate)
{
    return fail(error, ERROR_STORAGE, "%s could not be %s (%s); check the disk and the home", name,
                fate, g_strerror(errno));
}

/* Another worker may have taken the name since the request checked it. */
static bool check_vacant(const Home *home, const char *name, GError **error)
{
    g_autofree char *holder = home_find(home, name, NULL);

    return !holder || home_check_name(home, name, error);
}

bool home_settle(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    if (!clear_way(home, call, name, error))
        return false;
    /* Closing moves the log into the file, and that includes one that a crash has left. */
    if (files_has_log(path) && home_open(home, call, name, NULL))
        home_close(home);
    if (files_has_log(path))
        return fail(error, ERROR_STORAGE,
                    "the file of %s cannot be put to rest; close any program that has it open, "
                    "and check the disk and `campaign verify`",
                    name);
    return true;
}

bool home_rename(Home *home, Call *call, const char *name, const char *new_name, GError **error)
{
    g_autofree char *from = home_path(home, name);
    g_autofree char *to = home_path(home, new_name);
    g_autofree char *key = text_fold(name);
    g_autofree char *new_key = text_fold(new_name);

    if (!home_settle(home, call, name, error) ||
        !locks_take(home->locks, call, new_name, LOCK_TO_MOVE, error) ||
        (!g_str_equal(key, new_key) && !check_vacant(home, new_name, error)))
        return false;
    begin_move(home);
    files_remove_logs(from);
    files_remove_logs(to);
    if (!side_file_rename(home, name, new_name))
        return fail_to_move(error, name, "renamed");
    if (files_rename(from, to))
        return true;
    fail_to_move(error, name, "renamed");
    side_file_rename(home, new_name, name);
    return false;
}

bool home_move_backups(Home *home, Call *call, const char *name, const char *new_name,
                       GError **error)
{
    g_autofree char *from = home_backups(home, name);
    g_autofree char *to = home_backups(home, new_name);

    return locks_take(home->locks, call, new_name, LOCK_TO_BACK_UP, error) &&
           backups_move(from, to, error);
}

bool home_delete(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    if (!clear_way(home, call, name, error))
        return false;
    begin_move(home);
    return (side_file_remove(home, name) && files_remove_database(path)) ||
           fail_to_move(error, name, "deleted");
}

/* ---- Drafts ---- */

void home_discard_draft(Home *home)
{
    if (home->draft)
        files_remove_database(home->draft);
    g_clear_pointer(&home->draft, g_free);
}

static char *draft_path(const Home *home, const char *name)
{
    g_autofree char *stem = g_strconcat(DRAFT_PREFIX "-", name, NULL);

    return home_path(home, stem);
}

void home_discard_old_draft(Home *home, const char *name)
{
    g_autofree char *path = draft_path(home, name);

    files_remove_database(path);
}

static bool choose_draft(Home *home, const char *name, bool replaces, GError **error)
{
    if (!home_claim(home, name, error))
        return false;
    home_discard_draft(home);
    home_discard_old_draft(home, name);
    home->draft = draft_path(home, name);
    home->draft_replaces = replaces;
    return true;
}

Store *home_begin_draft(Home *home, const char *name, GError **error)
{
    return choose_draft(home, name, false, error) ? store_create(home->draft, error) : NULL;
}

static bool copy_to_draft(const Home *home, Call *call, const char *backup, GError **error)
{
    g_autoptr(Store) pinned = store_pin(backup, error);

    return pinned && backups_copy(call, pinned, home->draft, true, error);
}

Store *home_copy_to_draft(Home *home, Call *call, const char *name, const char *backup,
                          GError **error)
{
    if (!choose_draft(home, name, true, error) || !copy_to_draft(home, call, backup, error))
        return NULL;

    g_autoptr(Store) store = store_open(home->draft, error);

    /* The journal of an older format can be checked only once it has been migrated. */
    if (!store || (store_is_old(store) && !(store_migrate(store, error) &&
                                            backups_check_file(call, home->draft, true, error))))
        return NULL;
    return g_steal_pointer(&store);
}

bool home_publish_draft(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    /* Closing moves the log into the file and removes it, unless the disk is full or failing. */
    if (files_has_log(home->draft))
        return fail(error, ERROR_STORAGE, "%s could not be written; check that the disk has room",
                    name);
    if (!clear_way(home, call, name, error) ||
        (!home->draft_replaces && !check_vacant(home, name, error)))
        return false;
    begin_move(home);
    files_remove_logs(path);
    /* A campaign whose file was removed by hand has left its side file. */
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !side_file_remove(home, name))
        return fail_to_move(error, name, "put in place");
    return files_rename(home->draft, path) || fail_to_move(error, name, "put in place");
}
