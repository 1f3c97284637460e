/* What --calendar takes: our own YAML, and the exports of other tools. Content tells them apart. */
#pragma once

#include "daemon/import/calendar/calendar_file.h"

/* Reads a file in an encoding from encoding_choose(). `name` is for messages. */
CalendarFile *calendar_file_read(const char *name, const char *encoding, const char *bytes,
                                 size_t length, GError **error);

/* Whether a document is another tool's calendar, be it one that we read or one that we only know.
 */
bool calendar_is_foreign(const Node *root);
