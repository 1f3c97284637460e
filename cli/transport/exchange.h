/*
 * One request, seen through to its answer: its files are uploaded, the daemon's questions are put
 * to the user, and a broken connection is tried again. Every write carries a `once` key, which
 * makes sending it twice safe.
 */
#pragma once

#include "cli/transport/invocation.h"

typedef struct {
    const Invocation *invocation;
    json_t *params;     /* what is sent, apart from the files */
    GPtrArray *uploads; /* of Upload */
} Exchange;

/* Prepares the invocation's request: opens its files, and reads standard input where `-` asks for
 * it. */
Exchange *exchange_new(const Invocation *invocation, GError **error);

/* The parameters of another invocation's request, for sending within this one. Its files go with
 * this one's. */
json_t *exchange_prepare_part(Exchange *whole, const Invocation *invocation, GError **error);

void exchange_free(Exchange *exchange);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exchange, exchange_free)

/* Gives the result. It may be called again, with `params` changed. */
json_t *exchange_send(Exchange *exchange, GError **error);

/* Gives a write a fresh `once` key, so that sending it again is a further write. */
bool exchange_renew_key(Exchange *exchange, GError **error);
