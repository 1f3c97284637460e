#include "daemon/import/text/html_text.h"

#include "common/text.h"

#include <string.h>

enum { LONGEST_ENTITY = 10 };

/* The names of U+00C0 to U+00FF, in order. */
static const char *const letters[] = {
    "Agrave", "Aacute", "Acirc",  "Atilde", "Auml",   "Aring",  "AElig", "Ccedil",
    "Egrave", "Eacute", "Ecirc",  "Euml",   "Igrave", "Iacute", "Icirc", "Iuml",
    "ETH",    "Ntilde", "Ograve", "Oacute", "Ocirc",  "Otilde", "Ouml",  "times",
    "Oslash", "Ugrave", "Uacute", "Ucirc",  "Uuml",   "Yacute", "THORN", "szlig",
    "agrave", "aacute", "acirc",  "atilde", "auml",   "aring",  "aelig", "ccedil",
    "egrave", "eacute", "ecirc",  "euml",   "igrave", "iacute", "icirc", "iuml",
    "eth",    "ntilde", "ograve", "oacute", "ocirc",  "otilde", "ouml",  "divide",
    "oslash", "ugrave", "uacute", "ucirc",  "uuml",   "yacute", "thorn", "yuml",
};

static const struct {
    const char *name;
    gunichar mark;
} marks[] = {
    {"amp", '&'},    {"lt", '<'},     {"gt", '>'},     {"quot", '"'},    {"apos", '\''},
    {"nbsp", ' '},   {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ldquo", U'“'},  {"rdquo", U'”'},
    {"ndash", U'–'}, {"mdash", U'—'}, {"deg", U'°'},   {"hellip", U'…'},
};

/* 0 for a name that stands for no character. */
static gunichar entity(const char *name)
{
    bool hex = name[0] == '#' && g_ascii_tolower(name[1]) == 'x';
    guint64 number = 0;

    if (name[0] == '#' &&
        g_ascii_string_to_unsigned(name + 1 + hex, hex ? 16 : 10, 1, G_MAXINT32, &number, NULL))
        return g_unichar_validate((gunichar)number) ? (gunichar)number : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(letters); i++)
        if (strcmp(name, letters[i]) == 0)
            return 0xC0 + i;
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (strcmp(name, marks[i].name) == 0)
            return marks[i].mark;
    return 0;
}

char *html_unescape(const char *html)
{
    GString *text = g_string_new(NULL);

    for (const char *at = html; *at; at++) {
        const char *end = *at == '&' ? memchr(at, ';', strnlen(at, LONGEST_ENTITY + 2)) : NULL;
        g_autofree char *name = end ? g_strndup(at + 1, end - at - 1) : NULL;
        gunichar c = name ? entity(name) : 0;

        if (c) {
            g_string_append_unichar(text, c);
            at = end;
        } else {
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, FALSE);
}

/* Whether a tag, such as <p> but not <b>, stands between words. */
static bool parts_words(const char *tag)
{
    static const char *const within_words[] = {"a", "b", "em", "i", "span", "strong", "u"};
    const char *name = tag + strspn(tag, "</");
    size_t length = strcspn(name, " \t\n/>");

    for (size_t i = 0; i < G_N_ELEMENTS(within_words); i++)
        if (strlen(within_words[i]) == length &&
            g_ascii_strncasecmp(name, within_words[i], length) == 0)
            return false;
    return true;
}

static char *without_tags(const char *html)
{
    GString *text = g_string_new(NULL);
    const char *last_close = strrchr(html, '>');

    for (const char *at = html; *at; at++) {
        if (*at == '<' && last_close && at < last_close &&
            (g_ascii_isalpha(at[1]) || at[1] == '/' || at[1] == '!')) {
            if (parts_words(at))
                g_string_append_c(text, ' ');
            at += strcspn(at, ">");
        } else {
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, FALSE);
}

char *html_to_text(const char *html)
{
    g_autofree char *bare = without_tags(html);
    g_autofree char *text = html_unescape(bare);

    return text_excerpt(text, G_MAXINT);
}
