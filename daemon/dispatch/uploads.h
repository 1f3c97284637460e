/* A user's files, which the client sends inline or in pieces beforehand. */
#pragma once

#include "daemon/dispatch/request.h"

#include <stdio.h>

/* A file argument's name, for messages. */
const char *file_name(Call *call, const char *param);

/* Its first few bytes, by which to tell its format, and a NUL. Kept by the call, and never NULL. */
const char *file_beginning(Call *call, const char *param);

/* The next two refuse a file of more than `most` bytes, as soon as its size is known, and one that
 * has not all come. They then give NULL. */

/* Opens it at its start, for the caller to close. */
FILE *file_open(Call *call, const char *param, int64_t most, int64_t *size);

/* Its bytes and a NUL, kept by the call. */
const char *file_read(Call *call, const char *param, size_t most, size_t *length);

/* A digest of the content, if a parameter's value names an upload; else NULL. */
const char *upload_digest(Call *call, const json_t *value);
