/*
 * A run's budget. Steps are Lua's instructions, with more taken for work that is done in C and for
 * memory, so the same script stops at the same place on every machine. One instruction can still be
 * slow, as comparing two huge strings is, so the processor's time is watched as well.
 */
#include "script.h"

#include <stdlib.h>
#include <time.h>

enum {
    STEPS_BETWEEN_HOOKS = 20,
    LONGEST_WAIT = 7, /* seconds by the clock, on a busy machine; the host ends a hook at 10 */
    BYTES_PER_STEP = 64,
    STEPS_PER_COLLECTION = 500000, /* Lua collects all of its garbage whenever memory is refused */
};

static int64_t milliseconds_by(clockid_t clock)
{
    struct timespec now = {0};

    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

Budget budget_new(void)
{
    int64_t now = milliseconds_by(CLOCK_MONOTONIC_COARSE);

    return (Budget){.steps = MOST_STEPS,
                    .started = now,
                    .checked = now,
                    .began = milliseconds_by(CLOCK_THREAD_CPUTIME_ID)};
}

void budget_note_no_memory(Budget *budget)
{
    if (!budget->overrun)
        budget->overrun = "the script needs more than the limit of 16 MiB of memory";
}

void *budget_allocate(void *data, void *block, size_t old_size, size_t size)
{
    Budget *budget = data;
    size_t had = block ? old_size : 0; /* for a new block, Lua gives its type there */

    if (size == 0) {
        free(block);
        budget->memory -= had;
        return NULL;
    }
    if (size > had && (size - had > MOST_MEMORY - budget->memory || budget->overrun)) {
        budget->steps -= STEPS_PER_COLLECTION;
        if (budget->steps < 0)
            budget_note_no_memory(budget);
        return NULL;
    }
    block = realloc(block, size);
    if (block) {
        budget->memory = budget->memory - had + size;
        budget->steps -= (int64_t)(size / BYTES_PER_STEP);
    }
    return block;
}

/* Reading the processor's time is a system call, so it is done only when the coarse clock, which
 * needs none, has moved. */
static bool is_out_of_time(Budget *budget)
{
    int64_t now = milliseconds_by(CLOCK_MONOTONIC_COARSE);

    if (now == budget->checked)
        return false;
    budget->checked = now;
    return milliseconds_by(CLOCK_THREAD_CPUTIME_ID) - budget->began >
               MOST_SECONDS * INT64_C(1000) ||
           now - budget->started > LONGEST_WAIT * INT64_C(1000);
}

void spend(lua_State *lua, int64_t steps)
{
    Budget *budget = run_of(lua)->budget;

    budget->steps -= campaign_min(campaign_max(steps, 0), MOST_STEPS + 1);
    if (!budget->overrun && budget->steps < 0)
        budget->overrun = "the script runs past the limit of 10,000,000 steps";
    if (!budget->overrun && is_out_of_time(budget))
        budget->overrun = "the script runs past the limit of 3 seconds of work, or 7 by the clock";
    if (budget->overrun) {
        lua_pushnil(lua);
        lua_error(lua);
    }
}

static void count_instructions(lua_State *lua, lua_Debug *where)
{
    (void)where;
    spend(lua, STEPS_BETWEEN_HOOKS);
}

void budget_watch(lua_State *lua)
{
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, STEPS_BETWEEN_HOOKS);
}
