/* One request, seen through to its answer: files uploaded, questions asked, a broken connection
 * tried again. */
#pragma once

#include "cli/transport/invocation.h"

typedef struct {
    const Job *job;
    json_t *params;     /* what is sent, apart from the files */
    GPtrArray *uploads; /* of Upload */
} Request;

/* Prepares the job's request: opens its files, and reads standard input where `-` asks for it. */
Request *request_new(const Job *job, GError **error);

void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* Gives the result. It may be called again, with `params` changed. */
json_t *request_send(Request *request, GError **error);
