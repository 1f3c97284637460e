#include "daemon/kinds/world/journey.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/world/place.h"

static bool is_dead(Call *call, Id traveller)
{
    return g_strcmp0(value_stored(call, traveller, KEY_STATUS).text, "dead") == 0;
}

static Id journey_with(Call *call, Id traveller)
{
    EACH_ID (journey, records_of(call, KIND_JOURNEY, 0))
        if (record_has_link(call, journey, KEY_MEMBER, traveller))
            return journey;
    return 0;
}

Id journey_of(Call *call, Id traveller)
{
    return is_dead(call, traveller) ? 0 : journey_with(call, traveller);
}

/* "Ann arrives at X", "Ann and Bo arrive at X" */
static const char *sentence(Call *call, const Id *travellers, const char *verb, const char *rest,
                            Id place)
{
    return call_format(call, "%s %s%s %s %s", names_list(call, travellers), verb,
                       travellers[1] ? "" : "s", rest, record_name(call, place));
}

static void leave_journey(Call *call, Id traveller)
{
    Frame outer = frame_enter_with_secrets(call);
    Id journey = journey_with(call, traveller);

    if (journey) {
        record_link(call, journey, KEY_MEMBER, traveller, false);
        if (!*record_links(call, journey, KEY_MEMBER))
            record_remove(call, journey);
        journal_flush(call);
    }
    frame_leave(call, outer);
}

static void arrive(Call *call, Id journey, const Id *travellers)
{
    Id place = value_number(call, journey, KEY_TARGET);

    /* Players learn of a place from a change to it, so one who came there in secret comes anew. */
    EACH_ID (traveller, travellers) {
        record_mention(call, journey);
        if (place_of(call, traveller) == place)
            place_put(call, traveller, 0);
    }
    journal_flush(call);
    EACH_ID (traveller, travellers)
        place_put(call, traveller, place);
    record_remove(call, journey);
    if (*travellers)
        tell(call, "go.arrive", "%s", sentence(call, travellers, "arrive", "at", place));
}

static void set_out(Call *call, const Id *company, Id place, int64_t arrival)
{
    EACH_ID (traveller, company)
        record_mention(call, traveller);

    Id journey = record_create(call, KIND_JOURNEY, 0, NULL);

    value_set(call, journey, KEY_TARGET, place);
    record_take_audience(call, journey, company[0]);
    if (arrival == call->now) {
        arrive(call, journey, company);
        return;
    }
    EACH_ID (traveller, company)
        record_link(call, journey, KEY_MEMBER, traveller, true);
    timer_once(call, journey, arrival);
    tell(call, "go.leave", "%s, to arrive on %s", sentence(call, company, "set", "out for", place),
         time_text(call, arrival));
}

void journey_begin(Call *call, const Id *travellers, Id place, const char *takes)
{
    int64_t arrival = takes ? time_after(call, party_time(call, travellers), takes, 1) : call->now;
    g_autoptr(GArray) company = g_array_new(true, false, sizeof(Id));

    /* A secret traveller would hide the others' going from players, and so goes alone. */
    EACH_ID (traveller, travellers) {
        place_check(call, traveller, place);
        leave_journey(call, traveller);
        if (record_is_secret(call, traveller))
            set_out(call, (Id[]){traveller, 0}, place, arrival);
        else
            g_array_append_val(company, traveller);
    }
    if (company->len > 0)
        set_out(call, (const Id *)company->data, place, arrival);
}

/* The dead stay where they set out from, and so does a page that the place has since moved into. */
static const Id *arriving(Call *call, Id journey)
{
    Id place = value_number(call, journey, KEY_TARGET);
    GArray *travellers = g_array_new(true, false, sizeof(Id));

    EACH_ID (traveller, record_links(call, journey, KEY_MEMBER))
        if (!is_dead(call, traveller) && !place_encloses(call, traveller, place))
            g_array_append_val(travellers, traveller);
    return call_keep_ids(call, travellers);
}

static void due(Call *call, Id journey)
{
    arrive(call, journey, arriving(call, journey));
}

static const char *describe(Call *call, Id journey)
{
    const Id *travellers = arriving(call, journey);

    if (!*travellers)
        return NULL;
    return sentence(call, travellers, "arrive", "at", value_number(call, journey, KEY_TARGET));
}

const Kind kind_journey = {
    .name = KIND_JOURNEY,
    .due = due,
    .describe = describe,
};
