#include "daemon/kinds/world/place.h"

#include "daemon/engine/frame.h"
#include "daemon/store/references.h"

/* Whether an event was seen by the viewer, and had not been undone at the time that they read. */
static bool is_known(Call *call, int64_t id)
{
    Store *store = call_store(call);
    g_autoptr(Event) event = store_event(store, id);
    g_autoptr(Entry) entry = event ? store_entry(store, event->entry) : NULL;
    g_autoptr(Entry) undo = entry && entry->undone_by ? store_entry(store, entry->undone_by) : NULL;

    return entry && !entry->reverses && event_visible(call, event) &&
           (!undo || (call->viewer.as_of && undo->first_event > call->viewer.as_of));
}

static Id last_seen_place(Call *call, Id record)
{
    int64_t before = call->viewer.as_of ? call->viewer.as_of + 1 : INT64_MAX;

    for (;;) {
        g_autoptr(GArray) moves =
            store_changes(call_store(call), record, KEY_PLACE, 0, before, true, 1);

        if (moves->len == 0)
            return 0;
        const Change *move = &g_array_index(moves, Change, 0);

        if (is_known(call, move->event))
            return move->after.number;
        before = move->event;
    }
}

Id place_of(Call *call, Id record)
{
    /* A forecast begins with each where its viewer last saw it, and its moves are in no journal. */
    Id place = call->viewer.is_player && !call->frame.sees_secrets && !call->imagining
                   ? last_seen_place(call, record)
                   : value_stored(call, record, KEY_PLACE).number;

    return *record_kind(call, place) && record_visible(call, place) ? place : 0;
}

const char *place_name(Call *call, Id record)
{
    Id place = place_of(call, record);

    return place ? record_name(call, place) : NULL;
}

/* What a player has seen need not fit together, so the walk ends at a place that it has met. */
const Id *places_around(Call *call, Id record)
{
    GArray *places = g_array_new(true, false, sizeof(Id));

    for (Id place = place_of(call, record);
         place && place != record && !ids_contain((const Id *)places->data, place);
         place = place_of(call, place))
        g_array_append_val(places, place);
    return call_keep_ids(call, places);
}

Id place_next_content(Call *call, Id place, Id after)
{
    do
        after = store_next_referring(call_store(call), KEY_PLACE, place, after);
    while (after && !(*record_kind(call, after) && record_visible(call, after) &&
                      place_of(call, after) == place));
    return after;
}

const Id *place_contents(Call *call, Id place)
{
    GArray *contents = g_array_new(true, false, sizeof(Id));

    for (Id next = 0; (next = place_next_content(call, place, next));)
        g_array_append_val(contents, next);
    return call_keep_ids(call, contents);
}

bool place_encloses(Call *call, Id record, Id place)
{
    Frame outer = frame_enter_with_secrets(call);
    bool encloses = record == place || ids_contain(places_around(call, place), record);

    frame_leave(call, outer);
    return encloses;
}

void place_check(Call *call, Id record, Id place)
{
    if (record == place)
        call_fail(call, ERROR_VALUE, "%s cannot be in itself; name another place",
                  record_name(call, record));
    else if (place && place_encloses(call, record, place))
        call_fail(call, ERROR_VALUE, "%s is in %s, and so cannot hold it; move it out first",
                  record_name(call, place), record_name(call, record));
}

void place_put(Call *call, Id record, Id place)
{
    place_check(call, record, place);
    value_write(call, record, KEY_PLACE, place ? value_of_number(place) : NO_VALUE, CHANGE_SET);
}
