#include "daemon/engine/time/clock.h"

#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"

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
        RUN_HOOK(call, MAY_WRITE, due, record);
    journal_flush(call);
    frame_leave(call, outer);
    /* What the rules make of a changed sheet is as public as that sheet. */
    journal_settle(call);
}

/* Runs the soonest timers, if they are due by `to`, and gives their number. */
static int64_t run_next_timers(Call *call, int64_t to)
{
    g_autoptr(GArray) soonest = store_find_due(call_store(call), to, 1);

    if (soonest->len == 0)
        return 0;
    int64_t time = value_number(call, g_array_index(soonest, Id, 0), KEY_DUE);
    g_autoptr(GArray) due = store_find(call_store(call), KEY_DUE, value_of_number(time));

    g_array_sort_with_data(due, compare_turns, call);
    /* An undo can bring back a timer that the clock has passed. */
    call->now = MAX(call->now, time);
    EACH_ID (record, (const Id *)due->data)
        if (value_equal(value_stored(call, record, KEY_DUE), value_of_number(time)))
            run_timer(call, record);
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

bool clock_advance(Call *call, int64_t to, ClockStop *stop, void *data)
{
    journal_settle(call);
    if (!check_step(call, to))
        return false;
    Frame outer = frame_enter_with_secrets(call);
    int64_t from = call->now;
    int64_t events = 0;
    bool stopped = false;

    call->transaction.in_timer = true;
    while (!stopped && !call_failed(call)) {
        guint mark = call_mark(call);
        int64_t told = call->output->told_count;
        int64_t timers = run_next_timers(call, to);

        if (timers == 0)
            break;
        events += MAX(timers, call->output->told_count - told);
        if (events > LIMIT_ADVANCE_EVENTS)
            call_fail(call, ERROR_LIMIT,
                      "that is past the limit of 100,000 events in one step, by %s; take smaller "
                      "steps",
                      day_text(call, call->now));
        stopped = stop && stop(call, data);
        call_pulse(call, "Moving the clock", call->now - from, to - from);
        call_release(call, mark);
    }
    call->transaction.in_timer = false;
    frame_leave(call, outer);
    call->now = stopped ? call->now : to;
    value_set(call, WORLD, KEY_CLOCK, call->now);
    return stopped;
}
