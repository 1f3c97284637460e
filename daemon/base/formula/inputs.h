/* What a formula asks of its caller, so that this folder knows no campaign and no random source. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* `sides` for a Fate die, whose faces are -1, 0 and 1. */
enum { DIE_FATE = -1 };

/* Where a formula gets its dice and its values. A callback that returns false has set *error. */
typedef struct {
    bool (*roll)(void *data, int count, int sides, int *faces, GError **error);
    /* NULL where no name is allowed. */
    bool (*value)(void *data, const char *name, int64_t *value, GError **error);
    void *data;
} FormulaInputs;
