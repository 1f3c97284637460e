#include "daemon/kinds/reveal.h"

const Kind kind_reveal = {.name = KIND_REVEAL, .never_marked = true};
