/*
 * Answers. Every one is made here, so every one has the headers that protect it. The gateway's own
 * few pages are here too: they are for when the daemon's cannot be had.
 */
#pragma once

#include "web/http/visit.h"

/* Takes over a response. Nothing may store it. */
Reply reply_new(unsigned status, const char *type, struct MHD_Response *response);

Reply reply_text(unsigned status, const char *type, const char *text);

/* Sets a header, in place of any of that name. */
void reply_set_header(Reply reply, const char *name, const char *value);

Reply reply_redirect(const char *location);

/* A small page of our own. `markup` is HTML, and the others are plain text. */
Reply reply_page(unsigned status, const char *title, const char *markup);
Reply reply_notice(unsigned status, const char *title, const char *text);

/* The one answer to whoever has no good link, whatever they ask. */
Reply reply_stranger(void);

/* For when the daemon cannot be reached. It loads itself again. */
Reply reply_away(void);

Reply reply_too_many(void);

/* A failure, to someone with a good link. */
Reply reply_error(const GError *error);
