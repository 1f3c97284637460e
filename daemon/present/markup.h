/* Writing HTML and SVG. Nothing else appends to either, so a user's text always stays text. */
#pragma once

#include "common/json.h"

/* Appends `format`, which is markup, with every argument escaped. Quote attributes with ".
 * GLib, which does the escaping, takes no * for a width or a precision. */
void markup(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends text as paragraphs, which its empty lines part. */
void markup_paragraphs(GString *out, const char *text);

/* Appends a block of a view (docs/protocol.md) as HTML. */
void markup_block(GString *out, const json_t *block);
