/* The folder that `report` fills. A manifest there lists the files that are ours: no other is ever
 * replaced or removed, and no link within the folder is followed. */
#pragma once

#include "common/json.h"

typedef struct Site Site;

/* Makes the folder if it is missing, and locks it. A dry run checks all and writes nothing. */
Site *site_open(const char *directory, bool dry_run, GError **error);

/* Adds text to the draft of a file. Fails if the path leaves the folder or is someone else's. */
bool site_append(Site *site, const char *path, const char *text, GError **error);

/* The paths given so far. */
json_t *site_paths(const Site *site);

/* Puts the drafts in place, and removes our earlier files that have none. */
bool site_commit(Site *site, GError **error);

/* Drops what was not committed. */
void site_free(Site *site);
