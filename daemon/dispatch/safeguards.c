#include "daemon/dispatch/safeguards.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/log.h"
#include "daemon/engine/view.h"

json_t *backup_to_json(const Backup *backup)
{
    g_autofree char *at = real_time_text(backup->at);
    g_autofree char *path = g_utf8_make_valid(backup->path, -1);

    return json_pack("{sI ss ss ss}", "backup", (json_int_t)backup->number, "at", at, "reason",
                     backup_reason_name(backup->reason), "path", path);
}

static void report_daily_failure(Call *call, GError *error)
{
    if (error->code == ERROR_DAMAGED || error->code == ERROR_CANCELLED) {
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
    Campaign *campaign = call->campaign;
    int today = local_day();
    GError *error = NULL;

    if (campaign->backup_day == today)
        return;
    if (home_back_up_daily(service_of(call)->home, call, campaign->name, &error))
        campaign->backup_day = today;
    else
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

    /* Opening it sets aside a log that is another file's, which must not get into the backup. */
    home_open(home, call, name, NULL);

    g_autoptr(Backup) backup = home_back_up(home, call, name, reason, &failure);

    if (backup)
        return home_settle(home, call, name, error) ? g_steal_pointer(&backup) : NULL;
    if (failure->code != ERROR_DAMAGED) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    home_note_damage(home, name);
    home_close(home);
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

void safeguard_advise(Call *call, const char *name)
{
    if (!call->error || call->error->code != ERROR_DAMAGED || call->viewer.is_player)
        return;
    g_autoptr(Backup) backup = home_latest_good_backup(service_of(call)->home, call, name);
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

void safeguard_tell_news(Call *call)
{
    g_autofree char *news = call->campaign && !call->viewer.is_player && !call_failed(call)
                                ? home_take_news(service_of(call)->home, call->campaign->name)
                                : NULL;

    if (!news)
        return;
    json_put_text(call->output->result, "file_replaced", news);
    view_styled(call, "warning", 0, "%s", news);
}
