#include "daemon/engine/clock.h"

#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/hooks.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/timers.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/reminder.h"
#include "daemon/kinds/todo.h"

static Id whose(Call *call, Id record)
{
    Id owner = value_number(call, record, "owner");

    return record_is(call, record, "character") ? record : owner;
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
    timer_rewind(call, record);
    if (record_is(call, record, "reminder"))
        reminder_due(call, record);
    else if (record_is(call, record, "payment"))
        payment_due(call, record);
    else if (record_is(call, record, "absence"))
        absence_due(call, record);
    else
        RUN_HOOK(call, MAY_WRITE, due, record);
    journal_settle(call);
}

/* Runs the soonest timers, if they are due by `to`, and gives their number. */
static int64_t run_next_timers(Call *call, int64_t to)
{
    g_autoptr(GArray) soonest = store_find_due(call_store(call), to, 1);

    if (soonest->len == 0)
        return 0;
    int64_t time = value_number(call, g_array_index(soonest, Id, 0), "due");
    g_autoptr(GArray) due = store_find(call_store(call), "due", value_of_number(time));

    g_array_sort_with_data(due, compare_turns, call);
    /* An undo can bring back a timer that the clock has passed. */
    call->now = MAX(call->now, time);
    EACH_ID (record, (const Id *)due->data)
        if (value_equal(value_stored(call, record, "due"), value_of_number(time)))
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

void clock_advance(Call *call, int64_t to, bool until_todo)
{
    journal_settle(call);
    if (!check_step(call, to))
        return;
    g_autoptr(GPtrArray) waiting = until_todo ? todo_list(call) : NULL;
    int64_t from = call->now;
    int64_t events = 0;
    bool stopped = false;

    call->in_timer = true;
    call->wants_gm = false;
    while (!stopped && !call_failed(call)) {
        guint mark = call_mark(call);
        int64_t told = call->told_count;
        int64_t timers = run_next_timers(call, to);

        if (timers == 0)
            break;
        events += MAX(timers, call->told_count - told);
        if (events > LIMIT_ADVANCE_EVENTS)
            call_fail(call, ERROR_LIMIT,
                      "that is past the limit of 100,000 events in one step, by %s; take smaller "
                      "steps",
                      day_text(call, call->now));
        stopped = until_todo && (call->wants_gm || todo_has_news(call, &waiting));
        call_pulse(call, "Moving the clock", call->now - from, to - from);
        call_release(call, mark);
    }
    call->in_timer = false;
    call->wants_gm = stopped;
    call->now = stopped ? call->now : to;
    value_set(call, WORLD, "clock", call->now);
}
