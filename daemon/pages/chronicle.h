/* The campaign as static web pages (docs/chronicle.md). */
#pragma once

#include "daemon/engine/call.h"

/* Puts the next `files` and `cursor` in the result (docs/protocol.md). `cursor` is NULL at first.
 * The pages show what the call may see. */
void chronicle_write(Call *call, const char *cursor);
