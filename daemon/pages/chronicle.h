/* The campaign as static web pages, or as a Markdown vault (docs/chronicle.md). */
#pragma once

#include "daemon/engine/call.h"

typedef enum { CHRONICLE_WEB, CHRONICLE_VAULT } ChronicleForm;

/* Puts the next `files` and `cursor` in the result (docs/protocol.md). The pages show what `viewer`
 * may see. */
void chronicle_write(Call *call, Viewer viewer, ChronicleForm form);
