/* What was meant by words that name no command or flag. It needs only the commands' descriptions.
 */
#pragma once

#include "common/json.h"

/* The first `count` words, with spaces between them. */
char *words_join(const json_t *words, guint count);

/* How many of the leading words begin some command's name. */
guint mistyped_known_words(const json_t *commands, const json_t *words);

/* The command's words that were most likely meant, up to the first wrong one; or NULL. */
char *mistyped_guess(const json_t *commands, const json_t *words);

/* Fails with ERROR_METHOD, naming that guess or else the help that lists the choices. */
bool mistyped_fail(const json_t *commands, const json_t *words, GError **error);

/* Fails for a flag that the command lacks, with the one that was likely meant, or else its own. */
bool mistyped_flag_fail(const json_t *command, const char *flag, GError **error);
