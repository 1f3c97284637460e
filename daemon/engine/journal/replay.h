/* Playing one entry's changes backwards, or forwards again, as events of the entry being written.
 */
#pragma once

#include "daemon/engine/records.h"

/*
 * Undoes the entry, or restores it, and refuses where a later entry is in the way. The search for
 * one begins after `clear_to`, which is the entry itself, or a later one with none that stands
 * between them. It is NULL where all that is later is undone first, and nothing need be checked.
 */
void replay_entry(Call *call, const Entry *entry, bool restores, const Entry *clear_to);
