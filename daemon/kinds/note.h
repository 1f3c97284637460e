/* Notes, lore, and the beats of arcs. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_NOTE "note"
#define KEY_NOTE_KIND "note_kind" /* note, lore, or an arc's kind of beat */
#define KEY_AUTHOR "author"
#define KEY_SESSION "session" /* the number of the game session in which it was written */

extern const Kind kind_note;

/* Makes one for the caller to tell. `kind` is "note", "lore" or a beat; `about` may be 0. */
Id note_create(Call *call, const char *kind, const char *text, Id about);

/* Makes a new note about one more record, and secret if that is. */
void note_file_under(Call *call, Id note, Id subject);

/* What it is about. */
const Id *note_subjects(Call *call, Id note);

/* Whether an event is the writing of a note. */
bool event_writes_note(const Event *event);

/* The note that it wrote, if that is still there; else 0. */
Id event_note(Call *call, const Event *event);

/* Its start, on one line. */
const char *note_excerpt(Call *call, Id note);

/* The visible notes about a record, oldest first. */
const Id *notes_about(Call *call, Id record);

/* Up to `most` of them, newest first. */
const Id *notes_latest_about(Call *call, Id record, guint most);
