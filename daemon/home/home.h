/*
 * The folder that holds a file for each campaign, as one process sees it. A process has one
 * campaign open at most: its own for writing, or any other as a snapshot. A function that takes a
 * call uses it only to show progress and to be cancelled.
 */
#pragma once

#include "daemon/home/backups.h"
#include "daemon/home/role.h"

typedef struct Home Home;

/* Also removes what work that was cut short has left. Its role is ROLE_ALONE. */
Home *home_new(const char *folder);
void home_free(Home *home);

/* `campaign` is a worker's own, and otherwise NULL. No campaign may be open. */
void home_take_role(Home *home, ProcessRole role, const char *campaign,
                    const Colleagues *colleagues);

/* ---- Names and paths ---- */

const char *home_folder(const Home *home);
char *home_path(const Home *home, const char *name);

/* The folder of a campaign's backups. */
char *home_backups(const Home *home, const char *name);

/* The names of its campaigns, sorted. */
GPtrArray *home_names(const Home *home);

/* Those that have a log beside their file. */
GPtrArray *home_unsettled_names(const Home *home);

/* Those that have a folder of backups. Deleted campaigns are among them. */
GPtrArray *home_backed_up_names(const Home *home);

/* The stored name that a typed one means, whatever its case and accents; or NULL, with a
 * suggestion in the error. */
char *home_find(const Home *home, const char *typed, GError **error);

/* The same, with the deleted campaigns that have left backups. */
char *home_find_backed_up(const Home *home, const char *typed, GError **error);

/* Fails unless a new campaign may have that name. */
bool home_check_name(const Home *home, const char *name, GError **error);

/* ---- The open campaign ---- */

/* Opens a campaign, which belongs to the home and lasts until the next call of this. Its rules may
 * not be loaded yet. A file of an older format is first backed up and migrated, by its worker. */
Campaign *home_open(Home *home, Call *call, const char *typed, GError **error);

/* Whether it is the open campaign, as a draft is not. */
bool home_holds(const Home *home, const Campaign *campaign);

/* Closes the open campaign, if there is one. */
void home_close(Home *home);

/* Has the next home_open() of that campaign connect anew, as after the storage has failed. */
void home_open_afresh(Home *home, const char *name);

/* Whether another file has taken the place of the one that is open for writing. */
bool home_is_replaced(const Home *home);

/* From now until its file is replaced or mended, home_is_damaged() holds and nothing is written to
 * the file. */
void home_note_damage(Home *home, const char *name);
bool home_is_damaged(const Home *home, const char *name);

/* Frees the open campaign's cached pages. */
void home_drop_cache(Home *home);

/* ---- The end of a request ---- */

/* Fails unless this process may write that campaign, and then sets `worker_needed`. Whatever writes
 * does so itself; call it to keep a request from doing long work twice. */
bool home_claim(Home *home, const char *name, GError **error);

/* Lets go of snapshots and locks. The caller frees the outcome's members. */
HomeOutcome home_finish_request(Home *home);

/* ---- Backups ---- */

/* Backs up what was last committed. */
Backup *home_back_up(Home *home, Call *call, const char *name, BackupReason reason, GError **error);

/* Sees to today's backup of what was last committed. A large campaign's is only begun, by a reader,
 * so a failure may be that of an earlier attempt. */
bool home_back_up_daily(Home *home, Call *call, const char *name, GError **error);

/* That reader's part. */
void home_back_up_for_worker(Home *home, Call *call, const char *name);

/* The latest backup that passes the quick check, or NULL. What a restore has replaced is passed
 * over, as it was not wanted. */
Backup *home_latest_good_backup(Home *home, Call *call, const char *name);

/* What the game master has yet to be told about a file that was replaced while it was in use; or
 * NULL. Each such message is given once. */
char *home_take_news(Home *home, const char *name);

/* ---- Moving files: each of these waits until no reader has the campaign open ---- */

/* Closes a campaign, and fails unless all of it is then in its one file. */
bool home_settle(Home *home, Call *call, const char *name, GError **error);

/* These two leave the backups where they are. */
bool home_rename(Home *home, Call *call, const char *name, const char *new_name, GError **error);
bool home_delete(Home *home, Call *call, const char *name, GError **error);

/* Has the backups follow a campaign that has been renamed. */
bool home_move_backups(Home *home, Call *call, const char *name, const char *new_name,
                       GError **error);

/* A new campaign is built in a draft file, so that it appears whole or not at all. A process has
 * one draft at a time. */
Store *home_begin_draft(Home *home, const char *name, GError **error);

/* Begins the draft as a checked copy of a backup, in the current format. */
Store *home_copy_to_draft(Home *home, Call *call, const char *name, const char *backup,
                          GError **error);

/* Makes the draft, whose store must be closed, the campaign of that name. Only the copy of a backup
 * takes another's place. */
bool home_publish_draft(Home *home, Call *call, const char *name, GError **error);

void home_discard_draft(Home *home);

/* Removes the draft that an earlier worker of that campaign was building as it died. */
void home_discard_old_draft(Home *home, const char *name);
