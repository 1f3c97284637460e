/*
 * Joins a long result's pages into one, as docs/protocol.md describes, so that --json gives the
 * same value however the daemon cut it up.
 */
#pragma once

#include "common/json.h"

/* Adds a page to `whole`, which begins as an empty object. Lists grow, and any other member takes
 * its latest value. */
void paging_join(json_t *whole, json_t *page);
