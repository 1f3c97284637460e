/* The characters and groups that the words of a command line stand for. */
#pragma once

#include "daemon/engine/call.h"

/* A character, or a group with or without its @; else 0. */
Id holder_lookup(Call *call, const char *name);

/* The same, but refuses where there is none. */
Id holder_find(Call *call, const char *name);

/* The characters that a list of names, @party, @present and @GROUP stands for, each once. */
const Id *who_find(Call *call, const char *const *words);
