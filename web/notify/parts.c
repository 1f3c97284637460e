#include "web/notify/parts.h"

/* Every line begins with our own mark, so nobody's text is where a heading, a list or a quotation
 * could begin. */
#define BULLET "• "
#define GOES_ON "… "

typedef struct {
    const TextStyle *style;
    GPtrArray *parts;
    GString *part; /* the one being filled */
    size_t size;   /* of that, as the service counts */
} Splitter;

static size_t size_of(const TextStyle *style, const char *text)
{
    size_t size = 0;

    if (style->counts_bytes)
        return strlen(text);
    for (; *text; text = g_utf8_next_char(text))
        size += g_utf8_get_char(text) > 0xFFFF ? 2 : 1;
    return size;
}

static void end_part(Splitter *splitter)
{
    if (splitter->size > 0)
        g_ptr_array_add(splitter->parts, g_strdup(splitter->part->str));
    g_string_truncate(splitter->part, 0);
    splitter->size = 0;
}

/* What a further line of the present part may take. */
static size_t room_left(const Splitter *splitter)
{
    size_t taken = splitter->size + (splitter->size > 0);

    if (splitter->style->limit == 0)
        return SIZE_MAX;
    return splitter->style->limit - MIN(taken, splitter->style->limit);
}

/* Escapes as much of a text as fits in `room`, and gives the rest. */
static const char *escape_what_fits(const TextStyle *style, GString *safe, const char *text,
                                    size_t room)
{
    const char *word = NULL; /* the last to begin in the latter half of the room */
    size_t word_length = 0;
    size_t size = 0;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        size_t length = safe->len;

        if (style->escape)
            style->escape(safe, at);
        else
            g_string_append_unichar(safe, g_utf8_get_char(at));
        size += size_of(style, safe->str + length);
        if (*at == ' ' && size > room / 2) {
            word = at + 1;
            word_length = length;
        }
        if (size > room) {
            g_string_truncate(safe, word ? word_length : length);
            return word ? word : at;
        }
    }
    return "";
}

/* The size of a whole line, or else something past the limit. */
static size_t line_size(const TextStyle *style, const char *marks, const char *text)
{
    g_autoptr(GString) line = g_string_new(marks);

    if (*escape_what_fits(style, line, text, style->limit))
        return style->limit + 1;
    return size_of(style, line->str);
}

/* A line that would fit a post of its own is never cut. A longer one fills what there is. */
static void make_room(Splitter *splitter, size_t size)
{
    size_t limit = splitter->style->limit;

    if (size > room_left(splitter) && (size <= limit || room_left(splitter) < limit / 2))
        end_part(splitter);
}

static void add_line(Splitter *splitter, const char *before, const char *text, const char *after)
{
    const TextStyle *style = splitter->style;
    g_autofree char *marks = g_strconcat(before, after, NULL);

    make_room(splitter, line_size(style, marks, text));
    do {
        g_autoptr(GString) line = g_string_new(before);
        size_t room = room_left(splitter) - size_of(style, before) - size_of(style, after);

        text = escape_what_fits(style, line, text, room);
        g_string_append_printf(splitter->part, "%s%s%s", splitter->size ? "\n" : "", line->str,
                               after);
        splitter->size += (splitter->size > 0) + size_of(style, line->str) + size_of(style, after);
        if (*text)
            end_part(splitter);
        before = *after ? before : GOES_ON;
    } while (*text);
}

GPtrArray *parts_of(const json_t *bulletin, const TextStyle *style)
{
    g_autoptr(GString) part = g_string_new(NULL);
    Splitter splitter = {style, g_ptr_array_new_with_free_func(g_free), part, 0};
    const char *strong = style->strong ? style->strong : "";
    size_t i;
    json_t *line;

    if (!style->title_apart)
        add_line(&splitter, strong, json_member_text(bulletin, "title"), strong);
    json_array_foreach (json_object_get(bulletin, "lines"), i, line) {
        if (json_get_text(line, "heading"))
            add_line(&splitter, strong, json_get_text(line, "heading"), strong);
        else
            add_line(&splitter, BULLET, json_member_text(line, "text"), "");
    }
    end_part(&splitter);
    if (splitter.parts->len == 0)
        g_ptr_array_add(splitter.parts, g_strdup(GOES_ON));
    return splitter.parts;
}
