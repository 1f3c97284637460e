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

Call *future_begin_run(Future *future, GBytes *changes)
{
    store_save_point(future->campaign.store);
    if (changes)
        store_change_again(future->campaign.store, changes);

    Call *run = call_new(&future->campaign);

    run->viewer = future->present->viewer;
    run->imagining = &future->imagining;
    run->frame.may = MAY_WRITE;
    future->imagining.heard = run;
    return run;
}

GBytes *future_changes(Call *run)
{
    /* A moving clock writes the time down only as it stops. */
    store_put_value(call_store(run), WORLD, KEY_CLOCK, value_of_number(run->now));
    return store_changes_since_point(call_store(run));
}

typedef struct {
    Future *future;
    int64_t to;
    ClockStop *stop;
    void *data;
} Course;

bool future_pulse(const Future *future, int64_t now, int64_t to)
{
    Call *present = future->present;
    int64_t part = (now - present->now) * PARTS_OF_A_RUN / MAX(to - present->now, 1);

    call_pulse(present, "Looking ahead", future->runs_made * PARTS_OF_A_RUN + part,
               future->runs_planned * PARTS_OF_A_RUN);
    return !call_failed(present);
}

static bool should_stop(Call *run, void *data)
{
    const Course *course = data;

    return !future_pulse(course->future, run->now, course->to) ||
           (course->stop && course->stop(run, course->data));
}

bool future_advance(Future *future, Call *run, int64_t to, ClockStop *stop, void *data)
{
    int64_t leg = DAYS_A_LEG * calendar_day_seconds(call_calendar(run));
    Course course = {future, to, stop, data};
    bool stopped;

    do
        stopped = clock_advance(run, MIN(to, run->now + leg), should_stop, &course);
    while (run->now < to && !stopped && !call_failed(run));
    return stopped && !call_failed(future->present);
}

void future_end_run(Future *future, Call *run)
{
    Call *present = future->present;

    if (call_failed(run))
        call_take_error(present, g_steal_pointer(&run->error), "looking ahead");
    store_return_to_point(future->campaign.store);
    call_free(run);
}
