/* Questions for the person at the terminal, asked on standard error to keep the output clean. */
#pragma once

#include "common/json.h"

/* Whether there is someone to ask. */
bool prompt_possible(void);

/* Asks for the faces of `roll`, {count, sides, purpose}, until they fit, and appends them to
 * `dice`. An empty answer cancels. */
bool prompt_dice(const json_t *roll, json_t *dice, GError **error);

/* Fails unless the answer is yes. */
bool prompt_confirm(const char *question, GError **error);
