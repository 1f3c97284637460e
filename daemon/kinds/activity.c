#include "daemon/kinds/activity.h"

#include "common/limits.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/character.h"

Id activity_of(Call *call, Id character)
{
    return records_of_with_secrets(call, KIND_ACTIVITY, character)[0];
}

const char *activity_text(Call *call, Id activity)
{
    const char *name = value_text(call, activity, KEY_NAME);
    const char *details = record_details(call, activity, KEY_SUBJECT);

    if (value_has(call, activity, KEY_SUBJECT))
        name = call_format(call, "%s %s", name, value_display(call, activity, KEY_SUBJECT));
    return *details ? call_format(call, "%s (%s)", name, details) : name;
}

/* Every record has a name and a kind, so an activity keeps those two settings under other keys. */
static void assign_settings(Call *call, Id activity, const Declaration *kind, json_t *settings)
{
    g_autoptr(json_t) renamed = json_object();
    const Field *subject = declaration_field(kind, KEY_SUBJECT);
    const char *key;
    json_t *value;

    json_object_foreach (settings, key, value) {
        const char *stored = key;

        if (g_ascii_strcasecmp(key, "name") == 0 && subject)
            stored = KEY_SUBJECT;
        else if (g_ascii_strcasecmp(key, "kind") == 0 && declaration_field(kind, KEY_SUBJECT_KIND))
            stored = KEY_SUBJECT_KIND;
        if (stored != key && g_strcmp0(scalar_text(call, value), "") == 0)
            call_fail(call, ERROR_VALUE, "%s needs a value; give one after %s=", key, key);
        json_object_set(renamed, stored, value);
    }
    record_assign(call, activity, renamed);
    if (subject && subject->required && !value_has(call, activity, KEY_SUBJECT))
        call_fail(call, ERROR_VALUE, "%s needs a name; give it as name=NAME", kind->name);
    record_require(call, activity, kind);
}

Id activity_owner_until(Call *call, const Change *change)
{
    if (!g_str_equal(change->key, KEY_OWNER) || change->after.type != VALUE_NONE)
        return 0;
    g_autofree char *kind = store_record_kind(call_store(call), change->record);

    return g_strcmp0(kind, KIND_ACTIVITY) == 0 ? change->before.number : 0;
}

/* ---- When it ends ---- */

static Id term_of(Call *call, Id activity)
{
    return records_of_with_secrets(call, KIND_TERM, activity)[0];
}

static int64_t term_ends(Call *call, Id activity)
{
    Id term = term_of(call, activity);

    return term ? value_number(call, term, KEY_DUE) : CAMPAIGN_NEVER;
}

void activity_delay(Call *call, Id activity, int64_t seconds)
{
    timer_delay(call, activity, seconds);
    timer_delay(call, term_of(call, activity), seconds);
}

/* Shared work is asked about once for all its workers, since each answer reads them all. */
static int64_t work_ends(Call *call, Id activity)
{
    const int64_t *known = record_recall(call, activity);

    if (known)
        return *known;
    g_autoptr(GArray) workmates = g_array_new(true, false, sizeof(Id));
    GArray *outer = call->frame.workmates;
    int64_t ends = CAMPAIGN_NEVER;

    call->frame.workmates = workmates;
    RUN_HOOK_FOR(call, hearers_of(record_declaration(call, activity)), MAY_REPORT, activity_ends,
                 activity, &ends);
    call->frame.workmates = outer;
    if (ids_contain((const Id *)workmates->data, activity))
        EACH_ID (workmate, (const Id *)workmates->data)
            record_remember(call, workmate, ends);
    return ends;
}

int64_t activity_ends(Call *call, Id activity)
{
    int64_t work = work_ends(call, activity);
    int64_t ends = MIN(work, term_ends(call, activity));

    return calendar_holds(call_calendar(call), ends) ? ends : CAMPAIGN_NEVER;
}

static int64_t steps_by(Call *call, const Id *activities, const int64_t *terms, size_t count,
                        int64_t time)
{
    int64_t steps = 0;

    for (size_t i = 0; i < count && steps < LIMIT_NUMBER; i++)
        steps += timer_turns_by(call, activities[i], MIN(time, terms[i]));
    return steps;
}

int64_t activities_step_time(Call *call, const Id *activities, int64_t steps)
{
    size_t count = ids_count(activities);
    g_autofree int64_t *terms = g_new(int64_t, count);
    int64_t too_soon = CAMPAIGN_NEVER;
    int64_t enough = INT64_MIN;

    if (call->frame.workmates && count > 1)
        g_array_append_vals(call->frame.workmates, activities, (guint)count);
    /* It is no sooner than the first step of any, and no later than the slowest would take alone.
     */
    for (size_t i = 0; i < count; i++) {
        terms[i] = term_ends(call, activities[i]);

        int64_t alone = MIN(timer_turn_time(call, activities[i], steps), terms[i]);

        too_soon = MIN(too_soon, timer_turn_time(call, activities[i], 1) - 1);
        if (alone != CAMPAIGN_NEVER)
            enough = MAX(enough, alone);
    }
    if (enough == INT64_MIN || steps_by(call, activities, terms, count, enough) < steps)
        return CAMPAIGN_NEVER;
    while (count > 1 && enough - too_soon > 1) {
        int64_t middle = too_soon + (enough - too_soon) / 2;

        *(steps_by(call, activities, terms, count, middle) < steps ? &too_soon : &enough) = middle;
    }
    return enough;
}

const char *activity_until_clause(Call *call, Id activity)
{
    int64_t ends = activity_ends(call, activity);

    return ends == CAMPAIGN_NEVER ? "" : call_format(call, ", until %s", time_text(call, ends));
}

json_t *end_to_json(Call *call, int64_t time)
{
    return time == CAMPAIGN_NEVER ? json_null() : time_to_json(call, time);
}

/* ---- Starting and ending ---- */

Id activity_start(Call *call, Id character, Undertaking wanted)
{
    if (activity_of(call, character)) {
        call_fail(call, ERROR_REFUSED,
                  "%s already has a downtime activity; end it with `campaign downtime stop %s`, or "
                  "queue this one with --next",
                  record_name(call, character), name_word(call, character));
        return 0;
    }
    Id activity = record_create(call, KIND_ACTIVITY, character, wanted.kind->name);
    int64_t ahead = call->transaction.ahead;

    call->transaction.ahead = party_time(call, (Id[]){character, 0}) - call->now;
    value_set_text(call, activity, KEY_HANDLE, name_handle(call, KIND_ACTIVITY, character, ""));
    value_set(call, activity, KEY_STARTED, local_now(call));
    if (wanted.routine)
        value_set(call, activity, KEY_ROUTINE, true);
    if (wanted.planned)
        value_set(call, activity, KEY_PLANNED, true);
    assign_settings(call, activity, wanted.kind, wanted.settings);
    Frame outer = frame_enter_for(call, activity);

    if (wanted.lasts)
        timer_once(call, record_create(call, KIND_TERM, activity, NULL),
                   time_after(call, local_now(call), wanted.lasts, 1));
    RUN_HOOK_FOR(call, hearers_of(wanted.kind), MAY_WRITE, activity_start, activity);
    frame_leave(call, outer);
    if (record_is(call, activity, KIND_ACTIVITY)) {
        record_mention(call, character);
        record_mention(call, activity);
        tell(call, "downtime.start", "%s %s: %s%s%s%s", record_name(call, character),
             wanted.routine ? "takes up their routine" : "begins downtime",
             activity_text(call, activity), wanted.lasts ? ", for " : "",
             wanted.lasts ? wanted.lasts : "", party_date_clause(call));
    }
    call->transaction.ahead = ahead;
    return activity;
}

/* Removes it with its term, and wakes its character's plans. */
static void take_away(Call *call, Id activity)
{
    Id character = value_number(call, activity, KEY_OWNER);
    Id term = term_of(call, activity);

    if (call->transaction.catching_up)
        value_set(call, activity, KEY_ENDED_ON, call->now);
    record_remove(call, activity);
    if (term)
        record_remove(call, term);
    EACH_ID (plan, records_of_with_secrets(call, KIND_PLAN, character))
        record_wake(call, plan);
}

/* Lets the rules see it end unfinished. False if they have ended it themselves. */
static bool wind_up(Call *call, Id activity)
{
    Frame outer = frame_enter_for(call, activity);

    RUN_HOOK_FOR(call, hearers_of(record_declaration(call, activity)), MAY_WRITE, activity_stop,
                 activity);
    frame_leave(call, outer);
    return record_is(call, activity, KIND_ACTIVITY);
}

void activity_stop(Call *call, Id activity)
{
    Id character = value_number(call, activity, KEY_OWNER);
    const char *text = activity_text(call, activity);

    if (!wind_up(call, activity))
        return;
    if (value_number(call, activity, KEY_ROUTINE))
        value_set(call, activity, KEY_HALTED, true);
    take_away(call, activity);
    tell(call, "downtime.stop", "%s breaks off downtime: %s", record_name(call, character), text);
}

void activity_give_way(Call *call, Id activity)
{
    if (wind_up(call, activity))
        take_away(call, activity);
    journal_flush(call);
}

void activity_finish(Call *call, Id activity, const char *sentence)
{
    /* A routine that takes no time would otherwise begin again without end. */
    if (value_number(call, activity, KEY_ROUTINE) &&
        value_number(call, activity, KEY_STARTED) >= call->now)
        value_set(call, activity, KEY_HALTED, true);
    take_away(call, activity);
    call->transaction.wants_gm = true;
    tell(call, "downtime.finish", "%s", sentence);
}

/* A step that falls at the same moment has been taken: its activity is older than the term. */
static void end_term(Call *call, Id term)
{
    Id activity = value_number(call, term, KEY_OWNER);

    if (!record_is(call, activity, KIND_ACTIVITY)) {
        record_remove(call, term);
        return;
    }
    Id character = value_number(call, activity, KEY_OWNER);
    const char *text = activity_text(call, activity);

    if (wind_up(call, activity))
        activity_finish(call, activity,
                        call_format(call, "%s has spent the time set for %s",
                                    record_name(call, character), text));
}

/* ---- The kinds ---- */

static const Declaration *variant(Call *call, Id activity)
{
    const char *name = value_stored(call, activity, KEY_NAME).text;

    return name ? declarations_find(call_rulebook(call)->activities, name) : NULL;
}

/* Undoing an old stop would set to work someone who has since left, or gone ahead of the world. */
static void check_worker(Call *call, Id activity)
{
    Id who = value_number(call, activity, KEY_OWNER);
    bool away = value_has(call, who, KEY_AWAY_UNTIL) && value_has(call, activity, KEY_DUE) &&
                value_number(call, activity, KEY_DUE) < value_number(call, who, KEY_AWAY_UNTIL);

    if (away || (!character_is_active(call, who) && !call->transaction.entry.forced))
        call_fail(call, ERROR_CONFLICT,
                  "%s is %s, and cannot take up that downtime again; start it anew",
                  record_name(call, who), away ? "away" : value_text(call, who, KEY_STATUS));
}

static void validate(Call *call, Id activity)
{
    Id who = value_number(call, activity, KEY_OWNER);

    if (!value_touched(call, activity, KEY_KIND))
        return;
    if (ids_count(records_of(call, KIND_ACTIVITY, who)) > 1)
        call_fail(call, ERROR_CONFLICT,
                  "%s would have two downtime activities; stop the other one first",
                  record_name(call, who));
    check_worker(call, activity);
}

static void check_rules(Call *call, Id activity)
{
    const char *name = value_text(call, activity, KEY_NAME);
    const Declaration *kind = record_declaration(call, activity);
    const Field *subject = kind ? declaration_field(kind, KEY_SUBJECT) : NULL;
    Id who = value_number(call, activity, KEY_OWNER);

    if (!kind || (subject && subject->required && !value_has(call, activity, KEY_SUBJECT)))
        call_fail(call, ERROR_REFUSED,
                  "%s's downtime activity '%s' cannot go on under those rules; end it first with "
                  "`campaign downtime stop %s`",
                  record_name(call, who), name, name_word(call, who));
}

static const char *describe(Call *call, Id activity)
{
    return call_format(call, "%s: %s", record_name(call, value_number(call, activity, KEY_OWNER)),
                       activity_text(call, activity));
}

static json_t *ends_json(Call *call, Id activity)
{
    return end_to_json(call, activity_ends(call, activity));
}

static const char *ends_text(Call *call, Id activity)
{
    int64_t ends = activity_ends(call, activity);

    return ends == CAMPAIGN_NEVER ? NULL : time_text(call, ends);
}

bool activity_step_is_news(Call *call, Id activity)
{
    int64_t next = timer_turn_time(call, activity, 1);
    int64_t after = timer_turn_time(call, activity, 2);

    return next < activity_ends(call, activity) &&
           (after == CAMPAIGN_NEVER || after - next > calendar_day_seconds(call_calendar(call)));
}

static const char *next_text(Call *call, Id activity)
{
    return activity_step_is_news(call, activity)
               ? time_text(call, value_number(call, activity, KEY_DUE))
               : NULL;
}

static const char *listed_text(Call *call, Id activity)
{
    const char *text = activity_text(call, activity);

    return value_number(call, activity, KEY_ROUTINE) ? call_format(call, "routine: %s", text)
                                                     : text;
}

static const Column columns[] = {
    {"character", "Who", COLUMN_NAME, .key = KEY_OWNER},
    {"activity", NULL, .key = KEY_NAME},
    {NULL, "Activity", .view = FOR_TEXT, .text = listed_text},
    {NULL, "Activity", .view = FOR_CSV, .text = activity_text},
    {"values", NULL, COLUMN_JSON, .json = record_values_json},
    {"started", "Since", COLUMN_DAY, .key = KEY_STARTED},
    {"next", "Next", COLUMN_TIME, FOR_CSV, .key = KEY_DUE},
    {NULL, "Next", .view = FOR_TEXT, .text = next_text},
    {"ends", "Ends", COLUMN_JSON, FOR_CSV, .json = ends_json},
    {NULL, "Ends", .view = FOR_TEXT, .text = ends_text},
    {"routine", NULL, COLUMN_FLAG, .key = KEY_ROUTINE},
    {0},
};

const Kind kind_activity = {
    .name = KIND_ACTIVITY,
    .named = true,
    .values = CORE_FIELDS({KEY_STARTED, .type = FIELD_TIME, .internal = true},
                          {KEY_ENDED_ON, .type = FIELD_TIME, .internal = true},
                          {KEY_ROUTINE, .type = FIELD_FLAG, .internal = true},
                          {KEY_PLANNED, .type = FIELD_FLAG, .internal = true},
                          {KEY_HALTED, .type = FIELD_FLAG, .internal = true}),
    .variant = variant,
    .owner_left = activity_stop,
    .timed_by_rules = true,
    .validate = validate,
    .check_rules = check_rules,
    .describe = describe,
    .columns = columns,
};

const Kind kind_term = {
    .name = KIND_TERM,
    .due = end_term,
};
