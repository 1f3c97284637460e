/* What a formula asks of its caller, so that this folder knows no campaign and no random source. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* `sides` for a Fate die, whose faces are -1, 0 and 1. */
enum { DIE_FATE = -1 };

typedef enum { EQUAL, UNEQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL } Relation;

/* Where a formula gets its dice and its values. A callback that returns false has set *error. */
typedef struct {
    bool (*roll)(void *data, int count, int sides, int *faces, GError **error);
    /* NULL where no name is allowed. */
    bool (*value)(void *data, const char *name, int64_t *value, GError **error);
    /* Whether a name's value stands in a relation to a text. It is never asked about UNEQUAL, which
     * is whatever is not EQUAL. NULL where no name is allowed. */
    bool (*compare)(void *data, const char *name, Relation relation, const char *text, bool *holds,
                    GError **error);
    /* The text that a name holds, or NULL if it holds none. With this, two texts can be compared by
     * their names, and one that is not empty is true. It may be NULL. */
    const char *(*text)(void *data, const char *name);
    void *data;
} FormulaInputs;
