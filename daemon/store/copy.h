/* Copying a campaign's file while it is in use. */
#pragma once

#include "daemon/store/store.h"

/* Told how many pages are done. False cancels the copy. */
typedef bool CopyPulse(void *data, int64_t done, int64_t total);

/* Opens a file by a connection of its own, which goes on seeing what has been committed by now,
 * whatever is written later. */
Store *store_pin(const char *path, GError **error);

/* Copies what a pinned store sees to the free path `to`, as one synced file without a log. After a
 * failure the caller removes what is at `to`. */
bool store_copy(Store *source, const char *to, CopyPulse *pulse, void *data, GError **error);
