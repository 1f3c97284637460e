#include "daemon/engine/timers.h"

#include "daemon/base/calendar/dates.h"

int64_t local_now(const Call *call)
{
    return call->now + call->ahead;
}

int64_t time_after(Call *call, int64_t time, const char *duration, int64_t count)
{
    const Calendar *calendar = call_calendar(call);
    GError *error = NULL;
    Duration step;
    int64_t result;

    if (!calendar_holds(calendar, time)) {
        call_fail(call, ERROR_LIMIT, "that time is past the limit of a million years");
        return call->now + 1;
    }
    if (duration_parse(calendar, duration, &step, &error) &&
        duration_add(calendar, time, step, count, &result, &error))
        return result;
    call_take_error(call, error, NULL);
    return time + 1;
}

void timer_stop(Call *call, Id record)
{
    value_unset(call, record, "due");
    value_unset(call, record, "every");
}

void timer_once(Call *call, Id record, int64_t time)
{
    value_unset(call, record, "every");
    value_set(call, record, "due", time);
}

/* Counting from the anchor keeps the 31st from drifting to the 28th. */
static void set_due(Call *call, Id record)
{
    value_set(call, record, "due",
              time_after(call, value_number(call, record, "anchor"),
                         value_text(call, record, "every"),
                         value_number(call, record, "period") + 1));
}

void timer_repeat(Call *call, Id record, const char *duration, int64_t anchor, int64_t periods)
{
    value_set_text(call, record, "every", duration);
    value_set(call, record, "anchor", anchor);
    value_set(call, record, "period", periods - 1);
    if (!call_failed(call))
        set_due(call, record);
}

void timer_delay(Call *call, Id record, int64_t seconds)
{
    if (!value_has(call, record, "due"))
        return;
    value_set(call, record, "due", value_number(call, record, "due") + seconds);
    if (value_text(call, record, "every"))
        value_set(call, record, "anchor", value_number(call, record, "anchor") + seconds);
}

void timer_rewind(Call *call, Id record)
{
    int64_t due = value_number(call, record, "due");

    if (!value_text(call, record, "every")) {
        value_unset(call, record, "due");
        return;
    }
    /* Short months can put two periods on one day, and a timer must move on. */
    do {
        value_add(call, record, "period", 1);
        set_due(call, record);
    } while (value_number(call, record, "due") <= due && !call_failed(call));
}
