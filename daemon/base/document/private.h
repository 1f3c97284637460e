/* Building a document, for its two parsers. */
#pragma once

#include "daemon/base/document/document.h"

/* An empty document. */
Document *document_new(const char *name);

/* A node that belongs to the document, with copies of `key` and `text`. The first is the root. */
Node *document_add_node(Document *document, CampaignNodeType type, const char *key,
                        const char *text);
