/*
 * Cutting typed text into commands and words, for `run` and `shell`. The quoting is a shell's, with
 * nothing expanded but a leading ~/, and it forgives what people and word processors do to it:
 *
 * - Curly quotes quote, and an apostrophe in a word (O'Brien, thieves') is only that.
 * - A long dash before a flag's name, or before a digit, is the hyphens that it replaced.
 * - A quote ends on its own line, so that one left open cannot swallow the next command.
 *
 * All text is valid UTF-8.
 */
#pragma once

#include "common/error.h"

typedef struct {
    guint number; /* of its first line, from 1 */
    char *text;
} TypedLine;

/* A text's lines, less the blank ones and the comments. One that ends in \ goes on in the next. */
GArray *split_lines(const char *text);

/* Whether the line ends in such a backslash, which is then taken off. */
bool split_goes_on(GString *line);

/* A line's words, up to any comment, and without a leading `campaign`. There may be none. Fails
 * with ERROR_USAGE for an open quote, or for a shell's pipe or redirection. */
GStrv split_words(const char *line, GError **error);

/* The same for a line that is still being typed. The last word is the one at its end, which may be
 * empty, and begins at the byte *last_start. */
GStrv split_unfinished(const char *line, size_t *last_start);

/* A word as it must be typed. Unless it is `finished`, its quote is left open for the rest. */
char *split_quote(const char *word, bool finished);
