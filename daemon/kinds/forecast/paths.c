#include "daemon/kinds/forecast/paths.h"

#include "daemon/base/random.h"

/* Where dice lead to ever new states, remembering stops at this, and runs play on from there. */
enum { MOST_BYTES = 32 << 20 };

typedef struct State State;

/* A point between two states: either a die is thrown next, or the next state is reached. */
typedef struct Fork {
    uint32_t face;  /* of the die that led here */
    uint32_t sides; /* of the next die, or 0 */
    struct Fork *first_throw;
    struct Fork *other_throw; /* of the die that led here */
    State *leads_to;
} Fork;

struct State {
    GBytes *changes; /* since the present, or NULL for none */
    int64_t time;
    bool is_end;
    Fork onward;
};

struct Paths {
    Future *future;
    int64_t deadline;
    ClockStop *is_met;
    void *data;

    State present;
    State too_late;
    GHashTable *states; /* by their changes */
    GPtrArray *forks;
    size_t bytes;

    State *at;      /* the last state of the run that is being made; NULL once it has left them */
    GArray *throws; /* of Throw: its dice since then */
};

static void state_free(void *data)
{
    g_bytes_unref(((State *)data)->changes);
    g_free(data);
}

Paths *paths_new(Future *future, int64_t deadline, ClockStop *is_met, void *data)
{
    Call *run = future_begin_run(future, NULL);
    Paths paths = {
        .future = future,
        .deadline = deadline,
        .is_met = is_met,
        .data = data,
        .present = {.time = run->now, .is_end = is_met(run, data)},
        .too_late = {.time = CAMPAIGN_NEVER, .is_end = true},
        .states = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, NULL, state_free),
        .forks = g_ptr_array_new_with_free_func(g_free),
        .throws = g_array_new(false, false, sizeof(Throw)),
    };

    future_end_run(future, run);
    return g_memdup2(&paths, sizeof paths);
}

void paths_free(Paths *paths)
{
    g_hash_table_unref(paths->states);
    g_ptr_array_unref(paths->forks);
    g_array_unref(paths->throws);
    g_free(paths);
}

/* ---- Following what is known ---- */

static Fork *after_throw(const Fork *fork, uint32_t face)
{
    Fork *next = fork->first_throw;

    while (next && next->face != face)
        next = next->other_throw;
    return next;
}

/* The state to which the coming dice lead. If that is not known, they are left unthrown: NULL. */
static State *follow(const State *from, uint64_t *dice)
{
    const Fork *fork = &from->onward;
    uint64_t thrown = *dice;

    while (fork && fork->sides)
        fork = after_throw(fork, random_below_from(&thrown, fork->sides));
    if (!fork || !fork->leads_to)
        return NULL;
    *dice = thrown;
    return fork->leads_to;
}

/* ---- Playing where nothing is ---- */

/* Notes that the run's latest dice have led to a state, and moves it there. */
static void arrive(Paths *paths, State *state)
{
    Fork *fork = &paths->at->onward;

    for (guint i = 0; i < paths->throws->len; i++) {
        Throw throw = g_array_index(paths->throws, Throw, i);
        Fork *next = after_throw(fork, throw.face);

        if (!next) {
            next = g_memdup2(&(Fork){.face = throw.face, .other_throw = fork->first_throw},
                             sizeof *next);
            g_ptr_array_add(paths->forks, next);
            paths->bytes += sizeof *next;
            fork->sides = throw.sides;
            fork->first_throw = next;
        }
        fork = next;
    }
    fork->leads_to = state;
    paths->at = state;
    g_array_set_size(paths->throws, 0);
}

static State *state_of(Paths *paths, Call *run, bool met)
{
    g_autoptr(GBytes) changes = future_changes(run);
    State *state = g_hash_table_lookup(paths->states, changes);

    if (!state) {
        state = g_memdup2(&(State){g_bytes_ref(changes), run->now, met, {0}}, sizeof *state);
        g_hash_table_insert(paths->states, state->changes, state);
        paths->bytes += sizeof *state + g_bytes_get_size(changes);
    }
    return state;
}

/* A ClockStop: whether the goal is met, or others have gone on from here. */
static bool after_moment(Call *run, void *data)
{
    Paths *paths = data;
    bool met = paths->is_met(run, paths->data);

    if (paths->bytes + paths->throws->len * sizeof(Fork) > MOST_BYTES) {
        paths->at = NULL;
        run->imagining->throws = NULL;
    }
    if (!paths->at)
        return met;
    /* Each state is later than the last, so that no path goes round in a circle. */
    if (!met && (paths->throws->len == 0 || run->now == paths->at->time))
        return false;
    arrive(paths, state_of(paths, run, met));
    return met || paths->at->onward.sides || paths->at->onward.leads_to;
}

/* Plays from the run's state to the next that is known, or to an end. Gives the time there. */
static int64_t play(Paths *paths)
{
    Future *future = paths->future;
    Call *run = future_begin_run(future, paths->at->changes);

    g_array_set_size(paths->throws, 0);
    future->imagining.throws = paths->throws;

    bool stopped = future_advance(future, run, paths->deadline, after_moment, paths);
    int64_t time = stopped ? run->now : CAMPAIGN_NEVER;

    if (!stopped && paths->at)
        arrive(paths, &paths->too_late);
    future->imagining.throws = NULL;
    future_end_run(future, run);
    return time;
}

int64_t paths_run(Paths *paths)
{
    int64_t time = paths->present.time;

    paths->at = &paths->present;
    while (paths->at && !paths->at->is_end) {
        State *next = follow(paths->at, &paths->future->imagining.dice);

        if (next)
            paths->at = next;
        time = next ? next->time : play(paths);
    }
    return time;
}
