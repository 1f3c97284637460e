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
