/*
 * People's texts, read as CommonMark with tables, task lists and strikethrough by cmark-gfm. What
 * is read is made harmless once, so every way of writing it out is safe: raw HTML becomes text, a
 * link keeps its address only if that is http, https or mailto, and a picture becomes a link, so
 * that reading a page fetches nothing. A line break in a paragraph stays one.
 */
#pragma once

#include "common/json.h"

typedef struct cmark_node Markdown;

/* A stretch of a text: Markdown, or the words of a [[link]], which are taken as they are. */
typedef struct {
    const char *text;
    bool is_link;
    const char *address; /* where a link leads, which is trusted; NULL leaves plain words */
} MarkdownPiece;

Markdown *markdown_read_pieces(const MarkdownPiece *pieces, size_t count);

/* Reads a text without [[links]], which may be NULL. */
Markdown *markdown_read(const char *text);

void markdown_free(Markdown *markdown);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Markdown, markdown_free)

/* Appends it as HTML. Its headings are moved down to begin at <h3>, below those of a page. */
void markdown_write_html(Markdown *markdown, GString *out);

/* As Markdown for a chat, in which no @ calls anybody. It ends with a line break. */
char *markdown_for_chat(Markdown *markdown);

/* ---- lines.c ---- */

/* As blocks of a view (docs/protocol.md), set in by `indent` columns. */
json_t *markdown_to_blocks(Markdown *markdown, int indent);

/* Its words without markup, with a line for each paragraph, item and row. */
char *markdown_plain(Markdown *markdown);
