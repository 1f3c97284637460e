#include "daemon/present/prose.h"

Markdown *prose_markdown(Call *call, Prose prose, const Addresses *addresses)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(MarkdownPiece));

    for (const Span *span = prose_spans(call, prose); span->words; span++) {
        MarkdownPiece piece = {span->words, span->is_link, NULL};

        if (span->target && addresses)
            piece.address = addresses->address(addresses->data, span->target);
        g_array_append_val(pieces, piece);
    }
    return markdown_read_pieces((const MarkdownPiece *)pieces->data, pieces->len);
}

/* A terminal only underlines a link, so any address will do. */
static const char *no_address(G_GNUC_UNUSED void *data, G_GNUC_UNUSED Id record)
{
    return "";
}

void prose_view(Call *call, Prose prose, int indent)
{
    if (!call->output->view || call_must_keep_quiet(call))
        return;
    g_autoptr(Markdown) markdown = prose_markdown(call, prose, &(Addresses){no_address, NULL});
    g_autoptr(json_t) blocks = markdown_to_blocks(markdown, indent);

    json_array_extend(call->output->view, blocks);
}
