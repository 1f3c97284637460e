/*
 * A command's own arguments, read by its description. This only sorts words into parameters. They
 * stay text, since the daemon must check every value anyway, and words its refusal best.
 */
#pragma once

#include "cli/parse/line.h"

/* The request's parameters, as typed. Those that name a file hold its path, in any encoding.
 * Fails with ERROR_USAGE and the usage line, or with ERROR_VALUE. */
json_t *arguments_parse(const json_t *command, const Line *line, GError **error);

/* The parameter that one more word would go to, or NULL if there is no room for one. */
json_t *arguments_next(const json_t *command, const Line *line);
