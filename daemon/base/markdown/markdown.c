#include "daemon/base/markdown/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

/* While a text is parsed, each [[link]] is its number between these two noncharacters. The parser
 * takes that for a word, so a link's own words can never be read as markup. */
#define LINK_OPENS "\uFDD0"
#define LINK_CLOSES "\uFDD1"

enum { OPTIONS = CMARK_OPT_HARDBREAKS | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE };
enum { TOP_HEADING = 3, LAST_HEADING = 6, DEEPEST = 32 };
enum { MOST_CELLS = 100000, MOST_NESTED_LINES = 2000000 };

typedef struct {
    const MarkdownPiece *pieces;
    size_t count;
} Pieces;

static cmark_node *parse(const GString *source)
{
    static const char *const extensions[] = {"table", "strikethrough", "tasklist", "autolink"};
    cmark_parser *parser = cmark_parser_new(OPTIONS);

    cmark_gfm_core_extensions_ensure_registered();
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    cmark_parser_feed(parser, source->str, source->len);

    cmark_node *root = cmark_parser_finish(parser);

    cmark_parser_free(parser);
    return root;
}

/* A node and all below it, parents first, so that the tree can be changed while they are visited.
 * Those deeper than `deepest` are left out, unless that is 0. */
static GPtrArray *nodes_of(cmark_node *root, int deepest)
{
    GPtrArray *nodes = g_ptr_array_new();
    int depth = 0;

    for (cmark_node *node = root; node;) {
        g_ptr_array_add(nodes, node);
        if (cmark_node_first_child(node) && (!deepest || depth < deepest)) {
            node = cmark_node_first_child(node);
            depth++;
            continue;
        }
        for (; node != root && !cmark_node_next(node); depth--)
            node = cmark_node_parent(node);
        node = node == root ? NULL : cmark_node_next(node);
    }
    return nodes;
}

static cmark_node *text_node(const char *text, size_t length)
{
    cmark_node *node = cmark_node_new(CMARK_NODE_TEXT);
    g_autofree char *copy = g_strndup(text, length);

    cmark_node_set_literal(node, copy);
    return node;
}

static void replace(cmark_node *node, cmark_node *other)
{
    cmark_node_replace(node, other);
    cmark_node_free(node);
}

static cmark_node *paragraph_of(const char *text)
{
    cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);

    while (*text) {
        size_t length = strcspn(text, "\n");

        cmark_node_append_child(paragraph, text_node(text, length));
        text += length + (text[length] == '\n');
        if (*text)
            cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_SOFTBREAK));
    }
    return paragraph;
}

/* ---- Making it harmless ---- */

/* The parser fills every row of a table up to the widest, and passes every open list at every line.
 * So a short text can take seconds and gigabytes; this is a cheap upper bound of that work. */
static bool is_too_costly(const char *text)
{
    size_t lines = 0, widest = 0, deepest = 0;

    for (; *text; text += *text != '\0', lines++) {
        size_t bars = 0;

        deepest = MAX(deepest, strspn(text, " \t>-+*.)0123456789"));
        for (; *text && *text != '\n' && *text != '\r'; text++)
            bars += *text == '|';
        widest = MAX(widest, bars);
    }
    return widest * lines > MOST_CELLS || deepest * lines > MOST_NESTED_LINES;
}

static cmark_node *plain_document(const char *text)
{
    cmark_node *root = cmark_node_new(CMARK_NODE_DOCUMENT);

    cmark_node_append_child(root, paragraph_of(text));
    return root;
}

/* cmark-gfm spells the noncharacters U+FFFE and U+FFFF as bytes that are not UTF-8: as it reads
 * "&#xFFFF;", and as it writes Markdown. Both become the replacement character. */
static char *without_noncharacters(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *mended = g_string_new(valid);

    g_string_replace(mended, "\xEF\xBF\xBE", "\uFFFD", 0);
    g_string_replace(mended, "\xEF\xBF\xBF", "\uFFFD", 0);
    return g_string_free(mended, false);
}

/* Passes the words and the address of every node through a function each, which must take NULL. */
static void rewrite(cmark_node *root, char *(*new_words)(const char *),
                    char *(*new_address)(const char *))
{
    g_autoptr(GPtrArray) nodes = nodes_of(root, 0);

    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *node = nodes->pdata[i];
        g_autofree char *words = new_words(cmark_node_get_literal(node));
        g_autofree char *address = new_address(cmark_node_get_url(node));

        /* Each does nothing to a node that lacks such a part. */
        cmark_node_set_literal(node, words);
        cmark_node_set_url(node, address);
    }
}

/* Quotes and lists nested past all reason become their words, which bounds the work of indenting
 * them. */
static void flatten_depths(cmark_node *root)
{
    g_autoptr(GPtrArray) nodes = nodes_of(root, DEEPEST);

    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *node = nodes->pdata[i];
        cmark_node *child = cmark_node_first_child(node);

        if (!child || (i + 1 < nodes->len && nodes->pdata[i + 1] == child))
            continue;
        g_autoptr(GPtrArray) below = nodes_of(node, 0);
        g_autoptr(GString) words = g_string_new(NULL);

        for (guint j = 0; j < below->len; j++)
            if (cmark_node_get_literal(below->pdata[j]))
                g_string_append_printf(words, "%s ", cmark_node_get_literal(below->pdata[j]));

        bool is_inline =
            (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_INLINE;
        cmark_node *flat = is_inline ? text_node(words->str, words->len) : paragraph_of(words->str);

        /* An item or a cell can only be replaced with its like, so it is refilled. */
        if (cmark_node_replace(node, flat)) {
            cmark_node_free(node);
            continue;
        }
        while (cmark_node_first_child(node))
            cmark_node_free(cmark_node_first_child(node));
        if (!cmark_node_append_child(node, flat))
            cmark_node_free(flat);
    }
}

static bool is_in_link(cmark_node *node)
{
    while ((node = cmark_node_parent(node)))
        if (cmark_node_get_type(node) == CMARK_NODE_LINK)
            return true;
    return false;
}

static bool is_safe_address(const char *address)
{
    const char *scheme = g_uri_peek_scheme(address);

    return scheme && g_strv_contains((const char *[]){"http", "https", "mailto", NULL}, scheme);
}

/* A link or a picture becomes a plain link, or only its words. */
static void disarm_link(cmark_node *node)
{
    const char *address = cmark_node_get_url(node);
    cmark_node *link = NULL;

    if (is_safe_address(address) && !is_in_link(node)) {
        link = cmark_node_new(CMARK_NODE_LINK);
        cmark_node_set_url(link, address);
        cmark_node_insert_before(node, link);
        if (!cmark_node_first_child(node))
            cmark_node_append_child(link, text_node(address, strlen(address)));
    }
    for (cmark_node *child; (child = cmark_node_first_child(node));)
        if (!(link ? cmark_node_append_child(link, child) : cmark_node_insert_before(node, child)))
            cmark_node_free(child);
    cmark_node_free(node);
}

static void disarm(cmark_node *node)
{
    const char *literal = cmark_node_get_literal(node);

    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_BLOCK:
        replace(node, paragraph_of(literal));
        break;
    case CMARK_NODE_HTML_INLINE:
        replace(node, text_node(literal, strlen(literal)));
        break;
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
        disarm_link(node);
        break;
    case CMARK_NODE_CODE_BLOCK:
        cmark_node_set_fence_info(node, "");
        break;
    default:
        break;
    }
}

/* ---- Links and callouts ---- */

/* The next link in a text, with its bounds; NULL if there is none. */
static const MarkdownPiece *next_link(Pieces all, const char *text, const char **start,
                                      const char **end)
{
    for (*start = text; (*start = strstr(*start, LINK_OPENS)); ++*start) {
        char *after;
        guint64 index = g_ascii_strtoull(*start + strlen(LINK_OPENS), &after, 10);

        if (index < all.count && all.pieces[index].is_link &&
            strncmp(after, LINK_CLOSES, strlen(LINK_CLOSES)) == 0) {
            *end = after + strlen(LINK_CLOSES);
            return &all.pieces[index];
        }
    }
    return NULL;
}

static void restore_links(Pieces all, cmark_node *node)
{
    const char *rest = cmark_node_get_literal(node);
    const char *start, *end;

    if (!rest || !strstr(rest, LINK_OPENS))
        return;
    bool may_link = cmark_node_get_type(node) == CMARK_NODE_TEXT && !is_in_link(node);
    g_autoptr(GString) words = g_string_new(NULL);

    for (const MarkdownPiece *piece; (piece = next_link(all, rest, &start, &end)); rest = end) {
        g_string_append_len(words, rest, start - rest);
        if (!may_link || !piece->address) {
            g_string_append(words, piece->text);
            continue;
        }
        cmark_node *link = cmark_node_new(CMARK_NODE_LINK);

        cmark_node_set_url(link, piece->address);
        cmark_node_append_child(link, text_node(piece->text, strlen(piece->text)));
        cmark_node_insert_before(node, text_node(words->str, words->len));
        cmark_node_insert_before(node, link);
        g_string_truncate(words, 0);
    }
    cmark_node_set_literal(node, g_string_append(words, rest)->str);
}

/* A quote that begins "[!warning] Title" is one of Obsidian's callouts. It gets a bold title. */
static void title_callout(cmark_node *quote)
{
    cmark_node *first = cmark_node_first_child(cmark_node_first_child(quote));
    const char *text =
        cmark_node_get_type(first) == CMARK_NODE_TEXT ? cmark_node_get_literal(first) : "";
    const char *end = strchr(text, ']');

    if (!g_str_has_prefix(text, "[!") || !end)
        return;
    g_autofree char *title = g_strdup(end + 1 + strspn(end + 1, "+- "));
    cmark_node *strong = cmark_node_new(CMARK_NODE_STRONG);
    cmark_node *next = cmark_node_next(first);

    if (!*title && (!next || cmark_node_get_type(next) == CMARK_NODE_SOFTBREAK)) {
        g_free(title);
        title = g_strndup(text + 2, strcspn(text + 2, " |]"));
        *title = g_ascii_toupper(*title);
    }
    cmark_node_set_literal(first, title);
    cmark_node_insert_before(first, strong);
    while ((next = cmark_node_next(strong)) && cmark_node_get_type(next) != CMARK_NODE_SOFTBREAK &&
           cmark_node_append_child(strong, next))
        continue;
}

Markdown *markdown_read_pieces(const MarkdownPiece *pieces, size_t count)
{
    g_autoptr(GString) source = g_string_new(NULL);

    for (size_t i = 0; i < count; i++) {
        if (pieces[i].is_link)
            g_string_append_printf(source, LINK_OPENS "%zu" LINK_CLOSES, i);
        else
            g_string_append(source, pieces[i].text);
    }
    cmark_node *root = is_too_costly(source->str) ? plain_document(source->str) : parse(source);

    flatten_depths(root);

    g_autoptr(GPtrArray) parsed = nodes_of(root, 0);

    for (guint i = 0; i < parsed->len; i++)
        disarm(parsed->pdata[i]);

    g_autoptr(GPtrArray) harmless = nodes_of(root, 0);

    for (guint i = 0; i < harmless->len; i++) {
        if (cmark_node_get_type(harmless->pdata[i]) == CMARK_NODE_BLOCK_QUOTE)
            title_callout(harmless->pdata[i]);
        restore_links((Pieces){pieces, count}, harmless->pdata[i]);
    }
    rewrite(root, without_noncharacters, without_noncharacters);
    return root;
}

Markdown *markdown_read(const char *text)
{
    return markdown_read_pieces(&(MarkdownPiece){.text = text ? text : ""}, 1);
}

void markdown_free(Markdown *markdown)
{
    cmark_node_free(markdown);
}

/* ---- Writing ---- */

static void lower_headings(cmark_node *root)
{
    g_autoptr(GPtrArray) nodes = nodes_of(root, 0);
    int top = LAST_HEADING;

    for (guint i = 0; i < nodes->len; i++)
        if (cmark_node_get_heading_level(nodes->pdata[i]))
            top = MIN(top, cmark_node_get_heading_level(nodes->pdata[i]));
    for (guint i = 0; i < nodes->len; i++) {
        int level = cmark_node_get_heading_level(nodes->pdata[i]);

        if (level)
            cmark_node_set_heading_level(nodes->pdata[i],
                                         MIN(level - top + TOP_HEADING, LAST_HEADING));
    }
}

void markdown_write_html(Markdown *markdown, GString *out)
{
    lower_headings(markdown);

    g_autofree char *html = cmark_render_html(markdown, OPTIONS, NULL);

    g_string_append(out, html);
}

static char *replace_at_signs(const char *text, const char *replacement)
{
    GString *replaced = g_string_new(text);

    g_string_replace(replaced, "@", replacement, 0);
    return g_string_free(replaced, false);
}

static char *words_for_chat(const char *words)
{
    return replace_at_signs(words, "@\u200b");
}

static char *address_for_chat(const char *address)
{
    return replace_at_signs(address, "%40");
}

char *markdown_for_chat(Markdown *markdown)
{
    lower_headings(markdown);
    rewrite(markdown, words_for_chat, address_for_chat);
    return cmark_render_commonmark(markdown, CMARK_OPT_DEFAULT, 0);
}
