/* What characters and groups carry. Things of one name and one owner are one record, a stack. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ITEM "item"
#define KEY_COUNT "count"

extern const Kind kind_item;

/* The holder's stack of that name, or 0. */
Id item_stack(Call *call, Id holder, const char *name);

/* Begins one, for the caller to give a count. */
Id item_new_stack(Call *call, Id holder, const char *name);

/* Adds to a holder's stack, begun if need be, and tells it. `values` is an object of KEY: VALUE as
 * a person typed them, or NULL. */
Id item_add(Call *call, Id holder, const char *name, int64_t count, json_t *values);

/* "3 × torch", or "torch" for one. */
const char *item_counted(Call *call, Id item, int64_t count);

/* " (now 5)" for a stack that holds more than the `moved` that have just come or gone; else "". */
const char *item_new_total(Call *call, Id item, int64_t moved);

/* "damp, weight 3": its values but for the count. */
const char *item_details(Call *call, Id item);

/* The visible stacks of that name, whoever holds them. */
const Id *items_named(Call *call, const char *name);

/* Those whose names have these words in them. It reads every stack. */
const Id *items_like(Call *call, const char *words);
