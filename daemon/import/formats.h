/* The way into daemon/import: telling a file's format from its content, and handing it to its
 * reader. */
#pragma once

#include "daemon/import/import.h"

/* The limit on the size of a file that begins with that text. */
size_t import_most_bytes(const char *beginning);

/* Takes a file whole, or fails the call with its faults. docs/importing.md describes the result. */
void import_file(Call *call, const ImportFile *file);
