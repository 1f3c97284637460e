/* A user's file on its way to the daemon, which opens no path that a client names. */
#pragma once

#include "cli/transport/connection.h"
#include <stdio.h>

typedef struct {
    json_t *param; /* the protocol's `file` value, complete once upload_send() has succeeded */
    FILE *file;    /* always seekable, so that it can be sent again */
    int64_t size;
} Upload;

/* Opens `path`, relative to `folder` unless that is NULL. "-" is standard input. */
Upload *upload_open(const char *folder, const char *path, GError **error);

void upload_free(void *upload);

/* Puts a small text into `param`, and uploads any other file in pieces. */
bool upload_send(Upload *upload, Connection *connection, GError **error);
