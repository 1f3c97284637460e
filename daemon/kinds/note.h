/* Notes, lore, and the beats of arcs. */
#pragma once

#include "daemon/engine/records.h"

/* Makes one for the caller to tell. `kind` is "note", "lore" or a beat; `about` may be 0. */
Id note_create(Call *call, const char *kind, const char *text, Id about);

/* Its start, on one line. */
const char *note_excerpt(Call *call, Id note);

/* The visible notes about a record, oldest first. */
const Id *notes_about(Call *call, Id record);

json_t *note_to_json(Call *call, Id note);
