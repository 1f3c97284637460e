/* The text of a random table's row: words, with {FORMULA} and [[TABLE]] or [[TABLE|words]] in them.
 */
#pragma once

#include "daemon/engine/call.h"

typedef struct {
    enum { PIECE_WORDS, PIECE_FORMULA, PIECE_TABLE } type;
    const char *inside; /* the formula, or the table's name */
    const char *words;  /* what stands where it is not rolled */
} Piece;

/* Reads the piece that *text begins with, and moves past it. */
Piece piece_next(Call *call, const char **text);

/* Whether it is in braces, and what they hold can be read as a formula. */
bool piece_is_formula(Piece piece);
