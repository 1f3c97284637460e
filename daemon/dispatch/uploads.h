/* A user's files, which the client sends inline or in pieces beforehand. */
#pragma once

#include "daemon/dispatch/request.h"

#include <stdio.h>

/* A file argument's name, for messages. */
const char *file_name(Call *call, const char *param);

/* Opens a file argument at its start, for the caller to close. NULL after refusing. */
FILE *file_open(Call *call, const char *param, int64_t *size);

/* Its bytes and a NUL, kept by the call. NULL after refusing one of more than `most` bytes. */
const char *file_read(Call *call, const char *param, size_t most, size_t *length);

/* A digest of the content, if a parameter's value names an upload; else NULL. */
const char *upload_digest(Call *call, const json_t *value);
