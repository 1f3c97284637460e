/*
 * Looking references up from their far end: who has had a name, what links to a name, and what has
 * pointed at a record. But for amended reasons, these indexes only grow, so each gives candidates
 * that the caller checks against the present. Names are folded, as by text_fold().
 */
#pragma once

#include "daemon/store/journal.h"

/* Something that an event did with a name: gave it to a record, or linked to it from a record's
 * text. For a link in a reason, `record` is 0. */
typedef struct {
    int64_t event;
    Id record;
} NameUse;

/* Whether a value of that key is a long text, which is searched and may hold links. */
bool store_key_is_prose(const char *key);

/* Whether what was written with an event can hold links. What release 1.0 wrote cannot. */
bool store_may_link(Store *store, int64_t event);

/* Indexes the names and the links that an event writes. Its changes have been appended. */
void store_index_references(Store *store, const Event *event, const char *reason);

/* The text of a reason, which may be NULL, and the event that wrote it. */
typedef struct {
    const char *text;
    int64_t written;
} Reason;

/* Replaces the links that an event has by way of its entry's reason. */
void store_relink_reason(Store *store, int64_t event, Reason before, Reason after);

/* The NameUses that gave a name to records that exist, oldest first. */
GArray *store_namings(Store *store, const char *name);

/* Up to `count` NameUses that link to a name and come before one, newest first. */
GArray *store_links(Store *store, const char *name, NameUse before, int count);

/* The first event that gave a value this very text, or 0. */
int64_t store_first_written(Store *store, Id record, const char *key, const char *text);

/* The oldest record after `after` whose `key` has ever been `target`, or 0. The key is core:place
 * or core:target. */
Id store_next_referring(Store *store, const char *key, Id target, Id after);
