#include "daemon/present/markup.h"

#include "common/text.h"

/* A longer value gets a row of its own among the fields. */
enum { SHORT_FIELD_BYTES = 28 };

void markup(GString *out, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, args);
    va_end(args);
    g_string_append(out, text);
}

void markup_paragraphs(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    bool open = false;

    for (char **line = lines; *line; line++) {
        bool empty = !*g_strstrip(*line);

        if (!empty)
            markup(out, open ? "<br>%s" : "<p>%s", *line);
        else if (open)
            markup(out, "</p>\n");
        open = !empty;
    }
    if (open)
        markup(out, "</p>\n");
}

/* Where words are not parted by spaces, a name's neighbours may well be letters. */
static bool is_within_word(const char *at)
{
    return at && g_unichar_isalnum(g_utf8_get_char(at)) && !g_unichar_iswide(g_utf8_get_char(at));
}

static const NameLink *name_at(const char *text, const char *at, const NameLink *links)
{
    const NameLink *found = NULL;

    if (is_within_word(g_utf8_find_prev_char(text, at)))
        return NULL;
    for (; links->name; links++) {
        size_t length = *links->name == *at ? strlen(links->name) : 0;

        if (length > (found ? strlen(found->name) : 0) && strncmp(at, links->name, length) == 0 &&
            !is_within_word(at + length))
            found = links;
    }
    return found;
}

void markup_linked(GString *out, const char *text, const NameLink *links)
{
    const char *written = text;

    for (const char *at = text; *at && links->name;) {
        const NameLink *link = name_at(text, at, links);

        if (!link) {
            at = g_utf8_next_char(at);
            continue;
        }
        g_autofree char *before = g_strndup(written, (gsize)(at - written));

        markup(out, "%s<a href=\"%s\">%s</a>", before, link->address, link->name);
        at += strlen(link->name);
        written = at;
    }
    markup(out, "%s", written);
}

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static void write_row(GString *out, const json_t *cells, const NameLink *links)
{
    size_t i;
    json_t *cell;

    markup(out, "<tr>");
    json_array_foreach (cells, i, cell) {
        if (json_is_integer(cell)) {
            markup(out, "<td class=\"number\">%s", text_number(json_integer_value(cell)).text);
        } else {
            markup(out, "<td>");
            markup_linked(out, text_of(cell), links);
        }
        markup(out, "</td>");
    }
    markup(out, "</tr>\n");
}

static void write_table(GString *out, const json_t *table, const NameLink *links)
{
    const json_t *columns = json_object_get(table, "columns");
    size_t i;
    json_t *item;

    markup(out, "<table>\n");
    if (*text_of(json_array_get(columns, 0))) {
        markup(out, "<tr>");
        json_array_foreach (columns, i, item)
            markup(out, "<th>%s</th>", text_of(item));
        markup(out, "</tr>\n");
    }
    json_array_foreach (json_object_get(table, "rows"), i, item)
        write_row(out, item, links);
    markup(out, "</table>\n");
}

static void write_fields(GString *out, const json_t *block)
{
    size_t i;
    json_t *field;

    markup(out, "<dl class=\"fields\">\n");
    json_array_foreach (json_object_get(block, "fields"), i, field) {
        const char *label = text_of(json_array_get(field, 0));
        const char *value = text_of(json_array_get(field, 1));

        markup(out, "<div class=\"%s\"><dt>%s</dt><dd>%s</dd></div>\n",
               strlen(label) + strlen(value) > SHORT_FIELD_BYTES ? "long" : "short", label, value);
    }
    markup(out, "</dl>\n");
}

static void write_line(GString *out, const char *style, const char *text, const NameLink *links)
{
    markup(out, "<p class=\"%s\">", style ? style : "line");
    markup_linked(out, text, links);
    markup(out, "</p>\n");
}

void markup_block(GString *out, const json_t *block, const NameLink *links)
{
    const char *type = text_of(json_object_get(block, "type"));
    const char *text = text_of(json_object_get(block, "text"));
    const char *style = json_get_text(block, "style");

    if (g_str_equal(type, "title"))
        markup(out, "<h1>%s</h1>\n", text);
    else if (g_str_equal(type, "heading"))
        markup(out, "<h2>%s</h2>\n", text);
    else if (g_str_equal(type, "table"))
        write_table(out, block, links);
    else if (g_str_equal(type, "fields"))
        write_fields(out, block);
    else
        write_line(out, style, text, links);
}
