#include "daemon/engine/time/game_time.h"

#include "daemon/base/calendar/dates.h"

/* A stored time may be anything in a damaged or imported file. */
static int64_t held(Call *call, int64_t time)
{
    return calendar_holds(call_calendar(call), time) ? time : 0;
}

const char *numeric_day(Call *call, int64_t time)
{
    return call_keep(call, date_numeric(call_calendar(call), held(call, time)));
}

const char *time_of_day(Call *call, int64_t time)
{
    return call_keep(call, date_clock(call_calendar(call), held(call, time)));
}

const char *numeric_time(Call *call, int64_t time)
{
    return call_format(call, "%s %s", numeric_day(call, time), time_of_day(call, time));
}

const char *time_text(Call *call, int64_t time)
{
    return call_keep(call, date_spelled(call_calendar(call), held(call, time)));
}

const char *day_text(Call *call, int64_t time)
{
    return time_text(call, calendar_day_start(call_calendar(call), held(call, time)));
}

void put_date(Call *call, json_t *object, int64_t time)
{
    g_autofree char *date = date_numeric(call_calendar(call), held(call, time));
    g_autofree char *clock = date_clock(call_calendar(call), held(call, time));

    json_put_text(object, "date", date);
    json_put_text(object, "time", clock);
}

json_t *time_to_json(Call *call, int64_t time)
{
    return json_string(numeric_time(call, time));
}

int64_t local_now(const Call *call)
{
    return call->now + call->transaction.ahead;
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

const char *party_date_clause(Call *call)
{
    return call->transaction.ahead ? call_format(call, ", on %s", time_text(call, local_now(call)))
                                   : "";
}
