#include "daemon/engine/journal/movements.h"

#include "daemon/store/steps.h"

/* Reading the time costs as much as a movement does. */
enum { EVENTS_PER_PULSE = 256 };

struct Movements {
    Call *call;
    EventFilter filter;
    Stretch within;                /* the events that can count, */
    int64_t first_in_time;         /* and the first that can unless it is imported history */
    GArray *fallen;                /* of Stretch: the entries that do not stand */
    GArray *matches[WORDS_PLACES]; /* the events that have the words there; NULL until needed */
    GStringChunk *members;
    guint taken;

    /* Of the record being visited. */
    GArray *beginnings; /* of Stretch: the events that gave it its starting values */
    int64_t unset;      /* what the number reads as while it has no value */
    MovementVisitor *visit;
    void *data;

    /* Of the present event. `event` and `entry` may still be an earlier one's. */
    int64_t id;
    GArray *moved;
    Event *event;
    Entry *entry;
};

static int64_t session_edge(Call *call, int64_t session, bool last)
{
    EventFilter filter = {.session = session, .with_silent = true, .newest_first = last};
    g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, 1);

    return events->len ? ((const Event *)events->pdata[0])->id : 0;
}

Movements *movements_new(Call *call, EventFilter filter)
{
    Movements *movements = g_new0(Movements, 1);

    movements->call = call;
    movements->filter = filter;
    movements->within = filter.session ? (Stretch){session_edge(call, filter.session, false),
                                                   session_edge(call, filter.session, true)}
                                       : (Stretch){1, store_last_event(call_store(call))};
    movements->first_in_time =
        filter.dated ? store_first_event_from(call_store(call), filter.from) : 0;
    movements->fallen = store_fallen(call_store(call), movements->within);
    movements->members = g_string_chunk_new(64);
    movements->beginnings = g_array_new(false, false, sizeof(Stretch));
    movements->moved = g_array_new(false, false, sizeof(Movement));
    return movements;
}

void movements_free(Movements *movements)
{
    for (size_t i = 0; i < G_N_ELEMENTS(movements->matches); i++)
        g_clear_pointer(&movements->matches[i], g_array_unref);
    g_array_unref(movements->fallen);
    g_string_chunk_free(movements->members);
    g_array_unref(movements->beginnings);
    g_array_unref(movements->moved);
    g_clear_pointer(&movements->event, event_free);
    g_clear_pointer(&movements->entry, entry_free);
    g_free(movements);
}

/* ---- The present event ---- */

const Event *movements_event(Movements *movements)
{
    if (movements->event && movements->event->id == movements->id)
        return movements->event;
    g_clear_pointer(&movements->event, event_free);
    movements->event = store_event(call_store(movements->call), movements->id);
    if (!movements->event) {
        call_fail(movements->call, ERROR_DAMAGED,
                  "the campaign's file is damaged: a change has no event; see `campaign verify`");
        movements->event = event_new();
    }
    return movements->event;
}

static const Entry *present_entry(Movements *movements)
{
    int64_t id = movements_event(movements)->entry;

    if (!movements->entry || movements->entry->id != id) {
        g_clear_pointer(&movements->entry, entry_free);
        movements->entry = store_entry(call_store(movements->call), id);
    }
    return movements->entry;
}

const char *movements_reason(Movements *movements)
{
    const Entry *entry = present_entry(movements);

    return entry ? reason_visible(movements->call, entry, movements->event) : NULL;
}

/* ---- Which events count ---- */

static int find_stretch(const void *stretch, const void *event)
{
    const Stretch *one = stretch;
    int64_t id = *(const int64_t *)event;

    return (one->first > id) - (one->last < id);
}

static bool is_in_any(GArray *stretches, int64_t event)
{
    return stretches->len > 0 && g_array_binary_search(stretches, &event, find_stretch, NULL);
}

static int find_event(const void *event, const void *stretch)
{
    return -find_stretch(stretch, event);
}

/* Whether one of some events has the words in that place. */
static bool has_words(Movements *movements, WordsPlace place, Stretch events)
{
    GArray **matches = &movements->matches[place];

    if (!*matches)
        *matches = store_events_saying(call_store(movements->call), movements->filter.words, place,
                                       movements->within);
    return (*matches)->len > 0 && g_array_binary_search(*matches, &events, find_event, NULL);
}

static bool matches(Movements *movements)
{
    Stretch itself = {movements->id, movements->id};

    if (has_words(movements, WORDS_ANYWHERE, itself))
        return !movements->call->viewer.is_player || movements_reason(movements) ||
               has_words(movements, WORDS_IN_SENTENCE, itself);
    if (*movements_event(movements)->text)
        return false;
    /* An event without a sentence is not indexed, but shares the reason of those beside it. */
    return movements_reason(movements) && !movements->event->reason &&
           has_words(movements, WORDS_IN_REASON,
                     (Stretch){movements->entry->first_event, movements->entry->last_event});
}

static bool counts(Movements *movements)
{
    const EventFilter *filter = &movements->filter;

    if (is_in_any(movements->fallen, movements->id) ||
        is_in_any(movements->beginnings, movements->id))
        return false;
    if (!filter->session && !filter->dated && !filter->words && !movements->call->viewer.is_player)
        return true;
    const Event *event = movements_event(movements);

    return !call_failed(movements->call) &&
           (!filter->session || event->session == filter->session) &&
           (!filter->dated || (event->time >= filter->from && event->time < filter->until)) &&
           event_visible(movements->call, event) && (!filter->words || matches(movements));
}

/* A rule set may tell events of its own between a record's making and the one that introduces it,
 * such as `character.add`. */
static Stretch beginning(Call *call, const Change *making)
{
    g_autoptr(Event) first = store_event(call_store(call), making->event);
    g_autoptr(Entry) entry = first ? store_entry(call_store(call), first->entry) : NULL;
    EventFilter filter = {.after = making->event - 1,
                          .before = (entry ? entry->last_event : making->event) + 1,
                          .mentions = making->record,
                          .kind =
                              call_format(call, "%s.add", without_core_prefix(making->after.text))};
    g_autoptr(GPtrArray) told = store_events(call_store(call), &filter, 1);

    return (Stretch){making->event,
                     told->len ? ((const Event *)told->pdata[0])->id : making->event};
}

/* A page that is given a sheet begins twice. */
static void find_beginnings(Movements *movements, Id record)
{
    g_autoptr(GArray) changes =
        store_changes(call_store(movements->call), record, KEY_KIND, 0, INT64_MAX, false, -1);

    g_array_set_size(movements->beginnings, 0);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);

        if (change->after.text) {
            Stretch events = beginning(movements->call, change);

            g_array_append_val(movements->beginnings, events);
        }
    }
}

/* ---- Visiting ---- */

static void end_event(Movements *movements)
{
    Call *call = movements->call;
    guint mark = call_mark(call);

    if (movements->moved->len > 0 && counts(movements))
        movements->visit(movements->data, (const Movement *)movements->moved->data,
                         movements->moved->len);
    g_array_set_size(movements->moved, 0);
    call_release(call, mark);
    if (++movements->taken % EVENTS_PER_PULSE == 0)
        call_pulse(call, "Adding up", 0, 0);
}

static int64_t number_of(const Movements *movements, Value value)
{
    return value.type == VALUE_NONE ? movements->unset : value.number;
}

static bool take_change(void *data, int64_t event, const char *member, Value before, Value after)
{
    Movements *movements = data;
    Movement moved = {*member ? g_string_chunk_insert_const(movements->members, member) : "", 0};

    if (event != movements->id)
        end_event(movements);
    movements->id = event;
    if (!__builtin_sub_overflow(number_of(movements, after), number_of(movements, before),
                                &moved.amount) &&
        moved.amount != 0)
        g_array_append_val(movements->moved, moved);
    return !call_failed(movements->call);
}

static void walk(Movements *movements, Id record, const char *key, bool is_family, int64_t unset)
{
    Stretch within = movements->within;

    if (!g_str_has_prefix(key, PAST_PREFIX))
        within.first = MAX(within.first, movements->first_in_time);
    movements->unset = unset;
    (is_family ? store_each_family_move : store_each_move)(call_store(movements->call), record, key,
                                                           within, take_change, movements);
    end_event(movements);
}

static void walk_history(Movements *movements, Id record, const char *key, bool is_family)
{
    walk(movements, record, call_format(movements->call, PAST_PREFIX "%s", key), is_family, 0);
}

static void begin_record(Movements *movements, Id record, MovementVisitor *visit, void *data)
{
    movements->visit = visit;
    movements->data = data;
    find_beginnings(movements, record);
}

void movements_of_value(Movements *movements, Id record, const char *key, MovementVisitor *visit,
                        void *data)
{
    const Rulebook *book = call_rulebook(movements->call);
    const Field *field = value_field(movements->call, record, key);

    begin_record(movements, record, visit, data);
    walk(movements, record, key, false, field ? field->fallback.number : 0);
    walk_history(movements, record, key, false);
    /* As in a chart, imported awards count towards all the experience ever gained. */
    if (book->xp_key && g_strcmp0(key, book->growth_key) == 0 && !g_str_equal(key, book->xp_key))
        walk_history(movements, record, book->xp_key, false);
}

void movements_of_family(Movements *movements, Id record, const char *family,
                         MovementVisitor *visit, void *data)
{
    begin_record(movements, record, visit, data);
    walk(movements, record, family, true, 0);
    walk_history(movements, record, family, true);
}
