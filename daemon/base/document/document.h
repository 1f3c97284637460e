/*
 * YAML and JSON as one kind of tree, and typed reads of it. A read that meets a mistake notes it
 * and goes on with a fallback, so that one run tells a person of every mistake in their file, each
 * with its line.
 */
#pragma once

#include "campaignd/plugin.h"
#include "common/json.h"

typedef CampaignNode Node;

/* A tree, and the mistakes that its reader has found in it so far. */
typedef struct Document Document;

/*
 * Parses YAML within the limits, taking a BOM, UTF-16 and CRLF. Keys are lower-cased. `name` is for
 * messages, which read "NAME:LINE:COLUMN: cause". An empty file is an empty map.
 */
Document *document_from_yaml(const char *name, const char *bytes, size_t length, GError **error);

/* The same tree for JSON. Keys keep their case and order; true and false are those words. */
Document *document_from_json(const char *name, const json_t *json);

void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

const Node *document_root(const Document *document);

/* A node as JSON whose scalars are all strings. document_from_json() gives the same tree back. */
json_t *node_to_json(const Node *node);

/* document_from_json() for JSON that was made from `source`. Its mistakes are reported in that
 * file, at the node with the same keys, or else at the nearest one above it. */
Document *document_made_from(const Document *source, const json_t *json);

/* The node at a dotted path below `node`, or NULL. `node` may be NULL. */
const Node *node_child(const Node *node, const char *path);

/* Notes a mistake at a node, which may be NULL. */
void document_mistake(Document *document, const Node *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* True if none was noted; else fails with ERROR_FILE, a line for each in the file's order. */
bool document_check(const Document *document, GError **error);

/*
 * Typed reads. Each takes NULL, for a node that is absent, and then gives the fallback. One of the
 * wrong type or range notes a mistake, and gives the fallback too.
 */
const char *document_text(Document *document, const Node *node, const char *fallback);
int64_t document_number(Document *document, const Node *node, int64_t min, int64_t max,
                        int64_t fallback);
bool document_flag(Document *document, const Node *node, bool fallback);

/* The first child of a map, or of a list; NULL if it has none, is absent or null, or is neither. */
const Node *document_members(Document *document, const Node *map);
const Node *document_items(Document *document, const Node *list);

/* Notes each key of a map that is not among the space-separated `known`, with a suggestion. */
void document_expect_keys(Document *document, const Node *map, const char *known);

/* A number that may have decimals, read like the others. */
double document_real(Document *document, const Node *node, double min, double max, double fallback);

/* node_child(), noting a mistake where there is none. */
const Node *document_require(Document *document, const Node *map, const char *path);

/* Notes that a node "must be" what is `expected`, and what it is instead. */
void document_wrong(Document *document, const Node *node, const char *expected);

/* ---- Building a tree, for the parsers ---- */

/* An empty document. */
Document *document_new(const char *name);

/* A node that belongs to the document, with copies of `key` and `text`. The first is the root. */
Node *document_add_node(Document *document, CampaignNodeType type, const char *key,
                        const char *text);
