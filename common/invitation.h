/*
 * The secrets of a link to the web, as the daemon and campaign-web both work them out.
 *
 *     token, in the link  ->  key, in the browser's cookie  ->  hash, in the daemon's home
 *
 * Each step is SHA-256, so the home lets nobody in, and a cookie does not give its link away.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In hexadecimal digits. A seat's id is public. */
enum { INVITATION_TOKEN_LENGTH = 32, INVITATION_KEY_LENGTH = 64, SEAT_ID_LENGTH = 10 };

/* Where campaign-web listens unless it is told otherwise. */
#define DEFAULT_LISTEN "127.0.0.1:8470"

/* A token's key, or a key's hash. */
static inline char *invitation_digest(const char *secret)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);
}

/* So many hexadecimal digits from the system's randomness, 64 at most; NULL if it gives none. */
char *invitation_random(size_t length);

/* Whether a text, which may be NULL, is just so many such digits. */
bool invitation_is_shaped(const char *text, size_t length);
