/* The characters that the words of a command line stand for. */
#pragma once

#include "daemon/engine/call.h"

/* The characters that a list of names, @party, @present and @GROUP stands for, each once. */
const Id *who_find(Call *call, const char *const *words);
