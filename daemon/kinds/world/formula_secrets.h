/* The secrets that a formula names. A track or a table shows its formulas and what they come to, so
 * it must be as secret as those. */
#pragma once

#include "daemon/engine/records.h"

/* The secret fields and conditions of `record` that a formula names. With 0, the secret fields that
 * it would name for any holder. `formula` need not be sound. */
const Id *formula_secrets(Call *call, const char *formula, Id record);

/* Refuses a formula of `shown_by` that names a secret which is kept from someone who sees that. */
void formula_need_no_leak(Call *call, Id shown_by, const char *formula, Id record);
