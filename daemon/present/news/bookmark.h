/*
 * How far one listener has been told the journal's news. It is JSON, since it is stored beside the
 * campaign.
 *
 * An entry's number alone would not do. After a restore the same number is another entry, so each
 * is kept with a digest. And an undo is news only to those who heard of what it undid, so the
 * entries that were told most lately are listed.
 *
 * Each function takes the game master's call, as a digest is made from what may be secret.
 */
#pragma once

#include "daemon/engine/call.h"

/* A bookmark at the journal's end. */
json_t *bookmark_new(Call *call);

/* The last entry that it has passed. */
int64_t bookmark_entry(const json_t *bookmark);

/* Whether the journal has nothing after it. */
bool bookmark_is_at_end(Call *call, const json_t *bookmark);

void bookmark_move(Call *call, json_t *bookmark, int64_t entry);

/* If the journal has been replaced, moves it back to where the two agree. Gives whether anything
 * that the listener was told is gone. */
bool bookmark_realign(Call *call, json_t *bookmark);

/* Whether the listener has been told of an entry, and not that it was undone. */
bool bookmark_has_told(const json_t *bookmark, int64_t entry);
void bookmark_set_told(Call *call, json_t *bookmark, int64_t entry, bool told);
