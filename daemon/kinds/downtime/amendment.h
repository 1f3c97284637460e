/* The corrected reason of one entry. daemon/store/amendments.h says how it takes effect. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_AMENDMENT CORE_PREFIX "amendment"

extern const Kind kind_amendment;

/* Gives an entry another reason, or none for "". The event being written, which the caller tells,
 * takes the audience of that entry's reason. */
void amendment_make(Call *call, const Entry *entry, const char *reason);
