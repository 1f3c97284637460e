/*
 * Finding a record by name where records of several kinds will do, as in `show NAME`. Each kind
 * says how far its names reach (see Reach), so no command lists the kinds that it takes.
 */
#pragma once

#include "daemon/engine/names.h"

/* The record with that whole name or alias, of a kind that reaches so far; else 0. A name may be
 * written as a link, or with its kind's sigil. */
Id subject_named(Call *call, const char *name, Reach reach);

/* The same or, if only one has them, the record with those first words. */
Id subject_lookup(Call *call, const char *name, Reach reach);

/* The same, but it refuses with a suggestion. */
Id subject_find(Call *call, const char *name, Reach reach);

/* The names and aliases that begin so, for completion; not all, where they are thousands. */
GPtrArray *subject_names(Call *call, const char *beginning, Reach reach);
