#include "daemon/kinds/activity.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/character.h"

Id activity_of(Call *call, Id character)
{
    return records_of_with_secrets(call, KIND_ACTIVITY, character)[0];
}

const char *activity_text(Call *call, Id activity)
{
    const char *subject = value_text(call, activity, KEY_SUBJECT);
    const char *name = value_text(call, activity, KEY_NAME);
    const char *details = record_details(call, activity, KEY_SUBJECT);

    name = subject ? call_format(call, "%s %s", name, subject) : name;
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

void activity_start(Call *call, Id character, const Declaration *kind, json_t *settings)
{
    Id busy = activity_of(call, character);

    if (busy) {
        call_fail(call, ERROR_REFUSED,
                  "%s already has a downtime activity; end it with `campaign downtime stop %s`",
                  record_name(call, character), name_word(call, character));
        return;
    }
    Id activity = record_create(call, KIND_ACTIVITY, character, kind->name);

    call->transaction.ahead = party_time(call, (Id[]){character, 0}) - call->now;
    value_set_text(call, activity, KEY_HANDLE, name_handle(call, KIND_ACTIVITY, character, ""));
    value_set(call, activity, KEY_STARTED, local_now(call));
    assign_settings(call, activity, kind, settings);
    Frame outer = frame_enter_for(call, activity);

    RUN_HOOK_FOR(call, hearers_of(kind), MAY_WRITE, activity_start, activity);
    frame_leave(call, outer);
    if (record_is(call, activity, KIND_ACTIVITY)) {
        record_mention(call, character);
        record_mention(call, activity);
        tell(call, "downtime.start", "%s begins downtime: %s%s", record_name(call, character),
             activity_text(call, activity), party_date_clause(call));
    }
    call->transaction.ahead = 0;
}

void activity_stop(Call *call, Id activity)
{
    Id character = value_number(call, activity, KEY_OWNER);
    const char *text = activity_text(call, activity);

    Frame outer = frame_enter_for(call, activity);

    RUN_HOOK_FOR(call, hearers_of(record_declaration(call, activity)), MAY_WRITE, activity_stop,
                 activity);
    frame_leave(call, outer);
    if (!record_is(call, activity, KIND_ACTIVITY))
        return;
    record_remove(call, activity);
    tell(call, "downtime.stop", "%s breaks off downtime: %s", record_name(call, character), text);
}

void activity_finish(Call *call, Id activity, const char *sentence)
{
    record_remove(call, activity);
    tell(call, "downtime.finish", "%s", sentence);
    call->transaction.wants_gm = true;
}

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

static const Column columns[] = {
    {"character", "Who", COLUMN_NAME, .key = KEY_OWNER},
    {"activity", NULL, .key = KEY_NAME},
    {NULL, "Activity", .text = activity_text},
    {"values", NULL, COLUMN_JSON, .json = record_values_json},
    {"started", "Since", COLUMN_DAY, .key = KEY_STARTED},
    {"next", "Next", COLUMN_TIME, .key = KEY_DUE},
    {0},
};

const Kind kind_activity = {
    .name = KIND_ACTIVITY,
    .named = true,
    .values = CORE_FIELDS({KEY_STARTED, .type = FIELD_TIME, .internal = true}),
    .variant = variant,
    .owner_left = activity_stop,
    .timed_by_rules = true,
    .validate = validate,
    .check_rules = check_rules,
    .describe = describe,
    .columns = columns,
};
