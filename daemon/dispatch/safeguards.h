/* The backups that commands take by themselves, and what is done when damage is met. */
#pragma once

#include "daemon/dispatch/request.h"

/* The next two are for just before a commit: what they keep is the state before the write. */

/* Takes the day's backup if it is due. Its failure is only a warning, unless it shows the campaign
 * to be damaged. */
void safeguard_daily(Call *call);

/* Fails the call unless the backup is taken. */
bool safeguard_upgrade(Call *call);

/* Keeps a campaign's file before it is replaced or deleted, as it is if it is damaged, and closes
 * it. Says so, and puts the backup in the result as `kept`. NULL after failing. */
Backup *safeguard_removal(Call *call, const char *name, BackupReason reason);

/* Adds the way out to the call's error, if it is that the campaign's file is damaged. */
void safeguard_advise(Call *call, const char *name);

/* Tells the game master, once, that the campaign's file was replaced while it was in use. */
void safeguard_tell_news(Call *call);

json_t *backup_to_json(const Backup *backup);
