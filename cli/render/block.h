/* What the blocks of a view have in common. */
#pragma once

#include "common/json.h"

enum { BLOCK_MOST_INDENT = 200 };

/* A block's indent in columns, kept within reason whatever the daemon sent. */
static inline int block_indent(const json_t *block)
{
    return (int)CLAMP(json_get_number(block, "indent"), 0, BLOCK_MOST_INDENT);
}
