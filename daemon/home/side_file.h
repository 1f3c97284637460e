/*
 * What belongs to a campaign and yet must stay out of its journal, exports and backups: secrets
 * that let someone in or send something out, and whatever undo and restore must not take back.
 *
 * It is one JSON object in private/NAME.json, with a member for each feature's section. The file is
 * for the daemon's user alone. It follows a renaming and goes with a deletion. It also says which
 * journal it was written beside, so it reads as empty beside another campaign of the same name.
 *
 * Only the campaign's worker writes it, and replaces it whole, so readers need no lock.
 */
#pragma once

#include "daemon/home/home.h"

/* A section of the side file of the call's campaign, which the caller may change and must free. It
 * is an empty array if it was never written, and also after failing the call. */
json_t *side_file_read(Home *home, Call *call, const char *section);

/* Replaces a section, durably and at once: it is no part of the call's transaction. It does nothing
 * in a dry run, or after a failure. Outside the campaign's worker it fails as home_claim() does,
 * and the request is run again there. */
bool side_file_write(Home *home, Call *call, const char *section, json_t *content);

/* A section as it lies on disk, or NULL, with no campaign opened. It may be left over from an
 * earlier campaign of that name, so it is good only for choosing which campaign to open. */
json_t *side_file_peek(const Home *home, const char *campaign, const char *section);

/* For moving.c. Each gives false with errno set. */
bool side_file_rename(const Home *home, const char *campaign, const char *new_name);
bool side_file_remove(const Home *home, const char *campaign);

/* The home's one such text that belongs to no campaign: the URL at which the web is served. Reading
 * gives NULL if it never was, and writing gives false with errno set. */
char *side_file_site(const Home *home);
bool side_file_set_site(const Home *home, const char *url);
