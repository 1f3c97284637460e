/* Taking entries back and restoring them. Each is a new entry, and runs no rule but derivation. */
#pragma once

#include "daemon/engine/records.h"

/* Undoes an entry. For an undo that restores what it undid, and for a redo undoes that again. */
void undo_entry(Call *call, int64_t id);

/* Puts the books back as they stood after an entry. */
void undo_to(Call *call, int64_t id);

/* The world's value that counts the corrections of an entry. While there is one, it stays. */
const char *corrections_key(Call *call, int64_t id);
