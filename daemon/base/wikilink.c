#include "daemon/base/wikilink.h"

#include <string.h>

/* This many backticks may fence code that has blank lines in it. */
enum { FENCE_TICKS = 3 };

static void link_clear(void *data)
{
    Wikilink *link = data;

    g_free(link->name);
    g_free(link->words);
}

bool wikilinks_possible(const char *text)
{
    return text && strstr(text, "[[");
}

static bool ends_paragraph(const char *at)
{
    return *at == '\n' && at[1 + strspn(at + 1, " \t\r")] == '\n';
}

/* The end of the code that some backticks open, or of the backticks if nothing closes them. */
static const char *skip_code(const char *opening)
{
    size_t ticks = strspn(opening, "`");

    for (const char *at = opening + ticks; *at && (ticks >= FENCE_TICKS || !ends_paragraph(at));) {
        size_t run = strspn(at, "`");

        if (run == ticks)
            return at + run;
        at += MAX(run, 1);
    }
    return opening + ticks;
}

/* Cuts "#Heading" off a name. "Room #4" is a name as a whole. */
static void drop_heading(char *name)
{
    for (char *mark = strchr(name, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark == name || mark[-1] != ' ') {
            *mark = '\0';
            return;
        }
    }
}

/* Reads the link that begins at "[[", and gives its end; NULL if it is none. */
static const char *read_link(const char *opening, Wikilink *link)
{
    const char *inside = opening + 2;
    size_t length = strcspn(inside, "[]\n");

    if (strncmp(inside + length, "]]", 2) != 0)
        return NULL;
    g_autofree char *name = g_strndup(inside, length);
    char *bar = strchr(name, '|');
    const char *words = bar ? g_strstrip(bar + 1) : "";

    if (bar)
        *(bar > name && bar[-1] == '\\' ? bar - 1 : bar) = '\0';
    drop_heading(g_strstrip(name));
    if (!*name)
        return NULL;
    link->words = g_strdup(*words ? words : name);
    link->name = g_steal_pointer(&name);
    return inside + length + 2;
}

GArray *wikilinks_find(const char *text)
{
    GArray *links = g_array_new(false, false, sizeof(Wikilink));

    g_array_set_clear_func(links, link_clear);
    for (const char *at = wikilinks_possible(text) ? text : ""; *at;) {
        const char *opening = at + (*at == '!');
        Wikilink link = {.start = (size_t)(at - text)};
        const char *end = strncmp(opening, "[[", 2) == 0 ? read_link(opening, &link) : NULL;

        if (end) {
            link.end = (size_t)(end - text);
            g_array_append_val(links, link);
            at = end;
        } else if (*at == '`') {
            at = skip_code(at);
        } else {
            at += *at == '\\' && at[1] ? 2 : 1;
        }
    }
    return links;
}

char *wikilinks_to_words(const char *text)
{
    g_autoptr(GArray) links = wikilinks_find(text);
    GString *words = g_string_new(NULL);
    size_t done = 0;

    for (guint i = 0; i < links->len; i++) {
        const Wikilink *link = &g_array_index(links, Wikilink, i);

        g_string_append_len(words, text + done, (gssize)(link->start - done));
        g_string_append(words, link->words);
        done = link->end;
    }
    return g_string_free(g_string_append(words, text + done), false);
}
