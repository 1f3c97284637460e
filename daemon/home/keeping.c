/* Which process backs a campaign up, and when; and what is kept of a file that was replaced. */
#include "daemon/base/files.h"
#include "daemon/base/guard.h"
#include "daemon/base/log.h"
#include "daemon/home/home.h"
#include "daemon/home/state.h"
#include "daemon/store/copy.h"

#include <errno.h>

enum {
    /* Up to this size a backup takes a few hundredths of a second, and a write may as well wait for
     * it and hear how it went. */
    SMALL_BYTES = 2 << 20,
    RETRY_SECONDS = 60 * 60,
};

static int64_t real_seconds(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

/* ---- Taking a backup ---- */

/* NULL without an error if it is a daily one that another process has taken in the meantime. */
static Backup *back_up_pinned(Home *home, Call *call, const char *name, Store *pinned,
                              BackupReason reason, GError **error)
{
    g_autofree char *folder = home_backups(home, name);
    Backup *backup = NULL;

    if (!locks_take(home->locks, call, name, LOCK_TO_BACK_UP, error))
        return NULL;
    guard_pause_budget();
    if (reason != BACKUP_DAILY || backups_daily_is_due(folder))
        backup = backups_take(call, folder, pinned, reason, error);
    guard_resume_budget();
    locks_release(home->locks, name, LOCK_TO_BACK_UP);
    if (backup)
        notes_drop(home->folder, name, NOTE_BACKUP_FAILED);
    return backup;
}

Backup *home_back_up(Home *home, Call *call, const char *name, BackupReason reason, GError **error)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *folder = home_backups(home, name);

    /* Only a reader could be adding to the backups as well, and this lock keeps readers out. */
    if (reason == BACKUP_DAMAGED)
        return locks_take(home->locks, call, name, LOCK_TO_MOVE, error)
                   ? backups_take_bytes(folder, path, error)
                   : NULL;

    g_autoptr(Store) pinned = store_pin(path, error);

    return pinned ? back_up_pinned(home, call, name, pinned, reason, error) : NULL;
}

/* ---- The daily backup ---- */

static int64_t size_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status.st_size : 0;
}

/* Fails as a reader's attempt did within the last hour, which is then not repeated. */
static bool check_last_attempt(const Home *home, const char *name, GError **error)
{
    g_autofree char *note = notes_get(home->folder, name, NOTE_BACKUP_FAILED);
    char *why = NULL;
    int64_t age = note ? real_seconds() - g_ascii_strtoll(note, &why, 10) : RETRY_SECONDS;

    return age < 0 || age >= RETRY_SECONDS || fail(error, ERROR_STORAGE, "%s", g_strchug(why));
}

bool home_back_up_daily(Home *home, Call *call, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *folder = home_backups(home, name);
    GError *failure = NULL;

    if (!backups_daily_is_due(folder))
        return true;
    if (home->colleagues && size_of(path) > SMALL_BYTES)
        return check_last_attempt(home, name, error) &&
               home->colleagues->ask(CHORE_DAILY_BACKUP, name, error);

    g_autoptr(Backup) backup = home_back_up(home, call, name, BACKUP_DAILY, &failure);

    if (backup || !failure)
        return true;
    g_propagate_error(error, failure);
    return false;
}

static void note_failure(Home *home, const char *name, const char *stamp, const GError *error)
{
    g_autofree char *note =
        g_strdup_printf("%" G_GINT64_FORMAT " %s", real_seconds(), error->message);

    if (error->code == ERROR_CANCELLED)
        return;
    log_message(LOG_WARNING, "%s: the daily backup failed: %s", name, error->message);
    notes_put(home->folder, name, NOTE_BACKUP_FAILED, note);
    if (error->code == ERROR_DAMAGED)
        notes_put(home->folder, name, NOTE_DAMAGED, stamp);
}

/* The worker is waiting to commit, so what is pinned here is the state before its write. */
void home_back_up_for_worker(Home *home, Call *call, const char *name)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *stamp = files_stamp(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(Store) pinned =
        locks_take(home->locks, call, name, LOCK_TO_READ, &error) ? store_pin(path, &error) : NULL;

    home->colleagues->release_asker();

    g_autoptr(Backup) backup =
        pinned ? back_up_pinned(home, call, name, pinned, BACKUP_DAILY, &error) : NULL;

    if (backup)
        log_message(LOG_DEBUG, "%s: took the daily backup %s", name, backup->path);
    if (error)
        note_failure(home, name, stamp, error);
}

/* ---- The way back ---- */

/* Each `list` and `tick` asks again while a campaign is damaged, so a pass is remembered. */
static bool is_good(const Home *home, Call *call, const char *name, const Backup *backup)
{
    g_autofree char *passed = notes_get(home->folder, name, NOTE_GOOD_BACKUP);
    g_autofree char *stamp = files_stamp(backup->path);

    if (g_strcmp0(passed, stamp) == 0)
        return true;
    if (!backups_check_file(call, backup->path, false, NULL))
        return false;
    notes_put(home->folder, name, NOTE_GOOD_BACKUP, stamp);
    return true;
}

Backup *home_latest_good_backup(Home *home, Call *call, const char *name)
{
    g_autofree char *folder = home_backups(home, name);
    g_autoptr(GPtrArray) backups = backups_list(folder);

    for (guint i = backups->len; i-- > 0;) {
        const Backup *backup = backups->pdata[i];

        if (backup->reason != BACKUP_DAMAGED && backup->reason != BACKUP_RESTORE &&
            is_good(home, call, name, backup))
            return g_ptr_array_steal_index(backups, i);
    }
    return NULL;
}

/* ---- A file that was replaced while it had a log ---- */

static char *describe_last_backup(const Home *home, const char *name)
{
    g_autofree char *folder = home_backups(home, name);
    g_autoptr(GPtrArray) backups = backups_list(folder);

    for (guint i = backups->len; i-- > 0;) {
        const Backup *backup = backups->pdata[i];
        g_autofree char *time = backup_time_text(backup);

        if (backup->reason != BACKUP_DAMAGED)
            return g_strdup_printf("the last backup is number %" G_GINT64_FORMAT ", of %s",
                                   backup->number, time);
    }
    return g_strdup("there is no backup");
}

static void note_replacement(const Home *home, const char *name, const char *aside)
{
    g_autofree char *last_backup = describe_last_backup(home, name);
    g_autofree char *news = g_strdup_printf(
        "The file of %s was replaced while it was in use. The old file's latest changes are not "
        "mixed in, but set aside as %s; %s",
        name, aside, last_backup);

    log_message(LOG_WARNING, "%s", news);
    notes_put(home->folder, name, NOTE_REPLACED, news);
}

/* If the log still fits the file, as after touch(1), the two together make a backup. */
static void back_up_if_whole(Home *home, const char *name, const char *path)
{
    g_autoptr(Call) call = call_new(NULL);
    g_autoptr(Backup) backup =
        store_log_fits(path) ? home_back_up(home, call, name, BACKUP_RESTORE, NULL) : NULL;

    if (backup)
        log_message(LOG_NOTICE, "%s: the replaced campaign is kept as %s", name, backup->path);
}

/* The log stays in the home, since the backups may be on another disk, and this one may be full. */
bool home_set_log_aside(Home *home, const char *name, GError **error)
{
    g_autofree char *path = home_path(home, name);
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%Y%m%dT%H%M%S.%fZ");
    g_autofree char *aside = g_strdup_printf("%s/%s.%s.old-wal", home->folder, name, time);

    home->outcome.moved_file = true;
    if (files_has_log(path)) {
        back_up_if_whole(home, name, path);
        if (!files_rename(log, aside))
            return fail(error, ERROR_STORAGE,
                        "its file was replaced, and the old one's log cannot be set aside (%s); "
                        "move %s away",
                        g_strerror(errno), log);
        note_replacement(home, name, aside);
    }
    files_remove_logs(path);
    return true;
}

char *home_take_news(Home *home, const char *name)
{
    char *news = notes_get(home->folder, name, NOTE_REPLACED);

    if (news)
        notes_drop(home->folder, name, NOTE_REPLACED);
    return news;
}
