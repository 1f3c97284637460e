#include "daemon/dispatch/safeguards.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/log.h"
#include "daemon/engine/view.h"
#include "daemon/home/files.h"

/* An attempt that fails only after this long is not repeated with every write. */
enum { SLOW_SECONDS = 2, RETRY_SECONDS = 60 * 60 };

json_t *backup_to_json(const Backup *backup)
{
    g_autofree char *at = real_time_text(backup->at);
    g_autofree char *path = g_utf8_make_valid(backup->path, -1);

    return json_pack("{sI ss ss ss}", "backup", (json_int_t)backup->number, "at", at, "reason",
                     backup_reason_name(backup->reason), "path", path);
}

static void report_daily_failure(Call *call, GError *error)
{
    if (error->code != ERROR_STORAGE) {
        call_take_error(call, error, NULL);
        return;
    }
    log_message(LOG_WARNING, "%s: the daily backup failed: %s", call->campaign->name,
                error->message);
    json_put_text(call->output->result, "backup_error", error->message);
    view_styled(call, "warning", 0, "This is kept, but today's backup failed: %s", error->message);
    g_error_free(error);
}

/* Not by GDateTime, which looks the time zone up on the disk at each call. */
static int local_day(void)
{
    struct tm now = {0};

    localtime_r(&(time_t){time(NULL)}, &now);
    return now.tm_year * 1000 + now.tm_yday;
}

void safeguard_daily(Call *call)
{
    Home *home = service_of(call)->home;
    Campaign *campaign = call->campaign;
    int today = local_day();
    int64_t began = g_get_monotonic_time() / G_USEC_PER_SEC;
    GError *error = NULL;

    if (campaign->backup_day == today || began < campaign->backup_retry)
        return;
    g_autofree char *folder = home_backups(home, campaign->name);
    g_autoptr(Backup) backup = backups_daily_is_due(folder)
                                   ? home_back_up(home, call, campaign->name, BACKUP_DAILY, &error)
                                   : NULL;

    if (!error) {
        campaign->backup_day = today;
        return;
    }
    if (g_get_monotonic_time() / G_USEC_PER_SEC - began >= SLOW_SECONDS)
        campaign->backup_retry = began + RETRY_SECONDS;
    report_daily_failure(call, error);
}

bool safeguard_upgrade(Call *call)
{
    GError *error = NULL;
    g_autoptr(Backup) backup =
        home_back_up(service_of(call)->home, call, call->campaign->name, BACKUP_UPGRADE, &error);

    return backup || call_take_error(call, error, "the data upgrade needs a backup first");
}

static Backup *keep_and_close(Call *call, const char *name, BackupReason reason, GError **error)
{
    Home *home = service_of(call)->home;
    g_autoptr(GError) failure = NULL;
    g_autoptr(Backup) backup = home_back_up(home, call, name, reason, &failure);

    if (backup)
        return home_settle(home, call, name, error) ? g_steal_pointer(&backup) : NULL;
    if (failure->code != ERROR_DAMAGED) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    home_note_damage(home, name);
    home_close(home, name);
    return home_back_up(home, call, name, BACKUP_DAMAGED, error);
}

Backup *safeguard_removal(Call *call, const char *name, BackupReason reason)
{
    GError *error = NULL;
    Backup *backup = keep_and_close(call, name, reason, &error);

    if (!backup) {
        call_take_error(call, error, call_format(call, "%s must be backed up first", name));
        return NULL;
    }
    json_object_set_new(call->output->result, "kept", backup_to_json(backup));
    if (backup->reason == BACKUP_DAMAGED)
        view_line(call, "The damaged file is kept as %s",
                  json_get_text(json_object_get(call->output->result, "kept"), "path"));
    return backup;
}

/* Each `list` and `tick` asks again while a campaign is damaged, so a pass is remembered. */
static bool is_good(Call *call, const Backup *backup)
{
    GHashTable *passed = service_of(call)->good_backups;
    g_autofree char *stamp = files_stamp(backup->path);

    if (!g_hash_table_contains(passed, stamp) &&
        !backups_check_file(call, backup->path, false, NULL))
        return false;
    g_hash_table_add(passed, g_steal_pointer(&stamp));
    return true;
}

Backup *safeguard_latest(Call *call, const char *name)
{
    g_autofree char *folder = home_backups(service_of(call)->home, name);
    g_autoptr(GPtrArray) backups = backups_list(folder);

    for (guint i = backups->len; i-- > 0;) {
        const Backup *backup = backups->pdata[i];

        if (backup->reason != BACKUP_DAMAGED && backup->reason != BACKUP_RESTORE &&
            is_good(call, backup))
            return g_ptr_array_steal_index(backups, i);
    }
    return NULL;
}

void safeguard_advise(Call *call, const char *name)
{
    if (!call->error || call->error->code != ERROR_DAMAGED || call->viewer.is_player)
        return;
    g_autoptr(Backup) backup = safeguard_latest(call, name);
    g_autoptr(GError) cause = g_steal_pointer(&call->error);
    const char *gap = strchr(cause->message, '\n') ? "\n" : "; ";

    if (!backup) {
        fail(&call->error, ERROR_DAMAGED, "%s%sit has no good backup; import an export of it",
             cause->message, gap);
        return;
    }
    g_autofree char *time = backup_time_text(backup);
    g_autofree char *word = text_quote(name);

    fail(&call->error, ERROR_DAMAGED,
         "%s%sits latest good backup is of %s, and `campaign -c %s restore %" G_GINT64_FORMAT
         "` brings that back",
         cause->message, gap, time, word, backup->number);
}
