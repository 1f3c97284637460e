#include "daemon/kinds/downtime/catch_up.h"

#include "daemon/engine/time/clock.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/downtime/plan.h"

enum { EVENTS_AT_ONCE = 200 };

/* The activity that an event ended, unless that was a routine; or 0. */
static Id activity_ended_by(Call *call, Event *event, Id character)
{
    store_read_changes(call_store(call), event);
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (activity_owner_until(call, change) == character &&
            !value_stored(call, change->record, KEY_ROUTINE).number)
            return change->record;
    }
    return 0;
}

/* What an event shows that the character was doing until `*until`, or NULL. */
static const char *occupation_in(Call *call, Event *event, Id character, bool restful,
                                 int64_t *until)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), event->entry);

    *until = event->time;
    if (!entry || entry->undone_by || entry->reverses)
        return NULL;
    if (g_str_equal(event->kind, "advance.back"))
        return "away";
    /* Or the same days would heal twice. */
    if (restful && g_str_equal(event->kind, "rest") && g_str_equal(entry->command, "rest"))
        return "taking a rest";
    Id activity =
        g_str_has_prefix(event->kind, "downtime.") ? activity_ended_by(call, event, character) : 0;

    if (activity && value_stored(call, activity, KEY_ENDED_ON).type != VALUE_NONE)
        *until = value_stored(call, activity, KEY_ENDED_ON).number;
    return activity ? "at other downtime" : NULL;
}

/* The journal is asked, since it knows this of a campaign of any age. */
static void check_free_since(Call *call, Id character, bool restful, int64_t since)
{
    EventFilter filter = {.after = store_last_event_before(call_store(call), since),
                          .mentions = character,
                          .newest_first = true};
    guint read = EVENTS_AT_ONCE;

    while (read == EVENTS_AT_ONCE && !call_failed(call)) {
        g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, EVENTS_AT_ONCE);

        read = events->len;
        for (guint i = 0; i < read; i++) {
            int64_t until;
            const char *doing = occupation_in(call, events->pdata[i], character, restful, &until);

            if (!doing || until <= since)
                continue;
            if (!event_visible(call, events->pdata[i]))
                call_fail(call, ERROR_REFUSED, DISCREET_REFUSAL);
            call_limit(call, "%s was %s until %s; give that date, or a later one",
                       record_name(call, character), doing, time_text(call, until));
            return;
        }
    }
}

void activities_catch_up(Call *call, const Id *characters, Undertaking wanted, int64_t since)
{
    int64_t present = call->now;

    if (since > present)
        call_fail(call, ERROR_VALUE, "%s is still to come, as it is now %s; give an earlier date",
                  time_text(call, since), time_text(call, present));
    EACH_ID (character, characters) {
        if (value_has(call, character, KEY_AWAY_UNTIL))
            call_fail(call, ERROR_REFUSED, "%s is away until %s; leave out --since",
                      record_name(call, character),
                      time_text(call, value_number(call, character, KEY_AWAY_UNTIL)));
        check_free_since(call, character, wanted.kind->restful, since);
        mentions_forget_names(call);
        routine_make_way(call, character);
    }
    if (call_failed(call))
        return;
    call->transaction.catching_up = true;
    call->transaction.present = present;
    call->now = since;
    EACH_ID (character, characters)
        activity_start(call, character, wanted);
    clock_advance(call, present, NULL, NULL);
    call->now = present;
    call->transaction.catching_up = false;
    EACH_ID (character, characters)
        plans_proceed(call, character);
}
