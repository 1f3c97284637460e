#include "daemon/kinds/activity.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/clock.h"
#include "daemon/engine/hooks.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/timers.h"
#include "daemon/engine/values.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"

static const char *sole_handle(Call *call, const char *kind, Id character)
{
    return name_handle(call, kind, character, "");
}

Id activity_of(Call *call, Id character)
{
    return records_of(call, "activity", character)[0];
}

const char *activity_text(Call *call, Id activity)
{
    const char *subject = value_text(call, activity, "subject");
    const char *name = value_text(call, activity, "name");
    const char *details = sheet_details(call, activity, "subject");

    name = subject ? call_format(call, "%s %s", name, subject) : name;
    return *details ? call_format(call, "%s (%s)", name, details) : name;
}

/* Every record has a name and a kind, so an activity keeps those two settings under other keys. */
static void assign_settings(Call *call, Id activity, const Kind *kind, json_t *settings)
{
    g_autoptr(json_t) renamed = json_object();
    const Field *subject = kind_field(kind, "subject");
    const char *key;
    json_t *value;

    json_object_foreach (settings, key, value) {
        const char *stored = key;

        if (g_ascii_strcasecmp(key, "name") == 0 && subject)
            stored = "subject";
        else if (g_ascii_strcasecmp(key, "kind") == 0 && kind_field(kind, "subject_kind"))
            stored = "subject_kind";
        if (stored != key && g_strcmp0(scalar_text(call, value), "") == 0)
            call_fail(call, ERROR_VALUE, "%s needs a value; give one after %s=", key, key);
        json_object_set(renamed, stored, value);
    }
    sheet_assign(call, activity, renamed);
    if (subject && subject->required && !value_has(call, activity, "subject"))
        call_fail(call, ERROR_VALUE, "%s needs a name; give it as name=NAME", kind->name);
    sheet_require(call, activity, kind);
}

void activity_start(Call *call, Id character, const Kind *kind, json_t *settings)
{
    Id busy = activity_of(call, character);

    if (busy) {
        call_fail(call, ERROR_REFUSED,
                  "%s already has a downtime activity; end it with `campaign downtime stop %s`",
                  record_name(call, character), name_word(call, character));
        return;
    }
    Id activity = record_create(call, "activity", character, kind->name);

    call->ahead = party_time(call, (Id[]){character, 0}) - call->now;
    value_set_text(call, activity, "handle", sole_handle(call, "activity", character));
    value_set(call, activity, "started", local_now(call));
    assign_settings(call, activity, kind, settings);
    RUN_HOOK(call, MAY_WRITE, activity_start, activity);
    if (record_is(call, activity, "activity")) {
        record_mention(call, character);
        record_mention(call, activity);
        tell(call, "downtime.start", "%s begins downtime: %s%s", record_name(call, character),
             activity_text(call, activity), party_date_clause(call));
    }
    call->ahead = 0;
}

void activity_stop(Call *call, Id activity)
{
    Id character = value_number(call, activity, "owner");
    const char *text = activity_text(call, activity);

    RUN_HOOK(call, MAY_WRITE, activity_stop, activity);
    if (!record_is(call, activity, "activity"))
        return;
    record_remove(call, activity);
    tell(call, "downtime.stop", "%s breaks off downtime: %s", record_name(call, character), text);
}

void activity_finish(Call *call, Id activity, const char *sentence)
{
    record_remove(call, activity);
    tell(call, "downtime.finish", "%s", sentence);
    call->wants_gm = true;
}

int64_t party_time(Call *call, const Id *characters)
{
    int64_t time = call->now;

    EACH_ID (character, characters)
        if (value_has(call, character, "away_until"))
            time = MAX(time, value_number(call, character, "away_until"));
    return time;
}

const char *party_date_clause(Call *call)
{
    return call->ahead ? call_format(call, ", on %s", time_text(call, local_now(call))) : "";
}

static void absence_extend(Call *call, Id character, int64_t until)
{
    const char *handle = sole_handle(call, "absence", character);
    Id absence = record_by_handle(call, handle);
    Id activity = activity_of(call, character);

    if (activity)
        timer_delay(call, activity, until - party_time(call, (Id[]){character, 0}));
    absence = absence ? absence : record_create(call, "absence", character, NULL);
    value_set_text(call, absence, "handle", handle);
    timer_once(call, absence, until);
    value_set(call, character, "away_until", until);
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

/* The absence's character, and their company among those who are due back at `time`. */
static const Id *returning_with(Call *call, Id absence, int64_t time)
{
    GArray *returning = g_array_new(true, false, sizeof(Id));

    EACH_ID (other, records_of(call, "absence", 0)) {
        Id character = value_number(call, other, "owner");

        if (other == absence || value_number(call, other, "due") == time)
            g_array_append_val(returning, character);
    }
    return company_of(call, value_number(call, absence, "owner"), call_keep_ids(call, returning));
}

static const char *return_text(Call *call, const Id *company)
{
    return company_text(call, company, "back with the world");
}

const char *absence_text(Call *call, Id absence)
{
    const Id *company = returning_with(call, absence, value_number(call, absence, "due"));

    return company[0] == value_number(call, absence, "owner") ? return_text(call, company) : NULL;
}

void absence_due(Call *call, Id absence)
{
    const Id *company = returning_with(call, absence, call->now);

    EACH_ID (character, company) {
        EACH_ID (ended, records_of(call, "absence", character)) {
            timer_stop(call, ended);
            record_remove(call, ended);
        }
        value_unset(call, character, "away_until");
    }
    tell(call, "advance.back", "%s", return_text(call, company));
}

/* Or the same days would heal twice. */
static void suspend_restful_activity(Call *call, Id character, int64_t seconds)
{
    Id activity = activity_of(call, character);
    const Kind *kind =
        activity ? kinds_find(call_rulebook(call)->activities, record_name(call, activity)) : NULL;

    if (kind && kind->restful)
        timer_delay(call, activity, seconds);
}

static void pass_time(Call *call, const Id *characters, int64_t from, int64_t to)
{
    bool away = from > call->now;

    EACH_ID (character, characters) {
        if (away)
            absence_extend(call, character, to);
        else
            suspend_restful_activity(call, character, to - from);
    }
    call->ahead = away ? to - call->now : 0;
    if (!away)
        clock_advance(call, to, false);
}

static void end_rest(Call *call, Id character, const Kind *rest)
{
    record_mention(call, character);
    call->event_kind = "rest";
    RUN_HOOK(call, MAY_WRITE, rest_end, character, rest->name);
    if (call->event_kind)
        tell(call, "rest", "%s rests (%s)%s", record_name(call, character), rest->name,
             party_date_clause(call));
    call->event_kind = NULL;
    character_refill(call, character, rest->name);
}

static void show_time_passed(Call *call)
{
    view_styled(call, "dim", 0, "%s %s", call->ahead ? "They are away until" : "It is now",
                time_text(call, local_now(call)));
    if (!call->ahead && value_has(call, WORLD, "pace.step"))
        view_styled(call, "dim", 0,
                    "That moved the paced clock for everyone; to leave it alone, use "
                    "`campaign advance --for` first, or --no-advance");
}

void rest_take(Call *call, const Id *characters, const Kind *rest, bool advance)
{
    const char *key = call_format(call, "rest.%s.duration", rest->name);
    const char *duration = rulebook_rule(call_rulebook(call), key).text;
    int64_t from = party_time(call, characters);

    call->ahead = from - call->now;
    EACH_ID (character, characters) {
        RUN_HOOK(call, MAY_WRITE, rest_begin, character, rest->name);
        journal_flush(call);
    }
    if (advance && duration)
        pass_time(call, characters, from, time_after(call, from, duration, 1));
    EACH_ID (character, characters)
        if (character_is_active(call, character) || call->entry.forced)
            end_rest(call, character, rest);
    journal_settle(call);
    if (local_now(call) != from)
        show_time_passed(call);
    call->ahead = 0;
}
