/* A record's text as Markdown, with its [[links]] resolved for the viewer. */
#pragma once

#include "daemon/base/markdown/markdown.h"
#include "daemon/engine/links.h"

/* How some pages refer to records. `address` gives NULL for a record that has no page. */
typedef struct {
    const char *(*address)(void *data, Id record);
    void *data;
} Addresses;

/* Without `addresses`, every link is plain words. */
Markdown *prose_markdown(Call *call, Prose prose, const Addresses *addresses);

/* Adds it to the view, set in by `indent` columns. */
void prose_view(Call *call, Prose prose, int indent);
