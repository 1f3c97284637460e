/* A user's file on its way to the daemon, which opens no path that a client names. */
#pragma once

#include "cli/transport/connection.h"
#include <stdio.h>

typedef struct {
    json_t *param; /* the protocol's `file` value, complete once upload_begin() has succeeded */
    FILE *file;    /* always seekable, so that it can be sent again */
    int64_t size;
} Upload;

/* Opens `path`, relative to `folder` unless that is NULL. "-" is standard input. With
 * `packs`, it may name a folder. */
Upload *upload_open(const char *folder, const char *path, bool packs, GError **error);

void upload_free(void *upload);

bool upload_is_large(const Upload *upload);

/* Puts a small text into `param`, and uploads any other file in pieces. Of a large one it sends
 * only the size and the first piece. */
bool upload_begin(Upload *upload, Connection *connection, GError **error);

/* Sends what is left. */
bool upload_finish(Upload *upload, Connection *connection, GError **error);
