/* Moving the one clock. Cost follows what falls due, not the days. */
#pragma once

#include "daemon/engine/records.h"

/*
 * Runs what falls due up to a time, by time and then by character, and sets the clock; the caller's
 * next event holds that change. With `until_todo` it stops early where the game master is wanted.
 */
void clock_advance(Call *call, int64_t to, bool until_todo);
