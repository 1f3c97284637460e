#include "cli/render/layout.h"

#include "common/text.h"

/* The columns of the character at *at, which it steps over. */
static int take_character(const char **at)
{
    const char *start = *at;

    if (g_ascii_isprint(*start)) {
        ++*at;
        return 1;
    }

    bool valid = g_unichar_validate(g_utf8_get_char_validated(start, -1));

    *at = valid ? g_utf8_next_char(start) : start + 1;

    g_autofree char *character = g_strndup(start, (gsize)(*at - start));
    g_autofree char *shown = text_escape(character);
    int width = 0;

    for (const char *part = shown; *part; part = g_utf8_next_char(part)) {
        gunichar c = g_utf8_get_char(part);

        if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

int layout_width(const char *text)
{
    int widest = 0;
    int width = 0;

    while (*text) {
        if (*text == '\n') {
            text++;
            width = 0;
        } else {
            width += take_character(&text);
            widest = MAX(widest, width);
        }
    }
    return widest;
}

/* Where the first line of `text` ends. It holds at least one character, with its accents. */
static const char *line_end(const char *text, int width)
{
    const char *word_end = NULL;
    const char *at = text;
    int used = 0;

    if (width <= 0)
        return strchrnul(text, '\n');
    while (*at && *at != '\n') {
        const char *before = at;
        int columns = take_character(&at);

        if (*before == ' ' && before > text && before[-1] != ' ')
            word_end = before;
        if (columns > 0 && used > 0 && used + columns > width)
            return word_end ? word_end : before;
        used += columns;
    }
    return at;
}

GPtrArray *layout_wrap(const char *text, int width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

    for (;;) {
        const char *end = line_end(text, width);

        g_ptr_array_add(lines, g_strndup(text, (gsize)(end - text)));
        text = end + strspn(end, " ");
        if (!*text)
            return lines;
        text += *text == '\n';
    }
}

char *layout_decimal(double number)
{
    g_autofree char *digits = g_strdup_printf("%.3f", ABS(number));
    char *fraction = strchrnul(digits, '.');
    int64_t whole = g_ascii_strtoll(digits, NULL, 10);

    for (char *end = strchr(fraction, '\0'); end > fraction && strchr(".0", end[-1]);)
        *--end = '\0';
    return g_strconcat(number < 0 && (whole || *fraction) ? "-" : "", text_number(whole).text,
                       fraction, NULL);
}

char *layout_value(const json_t *value)
{
    if (json_is_integer(value))
        return g_strdup(text_number(json_integer_value(value)).text);
    if (json_is_real(value))
        return layout_decimal(json_real_value(value));
    if (json_is_boolean(value))
        return g_strdup(json_is_true(value) ? "yes" : "no");
    return g_strdup(json_is_string(value) ? json_string_value(value) : "");
}
