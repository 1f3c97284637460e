#include "daemon/kinds/forecast/happenings.h"

#include "daemon/kinds/activity.h"

#include <inttypes.h>

/* A series of this many is routine. */
enum { SEVERAL = 3 };

typedef struct {
    Routine routine;
    bool has_begun;
} Series;

/* One of the first events of a series, which may yet turn out to be routine. */
typedef struct {
    Happening happening;
    const Series *series; /* NULL if it is news however many follow */
} Candidate;

typedef struct {
    const Id *concerned;
    Id last_record;     /* of the present */
    GHashTable *by_key; /* of the Series */
    GPtrArray *series;
    GArray *candidates;
} Gathering;

static void happening_clear(void *data)
{
    Happening *happening = data;

    g_free(happening->kind);
    g_free(happening->text);
    g_free(happening->audience);
}

static void routine_clear(void *data)
{
    happening_clear(&((Routine *)data)->last);
}

bool record_concerns(Call *call, Id record, const Id *concerned)
{
    return !*concerned || ids_contain(concerned, record) ||
           ids_contain(concerned, value_stored(call, record, KEY_OWNER).number) ||
           ids_contain(concerned, value_stored(call, record, KEY_ABOUT).number);
}

static bool event_concerns(Call *run, const Event *event, const Id *concerned)
{
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_concerns(run, record, concerned))
            return true;
    return !*concerned;
}

/*
 * The record for whose sake an event is told, or 0 for one that is made anew for each turn: the
 * activity of a routine, or a timer of the future's own making that has neither a name nor a
 * period, such as that of the next dawn.
 */
static Id lasting_cause(const Gathering *gathering, Call *run)
{
    Id cause = run->frame.cause;
    bool passing = cause > gathering->last_record && !value_stored(run, cause, KEY_NAME).text &&
                   !value_stored(run, cause, KEY_EVERY).text;

    return passing || value_stored(run, cause, KEY_ROUTINE).number ? 0 : cause;
}

static Series *series_of(Gathering *gathering, Call *run, const Event *event)
{
    g_autofree char *key =
        g_strdup_printf("%" PRId64 " %" PRId64 " %s", lasting_cause(gathering, run),
                        *(const Id *)event->mentions->data, event->kind);
    Series *series = g_hash_table_lookup(gathering->by_key, key);

    if (!series) {
        series = g_new0(Series, 1);
        g_hash_table_insert(gathering->by_key, g_steal_pointer(&key), series);
        g_ptr_array_add(gathering->series, series);
    }
    return series;
}

static Happening happening_of(Call *run, const Event *event)
{
    const char *audience = joint_audience_label(run, (const Id *)event->mentions->data);

    return (Happening){event->time, g_strdup(event->kind), g_strdup(event->text),
                       g_strdup(audience)};
}

static void add_candidate(Gathering *gathering, Call *run, const Event *event, const Series *series)
{
    Candidate candidate = {happening_of(run, event), series};

    g_array_append_val(gathering->candidates, candidate);
}

/* A first event that wants the game master is news, and its series counts only those after it. */
static void gather(Gathering *gathering, Call *run, const Event *event)
{
    Series *series = series_of(gathering, run, event);
    bool stands_alone = !series->has_begun && run->transaction.wants_gm;

    series->has_begun = true;
    if (stands_alone) {
        add_candidate(gathering, run, event, NULL);
        return;
    }
    if (series->routine.count++ == 0)
        series->routine.first_time = event->time;
    routine_clear(&series->routine);
    series->routine.last = happening_of(run, event);
    if (series->routine.count < SEVERAL)
        add_candidate(gathering, run, event, series);
}

static void hear(Call *run, const Event *event, void *data)
{
    Gathering *gathering = data;

    if (event_concerns(run, event, gathering->concerned))
        gather(gathering, run, event);
    run->transaction.wants_gm = false;
}

/* Takes the texts out of the gathering. */
static Happenings sort_out(const Gathering *gathering)
{
    Happenings sorted = {g_array_new(false, false, sizeof(Happening)),
                         g_array_new(false, false, sizeof(Routine))};

    g_array_set_clear_func(sorted.news, happening_clear);
    g_array_set_clear_func(sorted.routines, routine_clear);
    for (guint i = 0; i < gathering->candidates->len; i++) {
        Candidate *candidate = &g_array_index(gathering->candidates, Candidate, i);
        const Series *series = candidate->series;

        if (!series || series->routine.count < SEVERAL)
            g_array_append_val(sorted.news, candidate->happening);
        else
            happening_clear(&candidate->happening);
    }
    for (guint i = 0; i < gathering->series->len; i++) {
        Series *series = gathering->series->pdata[i];

        if (series->routine.count >= SEVERAL)
            g_array_append_val(sorted.routines, series->routine);
        else
            routine_clear(&series->routine);
    }
    return sorted;
}

Happenings happenings_until(Future *future, Call *run, int64_t time, const Id *concerned)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) series = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    Gathering gathering = {concerned, store_last_record(call_store(future->present)), by_key,
                           series, candidates};

    future->imagining.listen = hear;
    future->imagining.data = &gathering;
    future_advance(future, run, time, NULL, NULL);
    future->imagining.listen = NULL;
    future->imagining.data = NULL;
    return sort_out(&gathering);
}

void happenings_clear(Happenings *happenings)
{
    g_clear_pointer(&happenings->news, g_array_unref);
    g_clear_pointer(&happenings->routines, g_array_unref);
}
