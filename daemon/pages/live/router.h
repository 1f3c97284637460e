/* Which screen answers for which path of the live site. */
#pragma once

#include "daemon/engine/call.h"

/* The parameters of `page` (docs/protocol.md). Each may be left out. */
typedef struct {
    const char *path;
    const json_t *query;
    const json_t *outcome;
    int64_t seen;
} Visit;

/* Puts the page, as the call's viewer may see it, in the result. */
void router_answer(Call *call, Visit visit);
