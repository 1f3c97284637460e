/*
 * Getting in. The daemon is asked about a link's key at every request, so nothing here can outlast
 * a revocation, and opening a link changes nothing, so a chat's preview of one does not use it up.
 */
#pragma once

#include "web/http/visit.h"

/*
 * Who a key is, as {seat, campaign, player}; or NULL. ERROR_NOT_FOUND means that it is nobody, or
 * is not for `seat`, which may be NULL. Unless `bound` is NULL, it is given a connection with just
 * that person's rights.
 */
json_t *links_identify(const char *key, const char *seat, Rpc **bound, GError **error);

/* The answer to a failure of that. It tells nothing, since the asker may be anyone. */
Reply links_refuse(const GError *error);

/* /join/TOKEN: gives the browser the link's key, and sends it on to the seat. */
Reply links_join(Visit *visit);

/* The site's root: leads to the seats that the browser has keys for. */
Reply links_choose(Visit *visit);
