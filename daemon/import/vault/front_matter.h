/* The YAML between two lines of dashes at the top of a note. */
#pragma once

#include "common/json.h"

/*
 * Reads it, and moves *text past it. Gives an object of keys as text_key() has them, each with an
 * array of the texts in its value; it is empty if the note has no front matter. NULL, with *text
 * moved all the same, if it is no YAML. `name` is for messages.
 */
json_t *front_matter_read(const char *name, const char **text, GError **error);
