/* The files of the live site that are no pages: its style sheet, script, icon and manifest. */
#pragma once

#include "daemon/engine/call.h"

#define STYLE_ASSET "style.css"
#define SCRIPT_ASSET "live.js"
#define ICON_ASSET "icon.svg"
#define MANIFEST_ASSET "manifest.webmanifest"

/* Appends the one at that path, and gives its media type; NULL if there is none. */
const char *asset_write(Call *call, const char *path, GString *out);
