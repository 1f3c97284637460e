#include "daemon/import/vault/front_matter.h"

#include "common/text.h"
#include "daemon/base/document/document.h"

static bool is_rule(const char *line, const char *dashes)
{
    if (strncmp(line, dashes, 3) != 0)
        return false;
    const char *rest = line + 3 + strspn(line + 3, " \t");

    return *rest == '\n' || !*rest;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* To YAML, a [[link]] without quotes is a list that holds a list of one text. */
static bool is_bare_link(const Node *node)
{
    const Node *inner = node->first;

    return node->type == CAMPAIGN_NODE_LIST && inner && !inner->next &&
           inner->type == CAMPAIGN_NODE_LIST && inner->first && !inner->first->next &&
           *inner->first->text;
}

// NOLINTNEXTLINE(misc-no-recursion): a document's depth is limited
static void add_texts(json_t *texts, const Node *node, bool in_map)
{
    if (is_bare_link(node))
        json_array_append_new(texts, json_sprintf("[[%s]]", node->first->first->text));
    else if (*node->text)
        json_array_append_new(
            texts, json_sprintf("%s%s%s", in_map ? node->key : "", in_map ? " " : "", node->text));
    else
        for (const Node *child = node->first; child; child = child->next)
            add_texts(texts, child, node->type == CAMPAIGN_NODE_MAP);
}

static json_t *members_of(const char *name, const Node *root, GError **error)
{
    if (root->type != CAMPAIGN_NODE_MAP && (root->first || *root->text)) {
        fail(error, ERROR_FILE, "%s:2:1: expected lines of KEY: VALUE", name);
        return NULL;
    }
    json_t *members = json_object();

    for (const Node *member = root->first; member; member = member->next) {
        g_autofree char *key = text_key(member->key);
        json_t *texts = json_object_get(members, key);

        add_texts(texts ? texts : json_put_array(members, key), member, false);
    }
    return members;
}

json_t *front_matter_read(const char *name, const char **text, GError **error)
{
    const char *start = *text + strspn(*text, "\n");
    const char *end = next_line(start);

    if (!is_rule(start, "---"))
        return json_object();
    while (*end && !is_rule(end, "---") && !is_rule(end, "..."))
        end = next_line(end);
    if (!*end) {
        fail(error, ERROR_FILE, "%s:1:1: the first --- has no second", name);
        return NULL;
    }
    /* From the file's start, so that a message's line is the file's. */
    g_autoptr(Document) document = document_from_yaml(name, *text, (size_t)(end - *text), error);

    *text = next_line(end);
    return document ? members_of(name, document_root(document), error) : NULL;
}
