#include "daemon/engine/time/timers.h"

#include "daemon/base/calendar/dates.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/pace.h"

void timer_stop(Call *call, Id record)
{
    value_unset(call, record, KEY_DUE);
    value_unset(call, record, KEY_EVERY);
}

void timer_once(Call *call, Id record, int64_t time)
{
    value_unset(call, record, KEY_EVERY);
    value_set(call, record, KEY_DUE, time);
}

/* Counting from the anchor keeps the 31st from drifting to the 28th. */
static void set_due(Call *call, Id record)
{
    value_set(call, record, KEY_DUE,
              time_after(call, value_number(call, record, KEY_ANCHOR),
                         value_text(call, record, KEY_EVERY),
                         value_number(call, record, KEY_PERIOD) + 1));
}

void timer_repeat(Call *call, Id record, const char *duration, int64_t anchor, int64_t periods)
{
    /* While time passes, a refusal would stop the clock, and nobody could answer it. */
    if (!call->transaction.in_timer && pace_is_outrun_by(call, duration))
        call_limit(call,
                   "every %s is past the limit of 100,000 times in the %s that a tick passes; give "
                   "a longer period",
                   duration, value_text(call, WORLD, KEY_PACE_STEP));
    value_set_text(call, record, KEY_EVERY, duration);
    value_set(call, record, KEY_ANCHOR, anchor);
    value_set(call, record, KEY_PERIOD, periods - 1);
    if (!call_failed(call))
        set_due(call, record);
}

void timer_delay(Call *call, Id record, int64_t seconds)
{
    if (!value_has(call, record, KEY_DUE))
        return;
    value_set(call, record, KEY_DUE, value_number(call, record, KEY_DUE) + seconds);
    if (value_text(call, record, KEY_EVERY))
        value_set(call, record, KEY_ANCHOR, value_number(call, record, KEY_ANCHOR) + seconds);
}

void timer_rewind(Call *call, Id record)
{
    int64_t due = value_number(call, record, KEY_DUE);

    if (!value_text(call, record, KEY_EVERY)) {
        value_unset(call, record, KEY_DUE);
        return;
    }
    /* Short months can put two periods on one day, and a timer must move on. */
    do {
        value_add(call, record, KEY_PERIOD, 1);
        set_due(call, record);
    } while (value_number(call, record, KEY_DUE) <= due && !call_failed(call));
}

static bool ends_before(Call *call, Duration step, int64_t anchor, int64_t periods, int64_t time)
{
    int64_t end;

    return duration_add(call_calendar(call), anchor, step, periods, &end, NULL) && end < time;
}

int64_t periods_to_reach(Call *call, int64_t anchor, const char *every, int64_t time)
{
    int64_t too_few = -1;
    int64_t enough = 1;
    Duration step;

    if (!duration_parse(call_calendar(call), every, &step, NULL))
        return 0;
    while (ends_before(call, step, anchor, enough, time))
        enough *= 2;
    while (enough - too_few > 1) {
        int64_t middle = too_few + (enough - too_few) / 2;

        *(ends_before(call, step, anchor, middle, time) ? &too_few : &enough) = middle;
    }
    return enough;
}

int64_t timer_turns_by(Call *call, Id record, int64_t time)
{
    const char *every = value_text(call, record, KEY_EVERY);

    if (!value_has(call, record, KEY_DUE) || value_number(call, record, KEY_DUE) > time)
        return 0;
    if (!every)
        return 1;
    int64_t ended =
        periods_to_reach(call, value_number(call, record, KEY_ANCHOR), every, time + 1) - 1;

    return MAX(ended - value_number(call, record, KEY_PERIOD), 1);
}

int64_t timer_turn_time(Call *call, Id record, int64_t nth)
{
    const char *every = value_text(call, record, KEY_EVERY);
    Duration step;
    int64_t time;

    if (!value_has(call, record, KEY_DUE))
        return CAMPAIGN_NEVER;
    if (nth == 1)
        return value_number(call, record, KEY_DUE);
    if (every && duration_parse(call_calendar(call), every, &step, NULL) &&
        duration_add(call_calendar(call), value_number(call, record, KEY_ANCHOR), step,
                     value_number(call, record, KEY_PERIOD) + nth, &time, NULL))
        return time;
    return CAMPAIGN_NEVER;
}
