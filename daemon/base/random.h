/* Fair dice. */
#pragma once

#include <stdint.h>

/* From 0 to `bound` - 1, without bias. Seeded by the system unless random_seed() came first. */
uint32_t random_below(uint32_t bound);

/* Makes what follows repeatable, for tests. Processes that are forked later draw from the same
 * sequence, so it does not matter which of them serves a request. */
void random_seed(uint64_t seed);

/* Keeps a forked process from rolling the same dice as its parent. */
void random_after_fork(void);
