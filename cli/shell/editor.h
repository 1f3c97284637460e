/*
 * Line editing, by libedit. The library is loaded only here and only when it is needed: linked, it
 * and its three libraries would add to the start of every other command.
 */
#pragma once

#include "common/error.h"

typedef struct Editor Editor;

/* What Tab does to the text before the cursor. */
typedef struct {
    size_t start;      /* the byte from which that text is replaced */
    char *replacement; /* or NULL to leave it */
    bool printed;      /* something was printed below the line, which must be drawn again */
} Edit;

typedef Edit Completer(void *data, const char *before_cursor);

/* Edits on standard input and output, which must be a terminal. Fails if libedit is missing. */
Editor *editor_new(Completer *complete, void *data, GError **error);

void editor_free(Editor *editor);

/* Adds a line for the arrow keys and Ctrl-R to find. */
void editor_remember(Editor *editor, const char *line);

/* A line without its end, or NULL at the end of input. Ctrl-C sets *cancelled, and gives "". */
char *editor_read(Editor *editor, const char *prompt, bool *cancelled);
