/* Characters side by side. */
#pragma once

#include "daemon/present/list.h"

/* Lists them with a column for each of `keys`, or for the rule set's summary if that is empty.
 * `form` gives only the list's field and heading. */
void character_list(Call *call, ListForm form, const Id *characters, const char *const *keys);
