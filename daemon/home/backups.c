#include "daemon/home/backups.h"

#include "daemon/base/files.h"
#include "daemon/base/guard.h"
#include "daemon/store/copy.h"
#include "daemon/store/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#define PARTIAL ".partial"

/* The rule for thinning, as docs/backups.md states it. */
enum { KEPT_DAYS = 7, KEPT_WEEKS = 5, KEPT_MONTHS = 12, KEPT_SAFEGUARDS = 10 };

static const char *const reason_names[BACKUP_REASONS] = {
    "manual", "daily", "migration", "upgrade", "restore", "delete", "damaged"};

void backup_free(Backup *backup)
{
    g_free(backup->path);
    g_free(backup);
}

const char *backup_reason_name(BackupReason reason)
{
    return reason_names[reason];
}

static char *local_text(int64_t at, const char *format)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(at);

    return time ? g_date_time_format(time, format) : g_strdup("");
}

static bool share_period(int64_t one, int64_t other, const char *format)
{
    g_autofree char *first = local_text(one, format);
    g_autofree char *second = local_text(other, format);

    return g_str_equal(first, second);
}

char *backup_time_text(const Backup *backup)
{
    return local_text(backup->at, "%F %R");
}

/* ---- Names ---- */

static Backup *backup_new(const char *folder, int64_t number, int64_t at, BackupReason reason)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(at);
    g_autofree char *stamp = time ? g_date_time_format(time, "%Y%m%dT%H%M%SZ") : g_strdup("");
    Backup backup = {number, at, reason,
                     g_strdup_printf("%s/%04" PRId64 "-%s-%s.sqlite", folder, number, stamp,
                                     reason_names[reason])};

    return g_memdup2(&backup, sizeof backup);
}

/* NULL unless the file has just the name that a backup would. */
static Backup *backup_named(const char *folder, const char *file)
{
    g_auto(GStrv) parts = g_strsplit(file, "-", 3);
    g_autofree char *path = g_strconcat(folder, "/", file, NULL);
    g_autoptr(GDateTime) time =
        g_strv_length(parts) == 3 ? g_date_time_new_from_iso8601(parts[1], NULL) : NULL;
    gint64 number = 0;

    if (!time || !g_ascii_string_to_signed(parts[0], 10, 1, INT32_MAX, &number, NULL))
        return NULL;
    for (BackupReason reason = 0; reason < BACKUP_REASONS; reason++) {
        g_autoptr(Backup) backup = backup_new(folder, number, g_date_time_to_unix(time), reason);

        if (g_str_equal(backup->path, path))
            return g_steal_pointer(&backup);
    }
    return NULL;
}

static int compare_backups(const void *a, const void *b)
{
    const Backup *one = *(Backup *const *)a;
    const Backup *other = *(Backup *const *)b;

    if (one->number != other->number)
        return one->number < other->number ? -1 : 1;
    return strcmp(one->path, other->path);
}

GPtrArray *backups_list(const char *folder)
{
    GPtrArray *backups = g_ptr_array_new_with_free_func((GDestroyNotify)backup_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        Backup *backup = backup_named(folder, file);

        if (backup)
            g_ptr_array_add(backups, backup);
    }
    g_ptr_array_sort(backups, compare_backups);
    return backups;
}

static int64_t last_number(const char *folder)
{
    g_autoptr(GPtrArray) backups = backups_list(folder);

    return backups->len ? ((const Backup *)backups->pdata[backups->len - 1])->number : 0;
}

bool backups_daily_is_due(const char *folder)
{
    g_autoptr(GPtrArray) backups = backups_list(folder);

    for (guint i = backups->len; i-- > 0;) {
        const Backup *backup = backups->pdata[i];

        /* Those before it may be of another campaign that had this name. */
        if (backup->reason == BACKUP_DELETE)
            break;
        if (backup->reason == BACKUP_DAILY)
            return !share_period(backup->at, g_get_real_time() / G_USEC_PER_SEC, "%F");
    }
    return true;
}

/* ---- Thinning: it counts backups, not days, so no pause or wrong clock empties the folder ---- */

/* Spares the first backup of each of the last `count` periods that have any. */
static void spare_firsts(const GPtrArray *backups, const char *period, guint count, bool *spared)
{
    for (guint i = backups->len; count > 0 && i-- > 0;) {
        const Backup *backup = backups->pdata[i];

        if (i > 0 && share_period(backup->at, ((const Backup *)backups->pdata[i - 1])->at, period))
            continue;
        spared[i] = true;
        count--;
    }
}

static void thin(const char *folder, BackupReason reason)
{
    g_autoptr(GPtrArray) backups = backups_list(folder);

    if (reason == BACKUP_MANUAL || reason == BACKUP_DELETE || reason == BACKUP_DAMAGED)
        return;
    for (guint i = backups->len; i-- > 0;)
        if (((const Backup *)backups->pdata[i])->reason != reason)
            g_ptr_array_remove_index(backups, i);

    g_autofree bool *spared = g_new0(bool, backups->len + 1);
    guint newest = reason == BACKUP_DAILY ? KEPT_DAYS : KEPT_SAFEGUARDS;

    if (reason == BACKUP_DAILY) {
        spare_firsts(backups, "%G-%V", KEPT_WEEKS, spared);
        spare_firsts(backups, "%Y-%m", KEPT_MONTHS, spared);
        spare_firsts(backups, "%Y", G_MAXUINT, spared);
    }
    for (guint i = 0; i + newest < backups->len; i++)
        if (!spared[i])
            files_remove_database(((const Backup *)backups->pdata[i])->path);
}

/* ---- Copying and checking ---- */

static bool goes_on(const Call *call)
{
    return !call->error || call->error->code != ERROR_CANCELLED;
}

static bool pulse_in_copy(void *call, int64_t done, int64_t total)
{
    call_pulse(call, "Copying the campaign", done, total);
    return goes_on(call);
}

static bool pulse_in_check(void *call)
{
    call_pulse(call, "Checking the copy", 0, 0);
    return goes_on(call);
}

bool backups_check_file(Call *call, const char *path, bool thorough, GError **error)
{
    g_autoptr(Store) store = store_open_to_read(path, error);
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);

    if (!store)
        return false;
    store_begin(store, false);
    store_set_pulse(store, pulse_in_check, call);
    (thorough ? store_check_file : store_check_pages)(store, faults);
    if (thorough && !store_is_old(store))
        store_check_journal(store, faults);
    if (faults->len > 0)
        return fail(error, ERROR_DAMAGED, "the campaign's file is damaged (%s)",
                    g_strdelimit(faults->pdata[0], "\n", ' '));
    return store_commit(store, error);
}

bool backups_copy(Call *call, Store *pinned, const char *to, bool thorough, GError **error)
{
    return store_copy(pinned, to, pulse_in_copy, call, error) &&
           backups_check_file(call, to, thorough, error);
}

static bool fail_to_keep(GError **error)
{
    return fail(error, ERROR_STORAGE, "the folder of backups cannot be written (%s); check it",
                g_strerror(errno));
}

/* The log goes first, so that the file never stands without it. */
static bool move_with_log(const char *from, const char *to)
{
    g_autofree char *log = g_strconcat(from, "-wal", NULL);
    g_autofree char *moved_log = g_strconcat(to, "-wal", NULL);

    files_remove_logs(to);
    return (!files_has_log(from) || files_rename(log, moved_log)) && files_rename(from, to);
}

static bool copy_bytes(const char *from, const char *to, GError **error)
{
    g_autofree char *log = g_strconcat(from, "-wal", NULL);
    g_autofree char *copied_log = g_strconcat(to, "-wal", NULL);

    return (files_copy(from, to) && (!files_has_log(from) || files_copy(log, copied_log))) ||
           fail_to_keep(error);
}

void backups_tidy(const char *folder)
{
    g_autofree char *partial = g_build_filename(folder, PARTIAL, NULL);

    files_remove_database(partial);
}

/* Gives the partial file its name if it was `written`, and else removes it. */
static Backup *finish_backup(const char *folder, bool written, BackupReason reason, GError **error)
{
    g_autofree char *partial = g_build_filename(folder, PARTIAL, NULL);
    g_autoptr(Backup) backup =
        backup_new(folder, last_number(folder) + 1, g_get_real_time() / G_USEC_PER_SEC, reason);

    /* The other backups are only a step of some request, and do no harm if that is given up. */
    if (written && reason == BACKUP_MANUAL)
        guard_begin_keeping();

    bool taken = written && (move_with_log(partial, backup->path) || fail_to_keep(error));

    backups_tidy(folder);
    if (!taken)
        return NULL;
    thin(folder, reason);
    return g_steal_pointer(&backup);
}

static bool prepare_folder(const char *folder, GError **error)
{
    backups_tidy(folder);
    return files_make_folder(folder) || fail_to_keep(error);
}

/* A daily backup is taken unasked, on a machine that is in use, so it gets only the quick check. */
Backup *backups_take(Call *call, const char *folder, Store *pinned, BackupReason reason,
                     GError **error)
{
    g_autofree char *partial = g_build_filename(folder, PARTIAL, NULL);
    bool written = prepare_folder(folder, error) &&
                   backups_copy(call, pinned, partial, reason != BACKUP_DAILY, error);

    return finish_backup(folder, written, reason, error);
}

Backup *backups_take_bytes(const char *folder, const char *source, GError **error)
{
    g_autofree char *partial = g_build_filename(folder, PARTIAL, NULL);
    bool written = prepare_folder(folder, error) && copy_bytes(source, partial, error);

    return finish_backup(folder, written, BACKUP_DAMAGED, error);
}

bool backups_move(const char *from, const char *to, GError **error)
{
    g_autoptr(GPtrArray) backups = backups_list(from);
    int64_t offset = last_number(to);

    for (guint i = 0; i < backups->len; i++) {
        const Backup *backup = backups->pdata[i];
        g_autoptr(Backup) moved =
            backup_new(to, offset + backup->number, backup->at, backup->reason);

        if (!files_make_folder(to) || !move_with_log(backup->path, moved->path))
            return fail_to_keep(error);
    }
    rmdir(from);
    return true;
}
