#include "daemon/engine/journal/series.h"

#include "common/limits.h"
#include "daemon/store/steps.h"

enum { SERIES_POINTS = 1000, CHART_POINTS = 6000, POINTS_PER_STRETCH = 6 };

/* A sketch of a journal with more events than this looks at so many places in it. */
enum { SKETCH_ABOVE_EVENTS = 20000, SKETCH_SAMPLES = 60 };

typedef struct {
    Call *call;
    Series *series;
    guint most_points;
    const GArray *stages; /* or NULL */
    int64_t unset;        /* what the value reads as while it has none */
    int64_t born;         /* the time and the entry in which the holder was made */
    int64_t birth_entry;
    int64_t total;
    Point stored; /* after the last change, whether it stands or not */

    /* What undone entries, undos and redos have added so far, and the last entry to touch those. */
    int64_t drift;
    int64_t drift_ends;
    int64_t examined; /* the last entry that `drift_ends` takes in */

    /* Backdated changes are drawn on their dates, before the journal comes to them. */
    GArray *backdated; /* of Point, by time, each with its difference */
    guint drawn;       /* how many of those have been */
    int64_t early;     /* the sum of those that are drawn, and that the journal has yet to reach */
    int64_t standing;  /* the value after the last change that stands */
} Reader;

/* Keeps running sums so far from overflow that any difference of two values can be added. */
static int64_t bounded(int64_t sum)
{
    return CLAMP(sum, -1000 * LIMIT_NUMBER, 1000 * LIMIT_NUMBER);
}

static Point *last_point(const Series *series)
{
    GArray *points = series->points;

    return points->len ? &g_array_index(points, Point, points->len - 1) : NULL;
}

/* Appends the lowest, the highest and the last of some points, in their order. */
static void keep_outline(GArray *kept, const Point *first, const Point *last)
{
    const Point *lowest = last;
    const Point *highest = last;

    for (const Point *point = last; point-- > first;) {
        lowest = point->value < lowest->value ? point : lowest;
        highest = point->value > highest->value ? point : highest;
    }
    for (const Point *point = first; point <= last; point++)
        if (point == lowest || point == highest || point == last)
            g_array_append_vals(kept, point, 1);
}

/* Halves a full series at the least, and leaves its first point alone. */
static void thin(const Reader *reader)
{
    Series *series = reader->series;
    const Point *points = &g_array_index(series->points, Point, 0);
    const Point *last = points + series->points->len - 1;
    int64_t stretch = (last->time - points->time) / (reader->most_points / POINTS_PER_STRETCH) + 1;
    GArray *kept = g_array_new(false, false, sizeof(Point));
    const Point *first = points + 1;

    g_array_append_vals(kept, points, 1);
    for (const Point *point = first; point <= last; point++) {
        if (point < last &&
            (point[1].time - points->time) / stretch == (first->time - points->time) / stretch)
            continue;
        keep_outline(kept, first, point);
        first = point + 1;
    }
    g_array_unref(series->points);
    series->points = kept;
    series->thinned = true;
}

/* A moment has one point, its last value, and none if that is what it was before. */
static void add_point(const Reader *reader, int64_t time, int64_t value)
{
    Series *series = reader->series;
    const Point *last = last_point(series);
    Point point = {calendar_holds(call_calendar(reader->call), time) ? time : 0, value};

    if (last && point.time <= last->time) {
        point.time = last->time;
        g_array_set_size(series->points, series->points->len - 1);
        last = last_point(series);
    }
    if (last && last->value == value)
        return;
    if (last && series->points->len + 1 >= reader->most_points)
        thin(reader);
    g_array_append_val(series->points, point);
}

/* Where a change that was made in an entry, at a game time, lies along the chart. */
static int64_t position(const Reader *reader, int64_t entry, int64_t time)
{
    if (!reader->stages)
        return time;
    const Point *stages = (const Point *)reader->stages->data;
    guint begun = reader->stages->len;

    while (begun > 0 && stages[begun - 1].time > entry)
        begun--;
    return begun > 0 ? stages[begun - 1].value : stages->value - 1;
}

static int64_t number_of(const Reader *reader, Value value)
{
    return value.type == VALUE_NONE ? reader->unset : bounded(value.number);
}

static bool goes_on(const Reader *reader)
{
    call_pulse(reader->call, "Charting", 0, 0);
    return !call_failed(reader->call);
}

/* Values that are set by hand before anything else happens belong to the new sheet too. */
static bool visit_beginning(void *data, const Step *step)
{
    Reader *reader = data;

    if (!step->stands)
        return true;
    if (step->entry != reader->birth_entry &&
        (step->time != reader->born || g_strcmp0(step->kind, "set") != 0))
        return false;
    reader->total = number_of(reader, step->after);
    return true;
}

static bool visit_past(void *data, const Step *step)
{
    Reader *reader = data;

    if (step->stands) {
        reader->total = bounded(reader->total + bounded(step->after.number));
        add_point(reader, step->time, reader->total);
    }
    return goes_on(reader);
}

/* History leads up to the new sheet. Where more was gained than that shows, the rest was spent. */
static void read_past(Reader *reader, const char *key, int64_t first_value)
{
    const Rulebook *book = call_rulebook(reader->call);
    bool counts_xp = book->xp_key && g_strcmp0(key, book->growth_key) == 0;

    reader->total = 0;
    store_each_past_step(call_store(reader->call), reader->series->holder, key,
                         counts_xp ? book->xp_key : key, visit_past, reader);

    GArray *points = reader->series->points;
    int64_t start = first_value - reader->total;

    if (start < 0 && first_value >= 0)
        return;
    for (guint i = 0; i < points->len; i++)
        g_array_index(points, Point, i).value += start;
}

static int64_t difference(const Reader *reader, const Step *step)
{
    return number_of(reader, step->after) - number_of(reader, step->before);
}

static bool visit_backdated(void *data, const Step *step)
{
    Reader *reader = data;
    Point change = {step->time, difference(reader, step)};

    if (step->stands)
        g_array_append_val(reader->backdated, change);
    return goes_on(reader);
}

static void draw_backdated_before(Reader *reader, int64_t time)
{
    for (; reader->drawn < reader->backdated->len; reader->drawn++) {
        Point change = g_array_index(reader->backdated, Point, reader->drawn);

        if (change.time >= time)
            return;
        reader->early = bounded(reader->early + change.value);
        add_point(reader, change.time, reader->standing + reader->early);
    }
}

static void draw_standing(Reader *reader, const Step *step, int64_t value)
{
    if (step->entry != reader->birth_entry)
        draw_backdated_before(reader, step->time + step->backdated);
    reader->standing = value;
    /* A chart by stages goes by entries, whatever their dates. */
    if (step->backdated && !reader->stages)
        reader->early = bounded(reader->early - difference(reader, step));
    else
        add_point(reader, position(reader, step->entry, step->time), value + reader->early);
}

/* An entry and its undo need not cancel in a derived value, which is then taken as it is stored. */
static void end_drift(Reader *reader)
{
    if (reader->drift)
        add_point(reader, reader->stored.time, reader->stored.value + reader->early);
    reader->drift = 0;
}

/* Changes that do not stand are left out of the totals after them. */
static bool visit_change(void *data, const Step *step)
{
    Reader *reader = data;
    int64_t after = number_of(reader, step->after);

    if (step->entry > reader->drift_ends)
        end_drift(reader);
    reader->stored =
        (Point){position(reader, step->entry, MIN(step->time, reader->call->now)), after};
    if (step->stands) {
        draw_standing(reader, step, after - reader->drift);
        return goes_on(reader);
    }
    if (step->entry != reader->examined) {
        int64_t last = store_last_reversal(call_store(reader->call), step->entry);

        reader->drift_ends = MAX(reader->drift_ends, last);
        reader->examined = step->entry;
    }
    reader->drift = bounded(reader->drift + difference(reader, step));
    return goes_on(reader);
}

static bool visit_sample(void *data, const Step *step)
{
    Reader *reader = data;

    if (!step->stands || step->backdated)
        return true;
    add_point(reader, position(reader, step->entry, MIN(step->time, reader->call->now)),
              number_of(reader, step->after));
    return false;
}

/* Takes the value that stood at each of some evenly spaced events. */
static void read_samples(Reader *reader, const char *key)
{
    Store *store = call_store(reader->call);
    int64_t last = store_last_event(store);

    for (int64_t i = 1; i <= SKETCH_SAMPLES; i++)
        store_each_step_back(store, reader->series->holder, key, last * i / SKETCH_SAMPLES,
                             visit_sample, reader);
    reader->series->thinned = true;
}

static bool visit_birth(void *data, const Step *step)
{
    Reader *reader = data;

    reader->born = step->time;
    reader->birth_entry = step->entry;
    return false;
}

static void end_at_present(const Reader *reader, int64_t value)
{
    Point now = {position(reader, INT64_MAX, reader->call->now), value};

    add_point(reader, now.time, now.value);
    if (last_point(reader->series)->time < now.time)
        g_array_append_val(reader->series->points, now);
}

static Series *read_one(Call *call, Id holder, const char *key, guint most_points,
                        const GArray *stages, bool sampled)
{
    const Field *field = value_field(call, holder, key);
    Series *series = g_new(Series, 1);
    g_autoptr(GArray) backdated = g_array_new(false, false, sizeof(Point));
    Reader reader = {.call = call,
                     .series = series,
                     .most_points = most_points,
                     .stages = stages,
                     .backdated = backdated};

    *series = (Series){holder, g_array_new(false, false, sizeof(Point)), false};
    reader.total = reader.unset = field ? field->fallback.number : 0;
    store_each_step(call_store(call), holder, KEY_KIND, visit_birth, &reader);
    if (!value_visible(call, holder, key)) {
        add_point(&reader, reader.born, reader.unset);
        end_at_present(&reader, reader.unset);
        return series;
    }
    store_each_step(call_store(call), holder, key, visit_beginning, &reader);

    int64_t first_value = reader.total;

    if (!stages)
        read_past(&reader, key, first_value);
    if (!stages && !sampled)
        store_each_backdated_step(call_store(call), holder, key, visit_backdated, &reader);
    add_point(&reader, position(&reader, reader.birth_entry, reader.born), first_value);
    reader.standing = first_value;
    if (sampled)
        read_samples(&reader, key);
    else
        store_each_step(call_store(call), holder, key, visit_change, &reader);
    end_drift(&reader);
    end_at_present(&reader, value_number(call, holder, key));
    return series;
}

static void series_free(void *data)
{
    Series *series = data;

    g_array_unref(series->points);
    g_free(series);
}

GPtrArray *series_read_by_stage(Call *call, const Id *holders, const char *key,
                                const GArray *stages, bool sketch)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(series_free);
    guint count = (guint)MIN(ids_count(holders), MOST_SERIES);
    bool sampled = sketch && store_last_event(call_store(call)) > SKETCH_ABOVE_EVENTS;

    for (guint i = 0; i < count; i++)
        g_ptr_array_add(all, read_one(call, holders[i], key,
                                      MIN(CHART_POINTS / count, SERIES_POINTS), stages, sampled));
    return all;
}

GPtrArray *series_read(Call *call, const Id *holders, const char *key)
{
    return series_read_by_stage(call, holders, key, NULL, false);
}

void series_extent(const GPtrArray *all, Point *least, Point *most)
{
    *least = *most = series_point(all->pdata[0], 0);
    for (guint i = 0; i < all->len; i++) {
        const Series *series = all->pdata[i];

        for (guint j = 0; j < series->points->len; j++) {
            Point point = series_point(series, j);

            *least = (Point){MIN(least->time, point.time), MIN(least->value, point.value)};
            *most = (Point){MAX(most->time, point.time), MAX(most->value, point.value)};
        }
    }
}
