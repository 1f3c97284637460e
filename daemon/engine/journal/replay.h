/* Playing one entry's changes backwards, or forwards again, as events of the entry being written.
 */
#pragma once

#include "daemon/engine/records.h"

/* Undoes the entry, or restores it. With `checked`, refuses where a later entry is in the way. */
void replay_entry(Call *call, const Entry *entry, bool restores, bool checked);
