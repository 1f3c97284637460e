/*
 * Records and their values. A record is only an id with keys and values, so a new kind or a rule
 * set needs no table of its own. The present is kept in one table; the past is read from the
 * journal's changes.
 */
#pragma once

#include "daemon/store/store.h"
#include "daemon/store/types.h"

/* Imported history is journalled under keys that begin with this, so that it never counts as one of
 * the record's values. */
#define PAST_PREFIX "past:"

/* An id that no record has had. */
Id store_new_record(Store *store, const char *kind);

/* The newest id that has been given. */
Id store_last_record(Store *store);

/* The oldest record of a kind that is newer than `after`, or 0. */
Id store_next_record(Store *store, const char *kind, Id after);

/* The kind that a record was made as, though it may be gone; NULL if there never was one. */
char *store_record_kind(Store *store, Id record);

/* Visits a record's values as they stood after event `as_of`, or now if that is 0. */
void store_each_value(Store *store, Id record, int64_t as_of, ValueVisitor *visit, void *data);

/* Whether any member of a family has changed since an event. */
bool store_family_changed_after(Store *store, Id record, const char *family, int64_t event);

/* A present value that is a number, or 0. */
int64_t store_number(Store *store, Id record, const char *key);

void store_put_value(Store *store, Id record, const char *key, Value value);

/*
 * The lookups below give Ids in an array that ends with an uncounted 0.
 *
 * Records whose `key` has a value, oldest first. The key is kind, owner, handle, open or due.
 */
GArray *store_find(Store *store, const char *key, Value value);

/* The newest `count` records of a kind that are older than `before`, newest first. */
GArray *store_find_newest(Store *store, const char *kind, Id before, int count);

/* Which records of a kind to find. One of the others may narrow them. */
typedef struct {
    const char *kind;
    Id member;       /* they have it among their members */
    const char *key; /* they have this key, */
    Value value;     /* with this value, */
    Id target;       /* or with this record, which the event that set it mentions */
} RecordFilter;

/* The newest `count` of those that are older than `before`, newest first. */
GArray *store_find_latest(Store *store, const RecordFilter *filter, Id before, int count);

/* Up to `count` records whose handle begins with `prefix`, in the order of their handles. */
GArray *store_find_handles(Store *store, const char *prefix, int count);

/* Up to `count` records of any kind that have `member` among their members, oldest first. */
GArray *store_find_having(Store *store, Id member, int count);

/* The records that were of a kind after an event, oldest first. `made_as` is a second kind that
 * they may have begun as, or NULL. */
GArray *store_find_kind_at(Store *store, const char *kind, const char *made_as, int64_t event);

/* What `owner` owned after an event, oldest first. */
GArray *store_find_owned_at(Store *store, Id owner, int64_t event);

/* Up to `count` records whose timers run out by `time`, soonest first. */
GArray *store_find_due(Store *store, int64_t time, int count);

/* ---- Overlays ---- */

/*
 * A store whose writes stay in memory, over one that it only reads. It is how rules are played in a
 * process that may not write the campaign's file, and it must end before `base`'s transaction.
 *
 * Present values are read, written and found as in any store, and save points work. A record comes
 * from `source` when it is first needed, so the cost follows what is used and not the campaign's
 * size. A hidden record can be read by its id, but is not found. The journal stays that of `base`,
 * and what is appended is dropped. So the past, and the lookups of members and of the newest
 * records, are `base`'s too.
 */
Store *store_open_overlay(Store *base, RecordSource *source, void *data);
void store_close_overlay(Store *store);

/* Whether it is an overlay that hides the record. */
bool store_hides(Store *store, Id record);

/* Has an overlay find its hidden records too, or no longer. Gives how it was. */
bool store_show_hidden(Store *store, bool shown);

/* How an overlay differs from its last save point. The bytes are equal where the differences are,
 * and mean nothing to another store. */
GBytes *store_changes_since_point(Store *store);

/* Makes those changes in an overlay that is as it was at that point. */
void store_change_again(Store *store, GBytes *changes);
