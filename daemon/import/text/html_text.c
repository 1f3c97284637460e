#include "daemon/import/text/html_text.h"

#include "common/text.h"

#include <libxml/HTMLparser.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* NULL where there is nothing to parse. */
static xmlDoc *parse(const char *html)
{
    /* Without XML_PARSE_HUGE, deeply nested text is silently dropped. It is no htmlParserOption
     * before 2.14, whose header says to use it with older versions. */
    return htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8",
                          HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                              HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
}

static bool is_one_of(const xmlNode *node, const char *const *names)
{
    return node->type == XML_ELEMENT_NODE && g_strv_contains(names, (const char *)node->name);
}

static bool is_shown(const xmlNode *node)
{
    static const char *const unshown[] = {"script", "style", "template", "title", NULL};

    return node->type == XML_ELEMENT_NODE && !is_one_of(node, unshown);
}

/* Adds a space at the edge of an element that stands between words, as <p> does and <b> does not.
 */
static void part_words(const xmlNode *node, GString *text)
{
    static const char *const within_words[] = {
        "a",    "abbr", "b", "big",   "cite", "code",   "del",    "em",  "font", "i", "ins",
        "mark", "q",    "s", "small", "span", "strike", "strong", "sub", "sup",  "u", NULL};

    if (text && node->type == XML_ELEMENT_NODE && !is_one_of(node, within_words))
        g_string_append_c(text, ' ');
}

/*
 * The next node in the order of the text, passing over the insides of what is not shown. `text`,
 * unless NULL, gains a space for each edge that is crossed. It is a loop, since nesting has no
 * limit.
 */
static xmlNode *step(xmlNode *node, GString *text)
{
    part_words(node, text);
    if (node->children && is_shown(node))
        return node->children;
    while (node && !node->next) {
        node = node->parent;
        if (node)
            part_words(node, text);
    }
    return node ? node->next : NULL;
}

char *html_to_text(const char *html)
{
    g_autoptr(xmlDoc) document = parse(html);
    g_autoptr(GString) text = g_string_new(NULL);

    for (xmlNode *node = document ? document->children : NULL; node; node = step(node, text))
        if (node->type == XML_TEXT_NODE && node->content)
            g_string_append(text, (const char *)node->content);

    g_auto(GStrv) words = g_strsplit(text->str, "\u00a0", -1);
    g_autofree char *spaced = g_strjoinv(" ", words);

    return text_excerpt(spaced, G_MAXINT);
}

char *html_unescape(const char *html)
{
    if (!strchr(html, '&'))
        return g_strdup(html);

    g_auto(GStrv) parts = g_strsplit(html, "<", -1);
    g_autofree char *without_tags = g_strjoinv("&lt;", parts);

    return html_to_text(without_tags);
}

static bool has_class(const xmlNode *element, const char *class_name)
{
    xmlChar *classes = xmlGetProp(element, (const xmlChar *)"class");
    g_auto(GStrv) names = g_strsplit_set(classes ? (const char *)classes : "", " \t\n\r\f", -1);

    xmlFree(classes);
    for (char **name = names; *name; name++)
        if (g_ascii_strcasecmp(*name, class_name) == 0)
            return true;
    return false;
}

bool html_has_class(const char *html, const char *class_name)
{
    g_autoptr(xmlDoc) document = parse(html);

    for (xmlNode *node = document ? document->children : NULL; node; node = step(node, NULL))
        if (node->type == XML_ELEMENT_NODE && has_class(node, class_name))
            return true;
    return false;
}
