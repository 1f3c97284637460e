/* Opening and closing a campaign, as its writer or as a reader. */
#include "common/text.h"
#include "daemon/base/files.h"
#include "daemon/base/guard.h"
#include "daemon/base/log.h"
#include "daemon/home/home.h"
#include "daemon/home/state.h"

bool home_owns(const Home *home, const char *name)
{
    g_autofree char *key = home->own_key ? text_fold(name) : NULL;

    return home->role == ROLE_ALONE || (key && g_str_equal(key, home->own_key));
}

bool home_claim(Home *home, const char *name, GError **error)
{
    if (home_owns(home, name))
        return true;
    g_free(home->outcome.worker_needed);
    home->outcome.worker_needed = g_strdup(name);
    return fail(error, ERROR_CONFLICT, "only the worker of %s may change it", name);
}

static bool is_open(const Home *home, const char *name)
{
    return home->open && g_str_equal(home->open->name, name);
}

bool home_holds(const Home *home, const Campaign *campaign)
{
    return campaign == home->open;
}

void home_drop_cache(Home *home)
{
    if (home->open)
        store_drop_cache(home->open->store);
}

/* ---- Closing ---- */

bool home_is_replaced(const Home *home)
{
    return home->open && !home->is_snapshot && store_has_changed(home->open->store);
}

static void shelve(Home *home, Campaign *snapshot)
{
    g_clear_pointer(&home->shelved, campaign_free);
    g_clear_pointer(&snapshot->store, store_close);
    snapshot->loaded = false;
    home->shelved = snapshot;
}

static Campaign *campaign_for(Home *home, const char *name, Store *store)
{
    if (!home->shelved || !g_str_equal(home->shelved->name, name))
        return campaign_new(name, store);
    home->shelved->store = store;
    return g_steal_pointer(&home->shelved);
}

void home_close(Home *home)
{
    if (!home->open)
        return;

    g_autofree char *name = g_strdup(home->open->name);
    bool replaced = home_is_replaced(home);

    if (home->is_snapshot && store_refused_write(home->open->store))
        home_claim(home, name, NULL);
    if (!home->is_snapshot && home_is_damaged(home, name))
        store_leave_untouched(home->open->store);
    if (home->is_snapshot)
        shelve(home, g_steal_pointer(&home->open));
    g_clear_pointer(&home->open, campaign_free);
    if (home->is_snapshot)
        locks_release(home->locks, name, LOCK_TO_READ);
    /* Should this fail, the seal has the next opening try again. */
    if (replaced)
        home_set_log_aside(home, name, NULL);
}

void home_open_afresh(Home *home, const char *name)
{
    home->is_spent |= is_open(home, name);
}

static void fail_as_replaced(Home *home)
{
    g_autofree char *name = g_strdup(home->open->name);

    home_close(home);
    g_clear_error(&home->outcome.replaced);
    fail(&home->outcome.replaced, ERROR_STORAGE,
         "the file of %s was replaced while this ran, and nothing was kept; look at `campaign "
         "status`, and ask again",
         name);
}

HomeOutcome home_finish_request(Home *home)
{
    if (home->was_opened && home_is_replaced(home))
        fail_as_replaced(home);
    if (home->is_snapshot)
        home_close(home);
    locks_release_all(home->locks);

    HomeOutcome outcome = home->outcome;

    home->outcome = (HomeOutcome){0};
    home->was_opened = false;
    return outcome;
}

/* ---- Damage ---- */

void home_note_damage(Home *home, const char *name)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *stamp = files_stamp(path);

    home_open_afresh(home, name);
    /* A file that is being copied over looks damaged to whoever has it open. */
    if (!is_open(home, name) || !store_has_changed(home->open->store))
        notes_put(home->folder, name, NOTE_DAMAGED, stamp);
    else if (!home->outcome.replaced)
        fail(&home->outcome.replaced, ERROR_STORAGE,
             "the file of %s changed as it was being read; ask again", name);
}

bool home_is_damaged(const Home *home, const char *name)
{
    g_autofree char *then = notes_get(home->folder, name, NOTE_DAMAGED);
    g_autofree char *path = then ? home_path(home, name) : NULL;
    g_autofree char *now = then ? files_stamp(path) : NULL;

    return then && g_str_equal(then, now);
}

/* ---- Opening for writing ---- */

static bool migrate(Home *home, Call *call, const char *name, Store *store, GError **error)
{
    g_autoptr(Backup) backup = home_back_up(home, call, name, BACKUP_MIGRATION, error);

    guard_pause_budget();

    bool migrated = backup && store_migrate(store, error);

    guard_resume_budget();
    if (!migrated) {
        store_leave_untouched(store);
        g_prefix_error(error, "its file is of an older format, and stays so, since %s failed: ",
                       backup ? "the migration" : "the backup before the migration");
        return false;
    }
    log_message(LOG_NOTICE, "%s: migrated to the current format, after the backup %s", name,
                backup->path);
    return true;
}

static Store *open_to_write(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);
    bool is_clear = !store_log_is_foreign(path) || home_set_log_aside(home, name, error);
    g_autoptr(Store) store = is_clear ? store_open(path, error) : NULL;

    if (store && (!store_is_old(store) || migrate(home, call, name, store, error)))
        return g_steal_pointer(&store);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

/* ---- Opening a snapshot ---- */

static Store *lock_and_open(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    if (!locks_take(home->locks, call, name, LOCK_TO_READ, error))
        return NULL;

    /* It may have been renamed or deleted during the wait. */
    g_autofree char *found = home_find(home, name, error);
    Store *store = found ? store_open_snapshot(path, error) : NULL;

    if (found && !store)
        g_prefix_error(error, "%s: ", name);
    if (!store)
        locks_release(home->locks, name, LOCK_TO_READ);
    return store;
}

/* Only the worker may set a log aside, migrate the file or give it a log. */
static Store *open_snapshot(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);

    if (!store_log_is_doubtful(path)) {
        Store *store = lock_and_open(home, call, name, error);

        if (!store || (!store_is_old(store) && store_has_log_mode(store)))
            return store;
        store_close(store);
        locks_release(home->locks, name, LOCK_TO_READ);
    }
    if (!home->colleagues->ask(CHORE_OPEN, name, error))
        return NULL;
    return lock_and_open(home, call, name, error);
}

/* ---- Either ---- */

static bool is_still_open(const Home *home, const char *name)
{
    return is_open(home, name) && !home->is_spent && !home_is_replaced(home);
}

Campaign *home_open(Home *home, Call *call, const char *typed, GError **error)
{
    if (home->role == ROLE_SERVER) {
        fail(error, ERROR_INTERNAL, "the server was asked to open a campaign");
        return NULL;
    }
    if (!is_still_open(home, typed)) {
        g_autofree char *name = home_find(home, typed, error);

        if (!name || !is_still_open(home, name))
            home_close(home);
        if (name && !home->open) {
            bool owned = home_owns(home, name);
            Store *store = (owned ? open_to_write : open_snapshot)(home, call, name, error);

            home->open = store ? campaign_for(home, name, store) : NULL;
            home->is_snapshot = !owned;
            home->is_spent = false;
        }
    }
    home->was_opened = true;
    return home->open;
}
