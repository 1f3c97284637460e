/* Our own export: a whole campaign as JSON Lines. docs/backups.md describes the lines. */
#pragma once

#include "daemon/engine/call.h"

#include <stdio.h>

enum { EXPORT_VERSION = 1 };

#define EXPORT_CHECKSUM_START UINT64_C(0xcbf29ce484222325)

/* The names of a change's `how`, in the order of ChangeHow, ending with NULL. */
extern const char *const export_hows[];

/* Goes on with a 64-bit FNV-1a. Line ends do not count, since mail and git change them. */
uint64_t export_checksum(uint64_t sum, const char *bytes, size_t length);

/* Appends the page that the request's cursor asks for, and puts the next cursor in the result. */
void export_page(Call *call, GString *page);

/* Fills the call's empty store from an export, or fails with ERROR_FILE. It checks the lines, but
 * not that their changes add up. */
void export_read(Call *call, const char *name, FILE *stream, int64_t size);
