/*
 * Turning a file's bytes into UTF-8 text. The converting is iconv's. No test tells one eight-bit
 * encoding from another, so where Windows-1252 is assumed the user is told, and can name another.
 */
#pragma once

#include <glib.h>

/* `given` unless it is NULL; else UTF-16 or UTF-8 where the bytes are that, or Windows-1252. */
const char *encoding_choose(const char *given, const char *bytes, size_t length);

/*
 * The bytes as UTF-8, with no BOM and with \n for every line end. Fails with ERROR_VALUE for an
 * encoding that iconv lacks, and with ERROR_FILE for what is not text in it. `name` is for
 * messages.
 */
char *encoding_to_utf8(const char *name, const char *encoding, const char *bytes, size_t length,
                       GError **error);

/* The warning to give if encoding_choose() had to assume `chosen`, or NULL. */
char *encoding_warning(const char *name, const char *given, const char *chosen);
