/* Fair dice. */
#pragma once

#include <stdint.h>

/* From 0 to `bound` - 1, without bias. Seeded by the system unless random_seed() came first. */
uint32_t random_below(uint32_t bound);

/* The same from a sequence of the caller's own, which any number in *from begins. */
uint32_t random_below_from(uint64_t *from, uint32_t bound);

/* Makes what follows repeatable, for tests. Processes that are forked later draw from the same
 * sequence, so it does not matter which of them serves a request. */
void random_seed(uint64_t seed);

/* Keeps a forked process from rolling the same dice as its parent. */
void random_after_fork(void);
