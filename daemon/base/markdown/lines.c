/*
 * Markdown laid out as lines and tables for a terminal. The client wraps the lines, since only it
 * knows the width. Reading has bounded the depth of the tree, and so of the recursion here.
 */
#include "daemon/base/markdown/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

/* A block or a mark takes far more room in a reply than its words do. So the lines past MOST_BLOCKS
 * are one block, and the words past MOST_MARKS have no style. */
enum { CODE_INDENT = 4, MOST_BLOCKS = 2000, MOST_MARKS = 4000 };

typedef struct {
    json_t *blocks;
    int indent;
    GString *lead;      /* what goes before the next line: bullets, numbers and quotes' bars */
    GString *next_lead; /* and before those after it */
    GString *line;
    json_t *marks; /* of the line */
    int mark_count;
    GString *overflow;
} Layout;

static bool is_named(cmark_node *node, const char *type)
{
    return g_str_equal(cmark_node_get_type_string(node), type);
}

static json_t *line_block(const Layout *layout, const char *text, const char *style)
{
    json_t *block = json_pack("{ss ss ss*}", "type", "line", "text", text, "style", style);

    if (layout->indent)
        json_put_number(block, "indent", layout->indent);
    if (layout->lead->len > 0)
        json_put_number(block, "hang", g_utf8_strlen(layout->lead->str, -1));
    if (json_array_size(layout->marks) > 0)
        json_object_set_new(block, "marks", json_copy(layout->marks));
    return block;
}

static bool is_full(const Layout *layout)
{
    return json_array_size(layout->blocks) >= MOST_BLOCKS;
}

static void end_line(Layout *layout, const char *style)
{
    g_autofree char *text = g_strchomp(g_strconcat(layout->lead->str, layout->line->str, NULL));

    if (is_full(layout))
        g_string_append_printf(layout->overflow, "%s\n", text);
    else
        json_array_append_new(layout->blocks, line_block(layout, text, style));
    json_array_clear(layout->marks);
    g_string_truncate(layout->line, 0);
    g_string_assign(layout->lead, layout->next_lead->str);
}

static void add_words(Layout *layout, const char *words, const char *style)
{
    size_t start = layout->line->len;
    size_t from = layout->lead->len + start;
    size_t to = from + strlen(words);

    g_strdelimit(g_string_append(layout->line, words)->str + start, "\t\n", ' ');
    if (style && *words && layout->mark_count++ < MOST_MARKS)
        json_array_append_new(layout->marks,
                              json_pack("[IIs]", (json_int_t)from, (json_int_t)to, style));
}

/* A terminal cannot follow a link, so an outside address is shown unless the words are it. */
static void add_address(Layout *layout, const char *address)
{
    const char *scheme = g_uri_peek_scheme(address);
    const char *bare = scheme ? address + strlen(scheme) + 1 : NULL;

    if (!bare || g_str_has_suffix(layout->line->str, bare + strspn(bare, "/")))
        return;
    g_autofree char *shown = g_strdup_printf(" <%s>", address);

    add_words(layout, shown, "dim");
}

// NOLINTNEXTLINE(misc-no-recursion): bounded, as said above
static void add_inlines(Layout *layout, cmark_node *parent, const char *style)
{
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);

        if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
            end_line(layout, NULL);
        } else if (cmark_node_get_literal(node)) {
            add_words(layout, cmark_node_get_literal(node), style);
        } else if (type == CMARK_NODE_LINK) {
            add_inlines(layout, node, "link");
            add_address(layout, cmark_node_get_url(node));
        } else if (is_named(node, "strikethrough")) {
            /* Without its tildes, what was struck out would read as true where there is no style.
             */
            add_words(layout, "~~", "dim");
            add_inlines(layout, node, "dim");
            add_words(layout, "~~", "dim");
        } else {
            add_inlines(layout, node, type == CMARK_NODE_STRONG ? "strong" : "emphasis");
        }
    }
}

static void add_code(Layout *layout, const char *code)
{
    while (*code) {
        size_t length = strcspn(code, "\n");
        g_autofree char *line = g_strdup_printf("%*s%.*s", CODE_INDENT, "", (int)length, code);

        add_words(layout, line, NULL);
        end_line(layout, NULL);
        code += length + (code[length] == '\n');
    }
}

static json_t *row_cells(Layout *layout, cmark_node *row)
{
    json_t *cells = json_array();

    for (cmark_node *cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell)) {
        add_inlines(layout, cell, NULL);
        json_array_append_new(cells, json_string(layout->line->str));
        json_array_clear(layout->marks);
        g_string_truncate(layout->line, 0);
    }
    return cells;
}

static void append_row(GString *plain, const json_t *cells)
{
    for (size_t i = 0; i < json_array_size(cells); i++)
        g_string_append_printf(plain, "%s%s", i ? " | " : "",
                               json_string_value(json_array_get(cells, i)));
    g_string_append_c(plain, '\n');
}

static void append_table(GString *plain, const json_t *table)
{
    size_t i;
    json_t *row;

    append_row(plain, json_object_get(table, "columns"));
    json_array_foreach (json_object_get(table, "rows"), i, row)
        append_row(plain, row);
}

static void add_table(Layout *layout, cmark_node *node)
{
    cmark_node *row = cmark_node_first_child(node);
    g_autoptr(json_t) table =
        json_pack("{ss so}", "type", "table", "columns", row_cells(layout, row));
    json_t *rows = json_put_array(table, "rows");

    while ((row = cmark_node_next(row)))
        json_array_append_new(rows, row_cells(layout, row));
    json_put_number(table, "indent", layout->indent + g_utf8_strlen(layout->lead->str, -1));
    if (is_full(layout))
        append_table(layout->overflow, table);
    else
        json_array_append(layout->blocks, table);
}

static char *item_lead(cmark_node *item, int number)
{
    if (is_named(item, "tasklist"))
        return g_strdup(cmark_gfm_extensions_get_tasklist_item_checked(item) ? "[x] " : "[ ] ");
    if (cmark_node_get_list_type(cmark_node_parent(item)) == CMARK_ORDERED_LIST)
        return g_strdup_printf("%d. ", number);
    return g_strdup("• ");
}

static void add_blocks(Layout *layout, cmark_node *parent, bool tight);

/* Lays out a quote or an item, with `first` before its first line and `rest` before the others. */
// NOLINTNEXTLINE(misc-no-recursion): bounded, as said above
static void add_led(Layout *layout, cmark_node *node, const char *first, const char *rest)
{
    size_t outer = layout->next_lead->len;

    g_string_append(layout->lead, first);
    g_string_append(layout->next_lead, rest);
    if (cmark_node_first_child(node))
        add_blocks(layout, node, cmark_node_get_type(node) == CMARK_NODE_ITEM);
    else
        end_line(layout, NULL);
    g_string_assign(layout->lead, g_string_truncate(layout->next_lead, outer)->str);
}

// NOLINTNEXTLINE(misc-no-recursion): bounded, as said above
static void add_list(Layout *layout, cmark_node *list)
{
    int number = cmark_node_get_list_start(list);

    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        g_autofree char *lead = item_lead(item, number++);
        g_autofree char *spaces = g_strnfill((gsize)g_utf8_strlen(lead, -1), ' ');

        add_led(layout, item, lead, spaces);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded, as said above
static void add_blocks(Layout *layout, cmark_node *parent, bool tight)
{
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        cmark_node *before = cmark_node_previous(node);

        if (before && !tight && cmark_node_get_type(before) != CMARK_NODE_HEADING)
            end_line(layout, NULL);
        if (type == CMARK_NODE_BLOCK_QUOTE) {
            add_led(layout, node, "│ ", "│ ");
        } else if (type == CMARK_NODE_LIST) {
            add_list(layout, node);
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            add_code(layout, cmark_node_get_literal(node));
        } else if (type == CMARK_NODE_THEMATIC_BREAK) {
            add_words(layout, "───", NULL);
            end_line(layout, "dim");
        } else if (is_named(node, "table")) {
            add_table(layout, node);
        } else {
            add_inlines(layout, node, NULL);
            end_line(layout, type == CMARK_NODE_HEADING ? "strong" : NULL);
        }
    }
}

json_t *markdown_to_blocks(Markdown *markdown, int indent)
{
    g_autoptr(GString) lead = g_string_new(NULL);
    g_autoptr(GString) next_lead = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(json_t) marks = json_array();
    g_autoptr(GString) overflow = g_string_new(NULL);
    Layout layout = {json_array(), indent, lead, next_lead, line, marks, 0, overflow};

    add_blocks(&layout, markdown, false);
    if (overflow->len > 0)
        json_array_append_new(layout.blocks, line_block(&layout, g_strchomp(overflow->str), NULL));
    return layout.blocks;
}

char *markdown_plain(Markdown *markdown)
{
    g_autoptr(json_t) blocks = markdown_to_blocks(markdown, 0);
    GString *plain = g_string_new(NULL);
    size_t i;
    json_t *block;

    json_array_foreach (blocks, i, block) {
        const char *line = json_get_text(block, "text");

        if (!line)
            append_table(plain, block);
        else if (*line)
            g_string_append_printf(plain, "%s\n", line);
    }
    return g_strchomp(g_string_free(plain, false));
}
