/* A home for fuzzing in: a campaign for each rule set, named game0, game1 and so on, with what
 * table_begin() puts in it. */
#pragma once

#include "common/json.h"

/* Runs a request, cancelling long work, and gives its result or NULL. It may be refused, but may
 * not fail otherwise, and a campaign that it wrote to must verify. */
json_t *scratch_call(const char *method, json_t *params);

/* Runs a command line, in game0 unless it names a campaign. Any file that it names holds `bytes`.
 */
bool scratch_run(const char *line, const char *bytes, size_t length);

/* The `method` and `params` that those words would send, or NULL. */
json_t *scratch_request(const char *const *words, const char *bytes, size_t length);

/* Puts the home back as it began, so that each input stands alone. */
void scratch_reset(void);
