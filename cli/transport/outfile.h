/*
 * A file that appears whole or not at all: it is written as a draft beside its place, and renamed.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    char *path;  /* NULL for a device or a pipe, which is written directly */
    char *draft; /* beside `path`, until it is committed */
} Outfile;

/* Refuses a path where writing would replace something: a regular file that is not empty. */
bool outfile_check_vacant(const char *path, GError **error);

/* A file that is replaced keeps its permissions, and a link to it stays a link. */
Outfile *outfile_open(const char *path, GError **error);

/* Syncs what was written, and puts it in place. */
bool outfile_commit(Outfile *file, GError **error);

/* Drops what was not committed. */
void outfile_free(Outfile *file);
