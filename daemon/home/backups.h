/*
 * The folder of one campaign's backups. A file's name, such as 0007-20261225T104000Z-daily.sqlite,
 * is all that is known of it, so a person may copy them in and out.
 */
#pragma once

#include "daemon/engine/call.h"

typedef enum {
    BACKUP_MANUAL,
    BACKUP_DAILY,
    BACKUP_MIGRATION, /* this and the next three are taken before what they name */
    BACKUP_UPGRADE,
    BACKUP_RESTORE,
    BACKUP_DELETE,
    BACKUP_DAMAGED, /* the bytes of a file that failed its checks, for salvage by hand */
    BACKUP_REASONS,
} BackupReason;

typedef struct {
    int64_t number; /* each has a higher one than the last, whatever the system's clock does */
    int64_t at;     /* real time */
    BackupReason reason;
    char *path;
} Backup;

void backup_free(Backup *backup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Backup, backup_free)

const char *backup_reason_name(BackupReason reason);

/* Its local date and time, for a person. */
char *backup_time_text(const Backup *backup);

/* The Backups in a folder, oldest first. */
GPtrArray *backups_list(const char *folder);

/* Whether today has had no daily backup yet. */
bool backups_daily_is_due(const char *folder);

/* The functions that take a call use it only to show progress and to be cancelled. */

/* Fails with ERROR_DAMAGED unless a file's pages are sound, and if `thorough`, all that `verify`
 * checks. */
bool backups_check_file(Call *call, const char *path, bool thorough, GError **error);

/* Copies what store_pin() has pinned to a free path, and checks the copy. */
bool backups_copy(Call *call, Store *pinned, const char *to, bool thorough, GError **error);

/* The next two add a backup, whole or not at all. One process at a time may do so in a folder. */

/* Backs up what store_pin() has pinned, and thins out the older backups. */
Backup *backups_take(Call *call, const char *folder, Store *pinned, BackupReason reason,
                     GError **error);

/* Keeps a damaged file as it is, with its log. This process must not have it open. */
Backup *backups_take_bytes(const char *folder, const char *source, GError **error);

/* Moves all backups to another folder, numbering them after any that it holds. */
bool backups_move(const char *from, const char *to, GError **error);

/* Removes what a backup that was cut short has left. */
void backups_tidy(const char *folder);
