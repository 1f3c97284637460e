#include "daemon/present/schedule.h"

#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/present/list.h"

static const char *marked_plan(Call *call, Id plan)
{
    return marked_if_secret(call, plan, plan_text(call, plan));
}

/* A queued activity's length was reckoned as it was queued, and so is not sure. */
static const char *likely_end(Call *call, int64_t ends)
{
    return ends == CAMPAIGN_NEVER ? NULL : call_format(call, "about %s", time_text(call, ends));
}

static const char *routine_text(Call *call, Id routine)
{
    return call_format(call, "%s%s", plan_text(call, routine),
                       routine_waits(call, routine) ? " (waiting)" : "");
}

static const Column queued_columns[] = {
    {"character", "Who", COLUMN_NAME, .key = KEY_OWNER, .ditto = true},
    {"activity", NULL, .key = KEY_NAME},
    {"text", "Activity", .text = plan_text},
    {"ends", NULL, .type = COLUMN_JSON},
    {NULL, "Ends", .type = COLUMN_TEXT},
    {0},
};

static const Column routine_columns[] = {
    {"character", NULL, COLUMN_NAME, .key = KEY_OWNER},
    {"activity", NULL, .key = KEY_NAME},
    {"text", NULL, .text = plan_text},
    {"waiting", NULL, COLUMN_FLAG, .flag = routine_waits},
    {0},
};

static const Column idle_routine_columns[] = {
    {NULL, "Who", COLUMN_NAME, .key = KEY_OWNER},
    {NULL, "Activity", .text = routine_text},
    {0},
};

static void add_queue(List *list, Id character)
{
    Call *call = list->call;
    const Id *queue = plans_queued(call, character);
    int64_t ends = *queue ? plans_begin(call, character) : CAMPAIGN_NEVER;

    EACH_ID (plan, queue) {
        ends = plan_ends(call, plan, ends);
        list_add(list, plan,
                 CELLS(JSON_CELL(end_to_json(call, ends)), TEXT_CELL(likely_end(call, ends))));
    }
}

static void list_queues(Call *call)
{
    List list = list_begin(
        call, (ListForm){"queued", queued_columns, "Queued", .set_in = true, .aside = true});

    EACH_ID (character, planners(call))
        add_queue(&list, character);
    list_end(&list);
}

static void list_routines(Call *call, ListForm form, bool with_running)
{
    List list = list_begin(call, form);

    EACH_ID (character, planners(call)) {
        Id routine = plan_routine(call, character);
        Id activity = records_of(call, KIND_ACTIVITY, character)[0];

        if (routine && (with_running || !value_number(call, activity, KEY_ROUTINE)))
            list_add(&list, routine, NULL);
    }
    list_end(&list);
}

void schedule_list(Call *call)
{
    ListForm form = {.field = "activities",
                     .columns = kind_activity.columns,
                     .if_empty = "Nobody has a downtime activity"};

    list_records(call, form, records_of(call, KIND_ACTIVITY, 0));
    list_queues(call);
    list_routines(call, (ListForm){.field = "routines", .columns = routine_columns}, true);
    /* A person has just read of those that are running. */
    list_routines(call,
                  (ListForm){NULL, idle_routine_columns, "Routines to go back to", .set_in = true,
                             .aside = true},
                  false);
}

void schedule_show(Call *call, Id character, json_t *json)
{
    Id activity = records_of(call, KIND_ACTIVITY, character)[0];
    int64_t ends = activity ? activity_ends(call, activity) : CAMPAIGN_NEVER;
    json_t *queued = json_put_array(json, "queued");
    Id routine = 0;

    json_put_text(json, "activity", activity ? record_name(call, activity) : NULL);
    json_object_set_new(json, "ends", end_to_json(call, ends));
    if (activity || *records_of(call, KIND_PLAN, character))
        view_heading(call, "Downtime");
    if (activity)
        view_styled(call, NULL, 2, "%s, since %s%s",
                    marked_if_secret(call, activity, activity_text(call, activity)),
                    day_text(call, value_number(call, activity, KEY_STARTED)),
                    activity_until_clause(call, activity));
    /* By owner, not by handle, so that it holds for a sheet of the past. */
    EACH_ID (plan, records_of(call, KIND_PLAN, character)) {
        if (value_number(call, plan, KEY_ROUTINE)) {
            routine = plan;
            continue;
        }
        ends = plan_ends(call, plan, ends);

        json_t *json_plan =
            json_pack("{sI ss ss so}", "id", (json_int_t)plan, "activity", record_name(call, plan),
                      "text", plan_text(call, plan), "ends", end_to_json(call, ends));

        put_audience(call, json_plan, plan);
        json_array_append_new(queued, json_plan);
        view_styled(call, NULL, 2, "Then: %s%s%s", marked_plan(call, plan),
                    ends == CAMPAIGN_NEVER ? "" : ", until ",
                    ends == CAMPAIGN_NEVER ? "" : likely_end(call, ends));
    }
    json_put_text(json, "routine", routine ? record_name(call, routine) : NULL);
    if (routine)
        view_styled(call, NULL, 2, "Routine: %s",
                    marked_if_secret(call, routine, routine_text(call, routine)));
}
