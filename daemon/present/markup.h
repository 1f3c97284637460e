/* Writing HTML and SVG. Only this and the Markdown writer append to either, so a user's text
 * always stays text. */
#pragma once

#include "common/json.h"

/* Appends `format`, which is markup, with every argument escaped. Quote attributes with ".
 * GLib, which does the escaping, takes no * for a width or a precision. */
void markup(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends text as paragraphs, which its empty lines part. */
void markup_paragraphs(GString *out, const char *text);

/* A name that becomes a link wherever a text has it. */
typedef struct {
    const char *name; /* NULL ends a list */
    const char *address;
} NameLink;

/* Appends a text, with each of those names in it as a link. Of two that begin at one place, it
 * takes the longer. */
void markup_linked(GString *out, const char *text, const NameLink *links);

/* Appends a block of a view (docs/protocol.md) as HTML, with those names as links. */
void markup_block(GString *out, const json_t *block, const NameLink *links);
