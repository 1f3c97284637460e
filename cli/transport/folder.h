/* Packing a folder of Markdown files to be sent; common/folder.h has the form. */
#pragma once

#include <glib.h>

/* Hidden files and links are passed over. `name` is for messages. NULL on failure. */
GString *folder_pack(const char *path, const char *name, GError **error);
