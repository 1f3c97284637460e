/*
 * Records and values that are kept in memory, over a store that is only read. This is the inside of
 * store_open_overlay(), for daemon/store/ alone.
 *
 * It holds each record whole or not at all, and answers a lookup from those that it holds. So its
 * caller first has it take in the records that the store beneath finds.
 */
#pragma once

#include "daemon/store/types.h"

typedef struct Overlay Overlay;

/* `last_record` is the newest id of the store beneath. */
Overlay *overlay_new(Id last_record, RecordSource *source, void *data);
void overlay_free(Overlay *overlay);

Id overlay_new_record(Overlay *overlay);
void overlay_each_value(Overlay *overlay, Id record, ValueVisitor *visit, void *data);

/* Its text belongs to the overlay. */
Value overlay_get(Overlay *overlay, Id record, const char *key);
void overlay_put(Overlay *overlay, Id record, const char *key, Value value);

/* Takes in those of an array of Ids that it does not hold yet, and frees the array. */
void overlay_take_in(Overlay *overlay, GArray *records);

/* True the first time that it is asked about that value of a key. */
bool overlay_is_new_lookup(Overlay *overlay, const char *key, Value value);

/* Up to `count` records, or all with -1, whose `key` is from `least` to `most`, by that value and
 * then oldest first. The key is kind, owner, handle, open or due. */
GArray *overlay_find(Overlay *overlay, const char *key, Value least, Value most, int count);

/* The oldest record after `after` whose `key`, which may be any, has that value; or 0. */
Id overlay_next_having(Overlay *overlay, const char *key, Value value, Id after);

bool overlay_hides(Overlay *overlay, Id record);

/* Has hidden records found too, or no longer. Gives how it was. */
bool overlay_show_hidden(Overlay *overlay, bool shown);

/* Points nest. */
void overlay_save_point(Overlay *overlay);
void overlay_return_to_point(Overlay *overlay);

/* As store_changes_since_point() and store_change_again(). */
GBytes *overlay_changes(Overlay *overlay);
void overlay_change_again(Overlay *overlay, GBytes *changes);
