#include "daemon/base/random.h"

#include <errno.h>
#include <glib.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

static uint64_t own_state;
static uint64_t *state = &own_state;
static bool seeded;

void random_seed(uint64_t seed)
{
    if (state == &own_state)
        state =
            mmap(NULL, sizeof *state, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (state == MAP_FAILED)
        g_error("there is no memory for a seed: %s", g_strerror(errno));
    *state = seed;
    seeded = true;
}

void random_after_fork(void)
{
    if (state == &own_state)
        seeded = false;
}

static void seed_from_system(void)
{
    if (getentropy(state, sizeof *state) != 0)
        g_error("the system gives no random seed: %s", g_strerror(errno));
    seeded = true;
}

/* SplitMix64. GRand would not do: an environment variable changes what it draws. */
static uint64_t next_bits(uint64_t *from)
{
    uint64_t bits = *from += UINT64_C(0x9E3779B97F4A7C15);

    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

uint32_t random_below_from(uint64_t *from, uint32_t bound)
{
    uint64_t fair_draws;
    uint64_t bits;

    g_assert(bound > 0);
    fair_draws = UINT64_MAX - UINT64_MAX % bound;
    do
        bits = next_bits(from);
    while (bits >= fair_draws);
    return (uint32_t)(bits % bound);
}

uint32_t random_below(uint32_t bound)
{
    if (!seeded)
        seed_from_system();
    return random_below_from(state, bound);
}
