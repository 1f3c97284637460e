#include "daemon/engine/time/clock.h"

#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/records.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"

/* One movement of the clock. */
typedef struct {
    int64_t to;
    ClockStop *stop; /* or NULL */
    void *data;
    bool stops_when_full; /* else an entry that passes the limit of events is refused */

    int64_t events;
    int64_t earlier_events; /* those before the present moment */
    GHashTable *turns;      /* how often each record's timer has run, by its Id */
    const char *busiest;    /* once the entry is full: what to blame */
} Step;

/* A record with a sheet of its own takes its turn beside what it owns. */
static Id whose(Call *call, Id record)
{
    return kind_of(call, record)->derive ? record : value_number(call, record, KEY_OWNER);
}

static int compare_turns(const void *a, const void *b, void *call)
{
    Id first = *(const Id *)a;
    Id second = *(const Id *)b;
    Id owners = whose(call, first) - whose(call, second);
    Id order = owners ? owners : first - second;

    return (order > 0) - (order < 0);
}

static void run_timer(Call *call, Id record)
{
    const Kind *kind = kind_of(call, record);
    Frame outer = frame_enter_for(call, record);

    timer_rewind(call, record);
    if (kind->due)
        kind->due(call, record);
    else
        RUN_HOOK_FOR(call, hearers_only(record_add_on(call, record)), MAY_WRITE, due, record);
    journal_flush(call);
    frame_leave(call, outer);
    /* What the rules make of a changed sheet is as public as that sheet. */
    journal_settle(call);
}

static void count_turn(Step *step, Id record)
{
    void *key = GSIZE_TO_POINTER(record);

    g_hash_table_insert(
        step->turns, key,
        GSIZE_TO_POINTER(GPOINTER_TO_SIZE(g_hash_table_lookup(step->turns, key)) + 1));
}

/* What the record whose timer has run most often is, of those that the viewer may be told of. */
static const char *busiest_text(Call *call, const Step *step)
{
    const char *text = "the game's own rules";
    size_t most = 0;

    EACH_ID (record, records_due(call, INT64_MAX)) {
        size_t turns = GPOINTER_TO_SIZE(g_hash_table_lookup(step->turns, GSIZE_TO_POINTER(record)));
        const char *described =
            turns > most && viewer_sees(call, record) ? record_describe(call, record) : NULL;

        if (described) {
            text = call_format(call, "'%s'", described);
            most = turns;
        }
    }
    /* The text is for a message. No event is to mention those names. */
    mentions_forget_names(call);
    return text;
}

/* Runs the soonest timers, if they are due within the step, and gives their number. */
static int64_t run_next_timers(Call *call, Step *step)
{
    g_autoptr(GArray) soonest = store_find_due(call_store(call), step->to, 1);

    if (soonest->len == 0)
        return 0;
    int64_t time = value_number(call, g_array_index(soonest, Id, 0), KEY_DUE);
    g_autoptr(GArray) due = store_find(call_store(call), KEY_DUE, value_of_number(time));

    g_array_sort_with_data(due, compare_turns, call);
    if (time > call->now)
        step->earlier_events = step->events;
    /* An undo can bring back a timer that the clock has passed. */
    call->now = MAX(call->now, time);
    EACH_ID (record, (const Id *)due->data) {
        if (!value_equal(value_stored(call, record, KEY_DUE), value_of_number(time)))
            continue;
        count_turn(step, record);
        run_timer(call, record);
    }
    return due->len;
}

static bool check_step(Call *call, int64_t to)
{
    int64_t farthest;

    if (to < call->now)
        return call_fail(call, ERROR_REFUSED,
                         "%s is before the present, %s; the clock goes back only by undo",
                         time_text(call, to), time_text(call, call->now));
    if (duration_add(call_calendar(call), call->now, (Duration){.years = LIMIT_ADVANCE_YEARS}, 1,
                     &farthest, NULL) &&
        to > farthest)
        return call_fail(call, ERROR_LIMIT,
                         "that is past the limit of 1,000 years in one step; take smaller ones");
    return true;
}

/* Whether the step is to end here, with its entry full. It may end only between two moments, so
 * one moment that passes the limit by itself is always refused. */
static bool ends_full(Call *call, Step *step)
{
    int64_t counted = step->events - (step->stops_when_full ? step->earlier_events : 0);

    if (counted > LIMIT_ADVANCE_EVENTS)
        return call_fail(call, ERROR_LIMIT,
                         "that is past the limit of 100,000 events in one step, by %s, chiefly for "
                         "%s; take smaller steps",
                         day_text(call, call->now), busiest_text(call, step));
    if (step->stops_when_full && step->events >= LIMIT_ADVANCE_EVENTS && call->now < step->to &&
        !*records_due(call, call->now))
        step->busiest = busiest_text(call, step);
    return step->busiest != NULL;
}

/* Gives whether it stopped early. */
static bool take_step(Call *call, Step *step)
{
    journal_settle(call);
    if (!check_step(call, step->to))
        return false;
    Frame outer = frame_enter_with_secrets(call);
    int64_t from = call->now;
    bool stopped = false;

    step->turns = g_hash_table_new(NULL, NULL);
    call->transaction.in_timer = true;
    while (!stopped && !call_failed(call)) {
        guint mark = call_mark(call);
        int64_t told = call->output->told_count;
        int64_t timers = run_next_timers(call, step);

        if (timers == 0)
            break;
        step->events += MAX(timers, call->output->told_count - told);
        stopped = step->stop && step->stop(call, step->data);
        call_pulse(call, "Moving the clock", call->now - from, step->to - from);
        call_release(call, mark);
        stopped = ends_full(call, step) || stopped;
    }
    call->transaction.in_timer = false;
    g_hash_table_unref(step->turns);
    frame_leave(call, outer);
    call->now = stopped ? call->now : step->to;
    value_set(call, WORLD, KEY_CLOCK, call->now);
    return stopped;
}

bool clock_advance(Call *call, int64_t to, ClockStop *stop, void *data)
{
    return take_step(call, &(Step){.to = to, .stop = stop, .data = data});
}

const char *clock_advance_what_fits(Call *call, int64_t to)
{
    Step step = {.to = to, .stops_when_full = true};

    take_step(call, &step);
    return step.busiest;
}
