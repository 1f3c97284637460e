/* The answer to a command that only reads: its view (docs/protocol.md), laid out for a page. */
#pragma once

#include "daemon/pages/live/screen.h"

/* `result` may have come from a client, so nothing in it is trusted to have its proper shape. */
void answer_write(Screen *screen, const json_t *result);
