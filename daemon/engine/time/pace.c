#include "daemon/engine/time/pace.h"

#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/view.h"
#include "daemon/store/marks.h"

/* A system clock that is being kept right steps back by less than this many seconds. */
enum { CLOCK_ADJUSTMENT = 60 };

bool pace_runs(Call *call)
{
    return value_has(call, WORLD, KEY_PACE_STEP) && !value_number(call, WORLD, KEY_PACE_PAUSED);
}

/* False where the duration is none, or the result is outside the calendar. */
static bool time_from_now(Call *call, const char *text, int64_t count, int64_t *time)
{
    Duration duration;

    return text && duration_parse(call_calendar(call), text, &duration, NULL) &&
           duration_add(call_calendar(call), call->now, duration, count, time, NULL);
}

bool pace_is_outrun_by(Call *call, const char *every)
{
    int64_t step_ends;
    int64_t one_too_many;

    return time_from_now(call, value_text(call, WORLD, KEY_PACE_STEP), 1, &step_ends) &&
           time_from_now(call, every, LIMIT_ADVANCE_EVENTS + 1, &one_too_many) &&
           one_too_many <= step_ends;
}

json_t *pace_warn_of_wait(Call *call, int64_t real_now)
{
    int64_t mark = store_mark(call_store(call), PACE_MARK);

    if (!pace_runs(call) || mark <= real_now + CLOCK_ADJUSTMENT)
        return json_null();
    g_autofree char *until = real_time_text(mark);

    view_styled(call, "warning", 0,
                "No game time passes until %s, which the pace has already counted; check the "
                "system's clock, or count from now with `campaign pace set`",
                until);
    return json_string(until);
}

void pace_count_from(Call *call, int64_t real_now)
{
    Store *store = call_store(call);

    store_put_mark(store, PACE_OWED, 0);
    store_put_mark(store, PACE_MARK, real_now - store_mark(store, PACE_DEFERRED));
}
