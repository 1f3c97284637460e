/*
 * The lines typed in earlier shells, in the file `history` of the home. They hold secrets, so only
 * its owner may read it. Each line is appended as it is typed, so that several shells can share the
 * file, which libedit's own saving would overwrite.
 */
#pragma once

#include "common/error.h"

/* The latest lines, oldest first. A file that has grown long is cut down to them. */
GPtrArray *history_load(const char *home);

bool history_append(const char *home, const char *line, GError **error);
