/*
 * What `search` takes for a word. The index and the query both come from here, so that they cannot
 * disagree. All text is valid UTF-8.
 *
 * Text is cut into tokens: a run of letters and digits, or one symbol such as an emoji. Scripts
 * that do not put a space around each word (Chinese, Japanese, Korean, Thai and the like) have a
 * token for each character, and a word there is a run of tokens in order. Tokens are folded: case,
 * accents and the optional vowel points of Arabic and Hebrew go, and the vowel signs of other
 * scripts stay.
 *
 * Stored indexes hold these tokens, so a change here needs a migration that builds them again.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The text's tokens, parted by spaces, as an index should hold them. Apart from those spaces, the
 * only ASCII in it is lower-case letters and digits. */
char *words_for_index(const char *text);

/* The words to look for. Each is one or more tokens, parted by spaces, that must occur in order. */
GStrv words_for_query(const char *text);

/* Whether the text has more tokens than that. It reads no further than it must. */
bool words_exceed(const char *text, size_t most);

/* Where a word from words_for_query() first occurs in the text, with any ending; or NULL. */
const char *words_find(const char *text, const char *word);
