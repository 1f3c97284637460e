#include "cli/parse/split.h"

#include <string.h>

#define LONG_DASHES "–—−"

typedef struct {
    const char *opening; /* any one of these characters */
    const char *closing;
    bool
        in_prose; /* its marks are also punctuation, so it opens and closes only at a word's ends */
} Quote;

static const Quote quotes[] = {
    {"\"", "\"", false},
    {"'", "'", true},
    {"“„”«»", "”“\"»«", true},
    {"‘‚", "’‘'", true},
};

typedef struct {
    const char *at;
    GPtrArray *words;
    const char *word_start; /* of the last word, or NULL if a space has followed it */
    bool quote_is_open;
    char *shell_sign; /* the first pipe or the like that was met, or NULL */
} Splitter;

static bool is_among(const char *at, const char *characters)
{
    return *at && g_utf8_strchr(characters, -1, g_utf8_get_char(at));
}

/* Zero-width spaces and BOMs count too: they come of pasting, and of joining files. */
static bool is_space(const char *at)
{
    return g_unichar_isspace(g_utf8_get_char(at)) || is_among(at, "\u200B\uFEFF");
}

static bool ends_word(const char *at)
{
    return !*at || is_space(at);
}

static const char *skip_spaces(const char *at)
{
    while (is_space(at))
        at = g_utf8_next_char(at);
    return at;
}

static void take_character(Splitter *splitter, GString *word)
{
    g_string_append_unichar(word, g_utf8_get_char(splitter->at));
    splitter->at = g_utf8_next_char(splitter->at);
}

/* ---- Words ---- */

/* A shell writes an apostrophe within single quotes as '\'', so a backslash may follow the end. */
static bool closes(const Quote *quote, const char *at)
{
    return is_among(at, quote->closing) &&
           (!quote->in_prose || ends_word(g_utf8_next_char(at)) || g_str_has_prefix(at, "'\\"));
}

static void read_quoted(Splitter *splitter, const Quote *quote, GString *word)
{
    int inner = 0; /* curly quotes that are open within this one */

    splitter->at = g_utf8_next_char(splitter->at);
    while (*splitter->at) {
        const char *at = splitter->at;

        if (inner == 0 && closes(quote, at)) {
            splitter->at = g_utf8_next_char(at);
            return;
        }
        if (!quote->in_prose && at[0] == '\\' && is_among(at + 1, "\"\\$`"))
            splitter->at++;
        else if (is_among(at, quote->opening) && is_among(at, "“„«") && word->len > 0 &&
                 word->str[word->len - 1] == ' ')
            inner++;
        else if (inner > 0 && is_among(at, quote->closing))
            inner--;
        take_character(splitter, word);
    }
    splitter->quote_is_open = true;
}

static const Quote *quote_opening(const Splitter *splitter)
{
    const char *at = splitter->at;
    bool at_start = at == splitter->word_start || at[-1] == '=' || at[-1] == '@' || at[-1] == '\'';

    for (const Quote *quote = quotes; quote < quotes + G_N_ELEMENTS(quotes); quote++)
        if (is_among(at, quote->opening) && (at_start || !quote->in_prose))
            return quote;
    return NULL;
}

static void read_word_start(Splitter *splitter, GString *word)
{
    const char *next = g_utf8_next_char(splitter->at);

    if (g_str_has_prefix(splitter->at, "~/")) {
        g_autofree char *home = g_utf8_make_valid(g_get_home_dir(), -1);

        g_string_append(word, home);
        splitter->at = next;
    } else if (is_among(splitter->at, LONG_DASHES) && g_ascii_isalnum(*next)) {
        g_string_append(word, g_ascii_isalpha(next[0]) && g_ascii_isalpha(next[1]) ? "--" : "-");
        splitter->at = next;
    }
}

static void note_operator(Splitter *splitter)
{
    static const char *const operators[] = {"|", "||", "&", "&&", ";", "<", ">", ">>", NULL};
    g_autofree char *typed =
        g_strndup(splitter->word_start, (gsize)(splitter->at - splitter->word_start));

    if (!splitter->shell_sign && g_strv_contains(operators, typed))
        splitter->shell_sign = g_steal_pointer(&typed);
}

static void read_word(Splitter *splitter)
{
    GString *word = g_string_new(NULL);

    splitter->word_start = splitter->at;
    read_word_start(splitter, word);
    while (!ends_word(splitter->at)) {
        const Quote *quote = quote_opening(splitter);

        if (quote) {
            read_quoted(splitter, quote, word);
            continue;
        }
        if (splitter->at[0] == '\\' && splitter->at[1])
            splitter->at++;
        take_character(splitter, word);
    }
    note_operator(splitter);
    g_ptr_array_add(splitter->words, g_string_free(word, false));
}

/* After a command, "#3" is more likely meant as a word, and must not vanish unnoticed. */
static bool at_comment(const Splitter *splitter)
{
    return *splitter->at == '#' && (splitter->words->len == 0 || ends_word(splitter->at + 1));
}

static Splitter split(const char *line)
{
    Splitter splitter = {.at = skip_spaces(line),
                         .words = g_ptr_array_new_null_terminated(8, g_free, true)};

    while (*splitter.at && !at_comment(&splitter)) {
        read_word(&splitter);
        if (*splitter.at)
            splitter.word_start = NULL;
        splitter.at = skip_spaces(splitter.at);
    }
    return splitter;
}

/* A word processor begins each line with a capital, and people write XP so. No command's name has
 * one. */
static void lower_command(GPtrArray *words)
{
    char *first = words->len > 0 ? words->pdata[0] : NULL;

    for (char *at = first; at && g_ascii_isalpha(*at); at++)
        *at = g_ascii_tolower(*at);
}

static GStrv take_words(Splitter *splitter)
{
    GPtrArray *words = splitter->words;

    lower_command(words);
    if (words->len > 1 && g_str_equal(words->pdata[0], "campaign")) {
        g_ptr_array_remove_index(words, 0);
        lower_command(words);
    }
    g_free(splitter->shell_sign);
    return (GStrv)g_ptr_array_free(words, false);
}

GStrv split_words(const char *line, GError **error)
{
    Splitter splitter = split(line);
    bool sound = !splitter.quote_is_open && !splitter.shell_sign;

    if (splitter.quote_is_open)
        fail(error, ERROR_USAGE,
             "a quote is not closed; close it, or end the line with \\ to go on in the next");
    else if (splitter.shell_sign)
        fail(error, ERROR_USAGE,
             "%s is for the system's shell; here a line is one command, so quote it or leave it "
             "out",
             splitter.shell_sign);

    g_auto(GStrv) words = take_words(&splitter);

    return sound ? g_steal_pointer(&words) : NULL;
}

GStrv split_unfinished(const char *line, size_t *last_start)
{
    Splitter splitter = split(line);

    *last_start = splitter.word_start ? (size_t)(splitter.word_start - line) : strlen(line);
    if (!splitter.word_start)
        g_ptr_array_add(splitter.words, g_strdup(""));
    return take_words(&splitter);
}

char *split_quote(const char *word, bool finished)
{
    bool plain = *word != '\0';

    for (const char *at = word; *at && plain; at = g_utf8_next_char(at))
        plain = g_unichar_isalnum(g_utf8_get_char(at)) || is_among(at, "%+,-./:=@_");
    if (plain)
        return g_strdup(word);

    GString *quoted = g_string_new(word);

    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "\"", "\\\"", 0);
    g_string_prepend_c(quoted, '"');
    if (finished)
        g_string_append_c(quoted, '"');
    return g_string_free(quoted, false);
}

/* ---- Lines ---- */

static bool is_comment(const char *line)
{
    return *skip_spaces(line) == '#';
}

bool split_goes_on(GString *line)
{
    size_t end = line->len;
    size_t backslashes = 0;

    while (end > 0 && g_ascii_isspace(line->str[end - 1]))
        end--;
    while (backslashes < end && line->str[end - 1 - backslashes] == '\\')
        backslashes++;
    if (backslashes % 2 == 0 || is_comment(line->str))
        return false;
    g_string_truncate(line, end - 1);
    return true;
}

static void typed_line_clear(void *line)
{
    g_free(((TypedLine *)line)->text);
}

GArray *split_lines(const char *text)
{
    /* A word processor ends a line within a paragraph with a vertical tab. */
    g_auto(GStrv) lines = g_strsplit_set(text, "\n\v", -1);
    GArray *typed = g_array_new(false, false, sizeof(TypedLine));

    g_array_set_clear_func(typed, typed_line_clear);
    for (guint i = 0; lines[i]; i++) {
        g_autoptr(GString) joined = g_string_new(lines[i]);
        TypedLine line = {.number = i + 1};

        while (split_goes_on(joined) && lines[i + 1])
            g_string_append(joined, lines[++i]);
        if (!*skip_spaces(joined->str) || is_comment(joined->str))
            continue;
        line.text = g_strdup(skip_spaces(joined->str));
        g_array_append_val(typed, line);
    }
    return typed;
}
