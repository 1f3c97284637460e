/*
 * Sends what waits for one target: takes a part from the daemon, posts it, and reports back, until
 * nothing is left or something fails. See daemon/commands/notify/outbox.c for the other side.
 */
#pragma once

#include "common/json.h"

typedef enum {
    SEND_ASKED,      /* everything. It sits out short pauses, and waits for another sender */
    SEND_TEST,       /* likewise, but a test message in place of the news */
    SEND_AFTER_TICK, /* everything, but it leaves a busy, paused or halted target alone */
    SEND_LIVE,       /* one post at most, and it never waits */
} SendMode;

/* Gives {campaign, name, posts, error}, where `error` is null unless something failed. */
json_t *sender_run(const char *campaign, const char *name, SendMode mode);
