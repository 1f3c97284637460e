#include "daemon/kinds/forecast/future.h"

#include "daemon/kinds/world/place.h"

enum {
    PARTS_OF_A_RUN = 1000, /* in the progress that is reported */
    DAYS_A_LEG = 100,      /* the limit of events in one step of the clock applies to each leg */
};

static bool knows_value(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);

    return !field || (field_visible(call, field) && value_visible(call, record, key));
}

/* A RecordSource: the record as the viewer knows it. */
static bool as_known(void *data, Id record, ValueVisitor *visit, void *into)
{
    Call *call = data;

    if (!call->viewer.is_player) {
        store_each_value(call_store(call), record, 0, visit, into);
        return true;
    }
    guint mark = call_mark(call);

    for (const char *const *key = record_keys(call, record); *key; key++)
        if (!g_str_equal(*key, KEY_PLACE) && knows_value(call, record, *key))
            visit(into, *key, value_copy(value_stored(call, record, *key)));

    Id place = kind_of(call, record)->reach == REACH_HOLDER ? place_of(call, record) : 0;

    if (place)
        visit(into, KEY_PLACE, value_of_number(place));
    call_release(call, mark);
    return viewer_sees(call, record);
}

Future *future_new(Call *present)
{
    Future future = {.present = present, .campaign = *present->campaign, .runs_planned = 1};

    future.campaign.store = store_open_overlay(call_store(present), as_known, present);
    return g_memdup2(&future, sizeof future);
}

void future_free(Future *future)
{
    store_close_overlay(future->campaign.store);
    g_free(future);
}

Call *future_begin_run(Future *future)
{
    Call *run = call_new(&future->campaign);

    store_save_point(future->campaign.store);
    run->viewer = future->present->viewer;
    run->imagining = &future->imagining;
    run->frame.may = MAY_WRITE;
    future->imagining.heard = run;
    return run;
}

typedef struct {
    Future *future;
    int64_t to;
    ClockStop *stop;
    void *data;
} Course;

static bool is_cancelled(const Course *course, int64_t now)
{
    const Future *future = course->future;
    Call *present = future->present;
    int64_t part = (now - present->now) * PARTS_OF_A_RUN / MAX(course->to - present->now, 1);

    call_pulse(present, "Looking ahead", future->runs_ended * PARTS_OF_A_RUN + part,
               future->runs_planned * PARTS_OF_A_RUN);
    return call_failed(present);
}

static bool should_stop(Call *run, void *data)
{
    const Course *course = data;

    return is_cancelled(course, run->now) || (course->stop && course->stop(run, course->data));
}

bool future_advance(Future *future, Call *run, int64_t to, ClockStop *stop, void *data)
{
    int64_t leg = DAYS_A_LEG * calendar_day_seconds(call_calendar(run));
    Course course = {future, to, stop, data};
    bool stopped = false;

    while (run->now < to && !stopped && !call_failed(run))
        stopped = clock_advance(run, MIN(to, run->now + leg), should_stop, &course);
    return stopped && !call_failed(future->present);
}

void future_end_run(Future *future, Call *run)
{
    Call *present = future->present;

    if (call_failed(run))
        call_take_error(present, g_steal_pointer(&run->error), "looking ahead");
    store_return_to_point(future->campaign.store);
    future->runs_ended++;
    call_free(run);
}
