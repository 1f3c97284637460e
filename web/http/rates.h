/*
 * How much one sender may ask for: a burst, then so many a second, and a few at once. The last
 * keeps one person's slow pages from taking all of the daemon's readers.
 *
 * A link that has been found good is a sender of its own. Everything else counts against the
 * address that it came from, so guessing at links cannot use up the share of those who have one.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Sender Sender;

/* Counts a request at the monotonic time `now`, and waits until the sender has a turn free. It
 * gives NULL if the request is one too many, or no turn has come by `patience` after that time.
 * `key` may be NULL. */
Sender *rates_begin(const char *key, const char *address, int64_t now, GTimeSpan patience);

/* Ends that turn. */
void rates_end(Sender *sender);

/* How many requests with a good link have a turn, or wait for one. */
int rates_under_way(void);

/* Notes whether the daemon knows a link's key. */
void rates_trust(const char *key, bool trusted);

/* Forgets every sender. None may have a turn. */
void rates_clear(void);
