#include "common/words.h"

#include "common/text.h"

#include <string.h>

/* A token that no text yields. It stands between two runs of unspaced characters, so that the end
 * of one and the start of the next are not found as one word. */
#define GAP "·"

enum { ARABIC_TATWEEL = 0x640 };

typedef enum {
    SEPARATOR,
    LETTER,   /* or a digit; a run of them is one token */
    UNSPACED, /* a character of a script whose words have no spaces around them */
    SYMBOL,   /* a token by itself */
    MARK,     /* part of whatever it follows */
} Role;

typedef struct {
    const char *start;
    const char *end;
    Role role;
    bool follows_unspaced; /* it is UNSPACED, and so is the token before it */
    bool touches;          /* nothing lies between it and the token before it */
} Token;

/* ---- Cutting ---- */

/* Korean has spaces, but its particles are written onto the word that they follow. */
static bool is_unspaced(gunichar letter)
{
    switch (g_unichar_get_script(letter)) {
    case G_UNICODE_SCRIPT_BALINESE:
    case G_UNICODE_SCRIPT_BOPOMOFO:
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HANGUL:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_JAVANESE:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_YI:
        return true;
    default:
        /* Thai, Lao, Khmer, Burmese and their kin; and the long vowel ー, which has no script. */
        return g_unichar_break_type(letter) == G_UNICODE_BREAK_COMPLEX_CONTEXT ||
               g_unichar_break_type(letter) == G_UNICODE_BREAK_CONDITIONAL_JAPANESE_STARTER;
    }
}

/* Letters that only complete a syllable: in decomposed Korean, and in half-width Japanese. */
static bool completes_syllable(gunichar c)
{
    GUnicodeBreakType type = g_unichar_break_type(c);

    return type == G_UNICODE_BREAK_HANGUL_V_JAMO || type == G_UNICODE_BREAK_HANGUL_T_JAMO ||
           c == U'ﾞ' || c == U'ﾟ';
}

static Role role_of(gunichar c)
{
    if (c < 0x80)
        return g_ascii_isalnum(c) ? LETTER : SEPARATOR;
    if (g_unichar_ismark(c) || completes_syllable(c) || c == ARABIC_TATWEEL)
        return MARK;
    switch (g_unichar_type(c)) {
    case G_UNICODE_FORMAT:
        return MARK;
    case G_UNICODE_OTHER_SYMBOL:
    case G_UNICODE_OTHER_NUMBER:
    case G_UNICODE_PRIVATE_USE:
    case G_UNICODE_UNASSIGNED: /* most often an emoji that is newer than GLib */
        return SYMBOL;
    default:
        if (!g_unichar_isalnum(c))
            return SEPARATOR;
        return is_unspaced(c) ? UNSPACED : LETTER;
    }
}

/* A zero-width space parts two words, though it only hints at a line break in unspaced text. */
static bool continues(const Token *token, gunichar c)
{
    Role role = role_of(c);

    if (token->role == LETTER)
        return role == LETTER ||
               (role == MARK && g_unichar_break_type(c) != G_UNICODE_BREAK_ZERO_WIDTH_SPACE);
    return role == MARK;
}

/* Moves to the next token, if there is one. Begin with (Token){.end = text}. */
static bool next_token(Token *token)
{
    const char *at = token->end;
    Role role = SEPARATOR;

    while (*at && ((role = role_of(g_utf8_get_char(at))) == SEPARATOR || role == MARK))
        at = g_utf8_next_char(at);
    if (!*at)
        return false;
    token->follows_unspaced = role == UNSPACED && token->role == UNSPACED;
    token->touches = at == token->end;
    token->role = role;
    token->start = at;
    do
        at = g_utf8_next_char(at);
    while (*at && continues(token, g_utf8_get_char(at)));
    token->end = at;
    return true;
}

/* ---- Folding ---- */

/* Whether people write the same word both with this character and without it. */
static bool is_optional(gunichar c)
{
    if (!g_unichar_ismark(c))
        return c == ARABIC_TATWEEL;
    switch (g_unichar_get_script(c)) {
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_SYRIAC:
        return true;
    case G_UNICODE_SCRIPT_INHERITED:
        /* Accents, most Arabic vowels and emoji selectors; but not the marks that voice kana. */
        return c != 0x3099 && c != 0x309A;
    default:
        return false;
    }
}

/* Keyboards for Arabic and for Persian give different characters for the same letter. */
static gunichar common_form(gunichar c)
{
    switch (c) {
    case 0x671: /* alef wasla */
        return 0x627;
    case 0x6A9: /* keheh */
        return 0x643;
    case 0x6CC: /* Farsi yeh */
        return 0x64A;
    default:
        return c;
    }
}

static void append_folded(GString *tokens, const Token *token)
{
    const char *rest = token->start;

    /* Every event of an import passes through here, and most tokens are ASCII to their end. */
    while (rest < token->end && g_ascii_isalnum(*rest))
        g_string_append_c(tokens, g_ascii_tolower(*rest++));
    if (rest == token->end)
        return;
    g_autofree char *typed = g_strndup(rest, token->end - rest);
    g_autofree char *folded = text_fold(typed);

    /* Folding may bring out punctuation, as it makes "(1)" of ⑴. */
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);

        if (c < 0x80 ? g_ascii_isalnum(c) : !is_optional(c))
            g_string_append_unichar(tokens, common_form(c));
    }
}

/* Appends the token as an index holds it, after a space. */
static void append_indexed(GString *tokens, const Token *token)
{
    g_string_append(tokens, token->follows_unspaced && !token->touches ? " " GAP " " : " ");
    append_folded(tokens, token);
}

char *words_for_index(const char *text)
{
    GString *tokens = g_string_sized_new(strlen(text) + 1);

    for (Token token = {.end = text}; next_token(&token);)
        append_indexed(tokens, &token);
    return g_string_free(tokens, false);
}

GStrv words_for_query(const char *text)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (Token token = {.end = text}; next_token(&token);) {
        if (lines->len > 0)
            g_string_append_c(lines, token.follows_unspaced && token.touches ? ' ' : '\n');
        append_folded(lines, &token);
    }
    return g_strsplit(lines->str, "\n", -1);
}

bool words_exceed(const char *text, size_t most)
{
    size_t count = 0;

    for (Token token = {.end = text}; count <= most && next_token(&token);)
        count++;
    return count > most;
}

const char *words_find(const char *text, const char *word)
{
    g_autofree char *all = words_for_index(text);
    g_autofree char *wanted = g_strconcat(" ", word, NULL);
    const char *found = strstr(all, wanted);
    g_autoptr(GString) passed = g_string_new(NULL);

    /* Folding changes lengths, so the place in the text is found by folding as far again. */
    for (Token token = {.end = text}; found && next_token(&token);) {
        append_indexed(passed, &token);
        if (passed->len > (size_t)(found - all))
            return token.start;
    }
    return NULL;
}
