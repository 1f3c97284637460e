#include "daemon/base/document/document.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <string.h>

enum { MISTAKES_SHOWN = 50, EXCERPT_CHARS = 40 };

typedef struct {
    int line;
    int column;
    const char *cause;
} Mistake;

struct Document {
    const char *name;
    GStringChunk *texts;
    GPtrArray *nodes;
    GArray *mistakes;
};

Document *document_new(const char *name)
{
    Document *document = g_new0(Document, 1);

    document->texts = g_string_chunk_new(4096);
    document->name = g_string_chunk_insert(document->texts, name);
    document->nodes = g_ptr_array_new_with_free_func(g_free);
    document->mistakes = g_array_new(FALSE, FALSE, sizeof(Mistake));
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    g_string_chunk_free(document->texts);
    g_ptr_array_unref(document->nodes);
    g_array_unref(document->mistakes);
    g_free(document);
}

Node *document_add_node(Document *document, CampaignNodeType type, const char *key,
                        const char *text)
{
    Node *node = g_new0(Node, 1);

    node->size = sizeof *node;
    node->type = type;
    node->key = g_string_chunk_insert(document->texts, key);
    node->text = g_string_chunk_insert(document->texts, text);
    g_ptr_array_add(document->nodes, node);
    return node;
}

const Node *document_root(const Document *document)
{
    return document->nodes->pdata[0];
}

/* A key may hold dots itself, as coins.gp does. */
const Node *node_child(const Node *node, const char *path)
{
    const Node *found = NULL;

    if (!node || node->type != CAMPAIGN_NODE_MAP)
        return NULL;
    for (const Node *child = node->first; child; child = child->next) {
        size_t length = strlen(child->key);

        if (strncmp(child->key, path, length) != 0)
            continue;
        if (path[length] == '\0')
            return child;
        if (path[length] == '.' && !found)
            found = node_child(child, path + length + 1);
    }
    return found;
}

/* ---- JSON ---- */

static const char *scalar_text(const json_t *json, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
    if (json_is_string(json))
        return json_string_value(json);
    if (json_is_boolean(json))
        return json_is_true(json) ? "true" : "false";
    if (json_is_real(json))
        return g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", json_real_value(json));
    if (!json_is_integer(json))
        return "";
    g_snprintf(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    return buffer;
}

static Node *add_json(Document *document, const char *key, json_t *json)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    CampaignNodeType type = json_is_array(json) ? CAMPAIGN_NODE_LIST : CAMPAIGN_NODE_SCALAR;
    Node *node = document_add_node(document, json_is_object(json) ? CAMPAIGN_NODE_MAP : type, key,
                                   scalar_text(json, buffer));
    const Node **link = &node->first;
    const char *member;
    size_t index;
    json_t *value;

    json_object_foreach (json, member, value) {
        Node *child = add_json(document, member, value);

        *link = child;
        link = &child->next;
    }
    json_array_foreach (json, index, value) {
        Node *child = add_json(document, "", value);

        *link = child;
        link = &child->next;
    }
    return node;
}

Document *document_from_json(const char *name, const json_t *json)
{
    Document *document = document_new(name);

    add_json(document, "", (json_t *)json); /* jansson's iterators take no const */
    return document;
}

/* Puts `node` at the place of `nearest`. `twin` is the source's node at the same path, or NULL. */
static void take_place(Node *node, const Node *twin, const Node *nearest)
{
    node->line = nearest->line;
    node->column = nearest->column;
    for (const Node *child = node->first; child; child = child->next) {
        const Node *its_twin = node_child(twin, child->key);

        take_place((Node *)child, its_twin, its_twin ? its_twin : nearest);
    }
}

Document *document_made_from(const Document *source, const json_t *json)
{
    Document *document = document_from_json(source->name, json);

    take_place(document->nodes->pdata[0], document_root(source), document_root(source));
    return document;
}

json_t *node_to_json(const Node *node)
{
    json_t *json;

    if (node->type == CAMPAIGN_NODE_SCALAR)
        return json_string(node->text);
    json = node->type == CAMPAIGN_NODE_MAP ? json_object() : json_array();
    for (const Node *child = node->first; child; child = child->next) {
        if (node->type == CAMPAIGN_NODE_MAP)
            json_object_set_new(json, child->key, node_to_json(child));
        else
            json_array_append_new(json, node_to_json(child));
    }
    return json;
}

/* ---- Mistakes ---- */

void document_mistake(Document *document, const Node *node, const char *format, ...)
{
    Mistake mistake = {.line = node ? node->line : 0, .column = node ? node->column : 0};
    g_autofree char *cause = NULL;
    va_list args;

    va_start(args, format);
    cause = g_strdup_vprintf(format, args);
    va_end(args);
    mistake.cause = g_string_chunk_insert(document->texts, cause);
    g_array_append_val(document->mistakes, mistake);
}

static int by_position(const void *first, const void *second)
{
    const Mistake *a = first;
    const Mistake *b = second;

    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

bool document_check(const Document *document, GError **error)
{
    GArray *mistakes = document->mistakes;
    g_autoptr(GString) lines = NULL;

    if (mistakes->len == 0)
        return true;
    g_array_sort(mistakes, by_position);
    lines = g_string_new(NULL);
    for (guint i = 0; i < mistakes->len && i < MISTAKES_SHOWN; i++) {
        const Mistake *mistake = &g_array_index(mistakes, Mistake, i);

        g_string_append_printf(lines, "%s%s:", i > 0 ? "\n" : "", document->name);
        if (mistake->line > 0)
            g_string_append_printf(lines, "%d:%d:", mistake->line, mistake->column);
        g_string_append_printf(lines, " %s", mistake->cause);
    }
    if (mistakes->len > MISTAKES_SHOWN)
        g_string_append_printf(lines, "\nand %s more",
                               text_number(mistakes->len - MISTAKES_SHOWN).text);
    return fail(error, ERROR_FILE, "%s", lines->str);
}

void document_wrong(Document *document, const Node *node, const char *expected)
{
    g_autofree char *key = text_excerpt(*node->key ? node->key : "this", EXCERPT_CHARS);
    g_autofree char *text = text_excerpt(node->text, EXCERPT_CHARS);

    if (node->type != CAMPAIGN_NODE_SCALAR)
        document_mistake(document, node, "%s must be %s, not a %s", key, expected,
                         node->type == CAMPAIGN_NODE_MAP ? "map" : "list");
    else if (*text)
        document_mistake(document, node, "%s must be %s, not \"%s\"", key, expected, text);
    else
        document_mistake(document, node, "%s must be %s, but is empty", key, expected);
}

/* ---- Typed reads ---- */

const char *document_text(Document *document, const Node *node, const char *fallback)
{
    if (node && node->type == CAMPAIGN_NODE_SCALAR)
        return node->text;
    if (node)
        document_wrong(document, node, "text");
    return fallback;
}

static char *describe_range(int64_t min, int64_t max)
{
    if (min <= -LIMIT_NUMBER && max >= LIMIT_NUMBER)
        return g_strdup("a whole number within ±10^15");
    return g_strdup_printf("a whole number from %s to %s",
                           min <= -LIMIT_NUMBER ? "-10^15" : text_number(min).text,
                           max >= LIMIT_NUMBER ? "10^15" : text_number(max).text);
}

int64_t document_number(Document *document, const Node *node, int64_t min, int64_t max,
                        int64_t fallback)
{
    g_autofree char *expected = NULL;
    int64_t number = 0;

    if (!node)
        return fallback;
    if (text_to_number(node->text, &number, NULL) && number >= min && number <= max)
        return number;
    expected = describe_range(min, max);
    document_wrong(document, node, expected);
    return fallback;
}

double document_real(Document *document, const Node *node, double min, double max, double fallback)
{
    g_autofree char *expected = NULL;
    char *end = NULL;
    double real;

    if (!node)
        return fallback;
    real = g_ascii_strtod(node->text, &end);
    if (end > node->text && !*end && real >= min && real <= max)
        return real;
    expected = g_strdup_printf("a number from %.15g to %.15g", min, max);
    document_wrong(document, node, expected);
    return fallback;
}

bool document_flag(Document *document, const Node *node, bool fallback)
{
    bool flag = fallback;

    if (node && !text_to_flag(node->text, &flag, NULL))
        document_wrong(document, node, "true or false");
    return flag;
}

static const Node *children(Document *document, const Node *node, CampaignNodeType type,
                            const char *expected)
{
    if (!node)
        return NULL;
    if (node->type == type)
        return node->first;
    if (node->type != CAMPAIGN_NODE_SCALAR || *node->text)
        document_wrong(document, node, expected);
    return NULL;
}

const Node *document_members(Document *document, const Node *map)
{
    return children(document, map, CAMPAIGN_NODE_MAP, "a map like {key: value}");
}

const Node *document_items(Document *document, const Node *list)
{
    return children(document, list, CAMPAIGN_NODE_LIST, "a list like [a, b]");
}

static void note_unknown_key(Document *document, const Node *member, char **known)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autofree char *key = text_excerpt(member->key, EXCERPT_CHARS);
    g_autofree char *list = NULL;
    const char *nearest;

    for (; *known; known++)
        g_ptr_array_add(keys, *known);
    nearest = text_nearest(key, keys);
    list = text_list(keys, "and");
    if (nearest)
        document_mistake(document, member, "unknown key \"%s\"; did you mean %s?", key, nearest);
    else
        document_mistake(document, member, "unknown key \"%s\"; the keys here are %s", key, list);
}

void document_expect_keys(Document *document, const Node *map, const char *known)
{
    g_auto(GStrv) keys = g_strsplit(known, " ", -1);

    for (const Node *member = document_members(document, map); member; member = member->next)
        if (!g_strv_contains((const char *const *)keys, member->key))
            note_unknown_key(document, member, keys);
}

const Node *document_require(Document *document, const Node *map, const char *path)
{
    const Node *child = node_child(map, path);

    if (!child && (!map || (map->type != CAMPAIGN_NODE_LIST && !*map->text)))
        document_mistake(document, map, "%s is missing", path);
    else if (!child)
        document_mistake(document, map, "%s is missing; write {%s: ...}", path, path);
    return child;
}
