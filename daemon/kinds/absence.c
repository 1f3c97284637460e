#include "daemon/kinds/absence.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/character.h"

void absence_extend(Call *call, Id character, int64_t until)
{
    const char *handle = name_handle(call, KIND_ABSENCE, character, "");
    Id absence = record_by_handle_with_secrets(call, handle);
    Id activity = activity_of(call, character);

    if (activity)
        activity_delay(call, activity, until - party_time(call, (Id[]){character, 0}));
    absence = absence ? absence : record_create(call, KIND_ABSENCE, character, NULL);
    value_set_text(call, absence, KEY_HANDLE, handle);
    timer_once(call, absence, until);
    value_set(call, character, KEY_AWAY_UNTIL, until);
}

/* Those of `characters` who share a sentence with `one`. A secret one would hide it from players,
 * and so shares none. */
static const Id *company_of(Call *call, Id one, const Id *characters)
{
    GArray *company = g_array_new(true, false, sizeof(Id));
    bool alone = record_is_secret(call, one);

    EACH_ID (character, characters)
        if (character == one || (!alone && !record_is_secret(call, character)))
            g_array_append_val(company, character);
    return call_keep_ids(call, company);
}

/* "Ann is STATE", "Ann and Bo are STATE" */
static const char *company_text(Call *call, const Id *company, const char *state)
{
    return call_format(call, "%s %s %s", names_list(call, company), company[1] ? "are" : "is",
                       state);
}

void absence_begin(Call *call, const Id *characters, int64_t until)
{
    const char *away = call_format(call, "away until %s", time_text(call, until));

    EACH_ID (first, characters) {
        const Id *company = company_of(call, first, characters);

        if (company[0] != first)
            continue;
        EACH_ID (character, company)
            absence_extend(call, character, until);
        tell(call, "advance.away", "%s", company_text(call, company, away));
    }
}

void absence_warn_of_mixing(Call *call, const Id *characters, const char *outcome)
{
    int64_t time = party_time(call, characters);
    GArray *away = g_array_new(true, false, sizeof(Id));
    GArray *behind = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, characters)
        g_array_append_val(party_time(call, (Id[]){character, 0}) < time ? behind : away,
                           character);

    const Id *ahead = call_keep_ids(call, away);
    const Id *others = call_keep_ids(call, behind);
    /* The names are for this line alone, and leave with the frame. */
    Frame outer = frame_enter_with_secrets(call);

    if (*others)
        view_styled(
            call, "warning", 0, "%s; %s %s ahead to that day too",
            company_text(call, ahead, call_format(call, "away until %s", time_text(call, time))),
            outcome, names_list(call, others));
    frame_leave(call, outer);
}

/* The absence's character, and their company among those who are due back at `time`. */
static const Id *returning_with(Call *call, Id absence, int64_t time)
{
    GArray *returning = g_array_new(true, false, sizeof(Id));

    EACH_ID (other, records_of(call, KIND_ABSENCE, 0)) {
        Id character = value_number(call, other, KEY_OWNER);

        if (other == absence || value_number(call, other, KEY_DUE) == time)
            g_array_append_val(returning, character);
    }
    return company_of(call, value_number(call, absence, KEY_OWNER), call_keep_ids(call, returning));
}

/* Whoever died or retired stays away with the rest, who may yet bring them back into play, but is
 * not said to return. It is empty if that leaves nobody. */
static const char *return_text(Call *call, const Id *company)
{
    const Id *active = characters_active(call, company);

    return *active ? company_text(call, active, "back with the world") : "";
}

/* NULL for all but the first active one of those who return together. */
static const char *describe(Call *call, Id absence)
{
    const Id *company = characters_active(
        call, returning_with(call, absence, value_number(call, absence, KEY_DUE)));

    return company[0] == value_number(call, absence, KEY_OWNER) ? return_text(call, company) : NULL;
}

static void due(Call *call, Id absence)
{
    const Id *company = returning_with(call, absence, call->now);

    EACH_ID (character, company) {
        EACH_ID (ended, records_of(call, KIND_ABSENCE, character)) {
            timer_stop(call, ended);
            record_remove(call, ended);
        }
        value_unset(call, character, KEY_AWAY_UNTIL);
    }
    tell(call, "advance.back", "%s", return_text(call, company));
}

const Kind kind_absence = {
    .name = KIND_ABSENCE,
    .never_marked = true,
    .due = due,
    .describe = describe,
};
