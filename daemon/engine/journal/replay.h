/* Playing one entry's changes backwards, or forwards again, as events of the entry being written.
 */
#pragma once

#include "daemon/engine/records.h"

/*
 * Undoes the entry, or restores it, and refuses where a later entry is in the way. The search for
 * one begins after `clear_to`, which is the entry itself, or a later one with none that stands
 * between them. `clear_to` is NULL where every later entry is undone first, so that none can be in
 * the way.
 */
void replay_entry(Call *call, const Entry *entry, bool restores, const Entry *clear_to);
