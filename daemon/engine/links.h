/*
 * What the [[links]] in a text stand for. A text is stored as it was typed, and never rewritten.
 * A link is resolved as it is read, from the journal's record of who had that name when the text
 * was written. So it outlasts a renaming, and finds a page that is only written later.
 *
 * A link may hide a secret name behind other words. So a text that can hold links reaches a reader
 * only through this module, where a link to what they may not see is the same as one to nothing.
 */
#pragma once

#include "daemon/engine/values.h"

/* A text, and the event that wrote it. */
typedef struct {
    const char *text; /* or NULL */
    int64_t written;  /* 0 if it holds no links */
} Prose;

/* The value that its kind names as `prose_key`. */
Prose prose_of(Call *call, Id record);

/* The reason that reason_visible() gives the words of. */
Prose prose_of_reason(Call *call, const Entry *entry, const Event *event);

/* That reason for a program; see prose_source(). */
const char *reason_source(Call *call, const Entry *entry, const Event *event);

/* A stretch of a text: plain Markdown, or the words of one link. */
typedef struct {
    const char *words; /* NULL ends a list */
    bool is_link;
    Id target; /* 0 unless it is a link to something that exists, and that the viewer sees */
} Span;

/* The whole text in order, with its links resolved for the viewer. The call keeps it. */
const Span *prose_spans(Call *call, Prose prose);

/* The text with each link as its words; NULL if there is no text. */
const char *prose_words(Call *call, Prose prose);

/* The same without its Markdown, for a sentence or a cell. */
const char *prose_plain(Call *call, Prose prose);

/* The text for a program: as it was typed for the game master. A player gets only the links that
 * lead somewhere for them, and words in place of the rest. */
const char *prose_source(Call *call, Prose prose);

/* The start of a record's prose on one line, for a sentence. */
const char *prose_excerpt(Call *call, Id record, int chars);

/* ---- What links to a record ---- */

/* The newest `most` events that wrote a link to it which the viewer can read, for an EventFilter's
 * `as_if_mentioned`. */
GArray *links_events_to(Call *call, Id record, guint most);

/* The visible records whose present texts link to it, most lately written first; up to `most`. */
const Id *links_sources_of(Call *call, Id record, guint most);

/* As an entry ends, tells the game master of links that lead nowhere, or to a secret. */
void links_warn(Call *call);
