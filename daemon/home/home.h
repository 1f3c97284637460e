/* The folder that holds a file for each campaign, and the campaigns that are open. */
#pragma once

#include "daemon/home/backups.h"

typedef struct Home Home;

/* Also removes what work that was cut short has left. */
Home *home_new(const char *folder);
void home_free(Home *home);

const char *home_folder(const Home *home);

/* The names of its campaigns, sorted. */
GPtrArray *home_names(const Home *home);

char *home_path(const Home *home, const char *name);

/* The folder of a campaign's backups. */
char *home_backups(const Home *home, const char *name);

/* The names that have such a folder, sorted. Deleted campaigns are among them. */
GPtrArray *home_backed_up_names(const Home *home);

/* The stored name that a typed one means, whatever its case and accents; or NULL, with a
 * suggestion in the error. */
char *home_find(const Home *home, const char *typed, GError **error);

/* The same, with the deleted campaigns that have left backups. */
char *home_find_backed_up(const Home *home, const char *typed, GError **error);

/* A function that takes a call uses it only to show progress and to be cancelled. */

/* Opens a campaign, which belongs to the home and lasts until the next call of this. Its rules may
 * not be loaded yet. A file of an older format is backed up and migrated. */
Campaign *home_open(Home *home, Call *call, const char *typed, GError **error);

/* Whether it is one of the open campaigns, as a draft is not. */
bool home_holds(const Home *home, const Campaign *campaign);

/* Closes it if it is open, as before its file is moved. */
void home_close(Home *home, const char *name);

/* Has the next home_open() connect anew, as after the storage has failed. */
void home_open_afresh(Home *home, const char *name);

/* From now until its file is replaced or mended, home_is_damaged() holds and nothing is written to
 * the file. */
void home_note_damage(Home *home, const char *name);
bool home_is_damaged(const Home *home, const char *name);

/* Backs up what was last committed. */
Backup *home_back_up(Home *home, Call *call, const char *name, BackupReason reason, GError **error);

/* Closes a campaign, and fails unless all of it is then in its one file. */
bool home_settle(Home *home, Call *call, const char *name, GError **error);

/* These two leave the backups where they are. */
bool home_rename(Home *home, Call *call, const char *name, const char *new_name, GError **error);
bool home_delete(Home *home, const char *name, GError **error);

/* Fails unless a new campaign may have that name. */
bool home_check_name(const Home *home, const char *name, GError **error);

/* A new campaign is built in a draft file, so that it appears whole or not at all. There is one
 * draft at a time. */
Store *home_begin_draft(Home *home, GError **error);

/* Begins the draft as a checked copy of a backup, in the current format. */
Store *home_copy_to_draft(Home *home, Call *call, const char *backup, GError **error);

/* Makes the draft, whose store must be closed, the campaign of that name, in place of any other. */
bool home_publish_draft(Home *home, const char *name, GError **error);

void home_discard_draft(Home *home);

/* Frees the cached pages of every open campaign. */
void home_drop_caches(Home *home);
