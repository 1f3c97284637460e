/* Entries and events never change, so they cannot bear a mark. A record of this kind bears one for
 * them: for an entry's secret reason, or for an event that mentions it. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_REVEAL "reveal"

extern const Kind kind_reveal;

/* Makes the event being written one for the game master and those players alone. */
void reveal_narrow_event(Call *call, const Id *players);

/* Lets those players see an entry's secret reason; everyone, if `players` is NULL. */
void reveal_reason(Call *call, int64_t entry, const Id *players);

/* As an entry with --only ends, lets the players that it names see its reason. */
void reveal_share_own_reason(Call *call);
