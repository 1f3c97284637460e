/* The campaign as static web pages (docs/chronicle.md). */
#pragma once

#include "daemon/engine/call.h"

/* Puts the next `files` and `cursor` in the result (docs/protocol.md). The pages show what `viewer`
 * may see. */
void chronicle_write(Call *call, Viewer viewer);
