#include "daemon/kinds/downtime/plan.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/rehearsal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/todo.h"

static bool is_routine(Call *call, Id plan)
{
    return value_number(call, plan, KEY_ROUTINE);
}

static Id planner(Call *call, Id plan)
{
    return value_number(call, plan, KEY_OWNER);
}

static const char *routine_handle(Call *call, Id character)
{
    return name_handle(call, KIND_PLAN, character, "");
}

Id plan_routine(Call *call, Id character)
{
    return record_by_handle(call, routine_handle(call, character));
}

const Id *planners(Call *call)
{
    GArray *found = g_array_new(true, false, sizeof(Id));
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);

    EACH_ID (plan, records_of(call, KIND_PLAN, 0))
        g_hash_table_add(owners, GSIZE_TO_POINTER(planner(call, plan)));
    if (g_hash_table_size(owners) > 0)
        EACH_ID (character, records_open(call, KIND_CHARACTER))
            if (g_hash_table_contains(owners, GSIZE_TO_POINTER(character)))
                g_array_append_val(found, character);
    return call_keep_ids(call, found);
}

const Id *plans_queued(Call *call, Id character)
{
    GArray *queued = g_array_new(true, false, sizeof(Id));

    EACH_ID (plan, records_of(call, KIND_PLAN, character))
        if (!is_routine(call, plan))
            g_array_append_val(queued, plan);
    return call_keep_ids(call, queued);
}

const char *plan_text(Call *call, Id plan)
{
    const char *text = value_text(call, plan, KEY_TEXT);
    const char *lasts = value_text(call, plan, KEY_PLAN_LASTS);

    /* Reading its name has the sentence mention it. */
    record_name(call, plan);
    return lasts ? call_format(call, "%s, for %s", text, lasts) : text;
}

int64_t plans_begin(Call *call, Id character)
{
    Id activity = records_of(call, KIND_ACTIVITY, character)[0];

    return activity ? activity_ends(call, activity) : CAMPAIGN_NEVER;
}

int64_t plan_ends(Call *call, Id plan, int64_t after)
{
    if (after == CAMPAIGN_NEVER || !value_has(call, plan, KEY_PLAN_LENGTH))
        return CAMPAIGN_NEVER;
    int64_t ends = after + value_number(call, plan, KEY_PLAN_LENGTH);

    return calendar_holds(call_calendar(call), ends) ? ends : CAMPAIGN_NEVER;
}

/* ---- Routines ---- */

bool routine_waits(Call *call, Id routine)
{
    Id run = value_number(call, routine, KEY_PLAN_RUN);

    return value_number(call, routine, KEY_PLAN_REFUSED) ||
           (run && value_stored(call, run, KEY_HALTED).number);
}

/* Forgets why the routine waits. Gives it, or 0. */
static Id clear_wait(Call *call, Id character)
{
    Id routine = record_by_handle_with_secrets(call, routine_handle(call, character));

    if (!routine || !routine_waits(call, routine))
        return 0;
    journal_flush(call);
    value_unset(call, routine, KEY_PLAN_RUN);
    value_unset(call, routine, KEY_PLAN_REFUSED);
    journal_flush(call);
    return routine;
}

void routine_resume(Call *call, Id character)
{
    Id routine = clear_wait(call, character);

    if (routine)
        record_wake(call, routine);
}

void routine_make_way(Call *call, Id character)
{
    Id activity = activity_of(call, character);

    if (activity && value_number(call, activity, KEY_ROUTINE))
        activity_give_way(call, activity);
    clear_wait(call, character);
}

/* ---- Beginning a plan ---- */

/* The caller frees the settings. */
static Undertaking undertaking_of(Call *call, Id plan)
{
    const char *settings = value_text(call, plan, KEY_PLAN_SETTINGS);

    return (Undertaking){
        declarations_find(call_rulebook(call)->activities, value_text(call, plan, KEY_NAME)),
        settings ? json_loads(settings, 0, NULL) : NULL, value_text(call, plan, KEY_PLAN_LASTS),
        is_routine(call, plan), .planned = true};
}

/* Why the rules would refuse it, or NULL. Those words will be as public as the plan, so it is
 * rehearsed with the eyes of whoever will read them. */
static const char *objection_to(Call *call, Id plan, Undertaking wanted)
{
    Id character = planner(call, plan);

    if (!wanted.kind)
        return "the rules no longer have that activity";
    bool for_gm_alone = record_is_secret(call, plan) && !*record_audience(call, plan);
    Call *rehearsal = rehearsal_begin(call, (Viewer){.is_player = !for_gm_alone},
                                      value_number(call, plan, KEY_PLAN_FORCED));

    activity_start(rehearsal, character, wanted);

    g_autoptr(GError) refusal = rehearsal_end(rehearsal);

    return refusal ? call_format(call, "%s", refusal->message) : NULL;
}

static void give_up(Call *call, Id plan, const char *objection)
{
    Id character = planner(call, plan);
    const char *sentence = call_format(call, "%s cannot begin %s: %s", record_name(call, character),
                                       plan_text(call, plan), objection);

    todo_add(call, character, NULL, sentence);
    if (is_routine(call, plan))
        value_set(call, plan, KEY_PLAN_REFUSED, true);
    else
        record_remove(call, plan);
    tell(call, "downtime.skip", "%s", sentence);
}

static void start_planned(Call *call, Id plan, Undertaking wanted)
{
    Id character = planner(call, plan);
    bool forced = call->transaction.entry.forced;

    /* The plan was forced or not as it was made, whatever the entry in which it begins. */
    journal_open_entry(call);
    call->transaction.entry.forced = value_number(call, plan, KEY_PLAN_FORCED);
    if (!wanted.routine) {
        clear_wait(call, character);
        record_mention(call, character);
        record_remove(call, plan);
    }
    Id activity = activity_start(call, character, wanted);

    call->transaction.entry.forced = forced;
    if (wanted.routine)
        value_set(call, plan, KEY_PLAN_RUN, activity);
}

static void begin(Call *call, Id plan)
{
    Undertaking wanted = undertaking_of(call, plan);
    const char *objection = objection_to(call, plan, wanted);
    Frame outer = frame_enter_for(call, plan);

    if (objection)
        give_up(call, plan, objection);
    else
        start_planned(call, plan, wanted);
    journal_flush(call);
    frame_leave(call, outer);
    json_decref(wanted.settings);
}

/* The plan that a free character is to begin, or 0. */
static Id next_plan(Call *call, Id character)
{
    Id queued = plans_queued(call, character)[0];
    Id routine = queued ? 0 : plan_routine(call, character);

    return routine && !routine_waits(call, routine) ? routine : queued;
}

void plans_proceed(Call *call, Id character)
{
    /* A routine has had those days already, and goes on from the present. */
    if (call->transaction.catching_up || !character_is_active(call, character))
        return;
    Frame outer = frame_enter_with_secrets(call);

    if (plans_queued(call, character)[0])
        routine_make_way(call, character);
    while (!activity_of(call, character) && !call_failed(call)) {
        Id plan = next_plan(call, character);

        if (!plan)
            break;
        begin(call, plan);
    }
    frame_leave(call, outer);
}

/* ---- Making and dropping plans ---- */

/* What a rehearsal shows of a plan. */
typedef struct {
    char *text;
    int64_t length; /* or 0 */
} Prospect;

/* Starts the activity for them all at once, as if they were free, so that shared work counts each.
 */
static void rehearse(Call *call, const Id *characters, Undertaking wanted, Prospect *prospects)
{
    size_t count = ids_count(characters);
    g_autofree Id *started = g_new0(Id, count);
    Call *rehearsal =
        rehearsal_begin(call, call->viewer, !wanted.routine || call->transaction.entry.forced);

    for (size_t i = 0; i < count; i++) {
        Id busy = activity_of(rehearsal, characters[i]);

        if (busy)
            record_remove(rehearsal, busy);
        journal_flush(rehearsal);
        started[i] = activity_start(rehearsal, characters[i], wanted);
    }
    for (size_t i = 0; i < count; i++) {
        if (call_failed(rehearsal) || !record_is(rehearsal, started[i], KIND_ACTIVITY))
            continue;
        int64_t ends = activity_ends(rehearsal, started[i]);

        prospects[i].text = call_keep(call, g_strdup(activity_text(rehearsal, started[i])));
        if (ends != CAMPAIGN_NEVER)
            prospects[i].length = ends - value_number(rehearsal, started[i], KEY_STARTED);
    }
    /* Other plans are no part of the question. */
    journal_forget_changes(rehearsal);
    if (!call->transaction.entry.forced) {
        rehearsal_end_refusing(rehearsal);
        return;
    }
    GError *refusal = rehearsal_end(rehearsal);

    /* The game master may know that things will have changed by then. */
    if (refusal && refusal->code == ERROR_REFUSED)
        g_error_free(refusal);
    else if (refusal)
        call_take_error(call, refusal, NULL);
}

static Id create(Call *call, Id character, Undertaking wanted, Prospect prospect)
{
    Id plan = record_create(call, KIND_PLAN, character, wanted.kind->name);

    value_set_text(call, plan, KEY_TEXT, prospect.text ? prospect.text : wanted.kind->name);
    if (json_object_size(wanted.settings) > 0)
        value_set_text(call, plan, KEY_PLAN_SETTINGS,
                       call_keep(call, json_dumps(wanted.settings, JSON_COMPACT)));
    value_set_text(call, plan, KEY_PLAN_LASTS, wanted.lasts);
    if (prospect.length > 0)
        value_set(call, plan, KEY_PLAN_LENGTH, prospect.length);
    if (call->transaction.entry.forced)
        value_set(call, plan, KEY_PLAN_FORCED, true);
    return plan;
}

static void set_routine(Call *call, Id character, Undertaking wanted, Prospect prospect)
{
    Id old = record_by_handle_with_secrets(call, routine_handle(call, character));

    if (old && !viewer_sees(call, old))
        call_fail(call, ERROR_REFUSED, DISCREET_REFUSAL);
    /* The new one is made first, so that it is what --secret applies to. */
    Id plan = create(call, character, wanted, prospect);

    value_set(call, plan, KEY_ROUTINE, true);
    tell(call, "downtime.routine", "%s's routine is %s", record_name(call, character),
         plan_text(call, plan));
    if (old) {
        routine_make_way(call, character);
        record_remove(call, old);
        journal_flush(call);
    }
    value_set_text(call, plan, KEY_HANDLE, routine_handle(call, character));
    journal_flush(call);
}

void plans_add(Call *call, const Id *characters, Undertaking wanted)
{
    g_autofree Prospect *prospects = g_new0(Prospect, ids_count(characters));
    const Prospect *prospect = prospects;

    rehearse(call, characters, wanted, prospects);
    EACH_ID (character, characters) {
        if (call_failed(call))
            return;
        if (wanted.routine) {
            set_routine(call, character, wanted, *prospect++);
            continue;
        }
        Id plan = create(call, character, wanted, *prospect++);

        tell(call, "downtime.queue", "%s queues downtime: %s", record_name(call, character),
             plan_text(call, plan));
    }
}

void plan_drop(Call *call, Id plan)
{
    Id character = planner(call, plan);
    bool routine = is_routine(call, plan);

    if (routine)
        routine_make_way(call, character);
    record_remove(call, plan);
    tell(call, "downtime.drop", "%s drops the %s %s", record_name(call, character),
         routine ? "routine" : "queued", plan_text(call, plan));
}

/* ---- The kind ---- */

/* A plan's name changes only as it is made, or as record_wake() has it. */
static void changed(Call *call, Id plan, const char *key, int64_t before G_GNUC_UNUSED,
                    int64_t after G_GNUC_UNUSED)
{
    if (g_str_equal(key, KEY_NAME))
        plans_proceed(call, planner(call, plan));
}

static void check_rules(Call *call, Id plan)
{
    const char *name = value_text(call, plan, KEY_NAME);
    Id who = planner(call, plan);

    if (!declarations_find(call_rulebook(call)->activities, name))
        call_fail(call, ERROR_REFUSED,
                  "%s's plan to take up '%s' has no meaning under those rules; drop it first with "
                  "`campaign downtime %s %s`",
                  record_name(call, who), name,
                  is_routine(call, plan) ? "routine --off" : "stop --next", name_word(call, who));
}

static const char *describe(Call *call, Id plan)
{
    return call_format(call, "%s: %s", record_name(call, planner(call, plan)),
                       plan_text(call, plan));
}

const Kind kind_plan = {
    .name = KIND_PLAN,
    .named = true,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {KEY_ROUTINE, .type = FIELD_FLAG, .internal = true},
                          {KEY_PLAN_SETTINGS, .type = FIELD_TEXT, .internal = true},
                          {KEY_PLAN_LASTS, .type = FIELD_TEXT, .internal = true},
                          {KEY_PLAN_LENGTH, .type = FIELD_NUMBER, .internal = true},
                          {KEY_PLAN_FORCED, .type = FIELD_FLAG, .internal = true},
                          {KEY_PLAN_RUN, .type = FIELD_NUMBER, .internal = true},
                          {KEY_PLAN_REFUSED, .type = FIELD_FLAG, .internal = true}),
    .lister = "downtime list",
    .changed = changed,
    .owner_left = plan_drop,
    .check_rules = check_rules,
    .describe = describe,
};
