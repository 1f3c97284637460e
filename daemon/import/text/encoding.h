/* Text files in the encodings that people's programs save. */
#pragma once

#include <glib.h>

/*
 * UTF-8, UTF-16 or Windows-1252 bytes as UTF-8, with no BOM and with \n for every line end. Fails
 * with ERROR_FILE for what is not text, or mixes encodings. `name` is for messages.
 */
char *encoding_to_utf8(const char *name, const char *bytes, size_t length, GError **error);
