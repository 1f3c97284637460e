/* Other names for a page or a character. Each is a record, so that one can be secret by itself. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ALIAS CORE_PREFIX "alias"

extern const Kind kind_alias;

/* The record's alias of that name, or 0. */
Id alias_named(Call *call, Id record, const char *name);

/* Refuses a name for a page or an alias that could not stand between [[ and ]]. */
void need_linkable_name(Call *call, const char *name);

/* Makes one for the caller to tell, refusing a name that is taken. */
Id alias_create(Call *call, Id record, const char *name);

/* Before a renaming: if the new name is one of the record's aliases, removes that. */
void alias_give_way(Call *call, Id record, const char *name);
