/* Payments that repeat, such as wages and rent. */
#pragma once

#include "daemon/engine/records.h"

/* The first is due after one period. `what` may be NULL. */
void payment_start(Call *call, Id holder, json_t *amount, bool income, const char *every,
                   const char *what);

/* "pays 3 gp every 1w (wages)" */
const char *payment_text(Call *call, Id payment);

/* Makes it, or stops it and files that in the todo list. */
void payment_due(Call *call, Id payment);
