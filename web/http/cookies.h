/*
 * What a browser keeps for us: the key of each seat that it has a link to, and how far its person
 * had read. No script can see either, and neither goes with another site's POST.
 */
#pragma once

#include "web/http/visit.h"

/* The key that the request has for a seat, or NULL if it has none of the right shape. */
const char *cookies_key(const Visit *visit, const char *seat);

/* The seats that it has such a key for. */
GPtrArray *cookies_seats(const Visit *visit);

/* Has the browser keep a seat's key, or with NULL forget it. */
void cookies_put_key(const Visit *visit, Reply reply, const char *seat, const char *key);

/* The journal's last entry as of when the person last opened the news, or -1 on their first page.
 * On the news page itself it is as of their previous visit, so that reloading does not make new
 * events old; a visit ends after half an hour away. */
int64_t cookies_seen(const Visit *visit);

/* On the news, and on their first page, notes that they know the campaign up to that entry. */
void cookies_put_seen(const Visit *visit, Reply reply, int64_t last_entry);
