/* The answer of `forecast DURATION`: the news, the routine, and how things will then stand. */
#pragma once

#include "daemon/engine/call.h"

/* Plays the rules up to a time, and tells what concerns those records; with none, everything. */
void outlook_show(Call *call, int64_t until, const Id *concerned);
