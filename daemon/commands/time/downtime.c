/* Starting, stopping and listing downtime activities. */
#include "daemon/dispatch/command.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/downtime/catch_up.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/present/list.h"
#include "daemon/present/schedule.h"

static void show_end(Call *call, Id character)
{
    Id activity = records_of(call, KIND_ACTIVITY, character)[0];
    int64_t ends = activity && call->output->view ? activity_ends(call, activity) : CAMPAIGN_NEVER;

    if (ends != CAMPAIGN_NEVER)
        view_styled(call, "dim", 0, "%s will be done on %s", record_name(call, character),
                    time_text(call, ends));
}

static void show_queue_end(Call *call, Id character)
{
    const Id *queue = plans_queued(call, character);
    int64_t begins = plans_begin(call, character);

    if (!*queue) {
        show_end(call, character);
        return;
    }
    for (; queue[1]; queue++)
        begins = plan_ends(call, *queue, begins);

    int64_t ends = plan_ends(call, *queue, begins);

    if (begins == CAMPAIGN_NEVER)
        view_styled(call, "dim", 0,
                    "What %s does before it has no known end; `campaign downtime stop %s` moves on",
                    record_name(call, character), name_word(call, character));
    else
        view_styled(call, "dim", 0, "%s will begin it about %s%s%s", record_name(call, character),
                    time_text(call, begins), ends == CAMPAIGN_NEVER ? "" : ", and be done about ",
                    ends == CAMPAIGN_NEVER ? "" : time_text(call, ends));
}

static void start_now(Call *call, const Id *characters, Undertaking wanted)
{
    EACH_ID (character, characters) {
        routine_make_way(call, character);
        activity_start(call, character, wanted);
    }
}

static void start(Call *call)
{
    const Id *characters = arg_ids(call, "characters");
    bool next = arg_number(call, "next");
    Undertaking wanted = {declaration_choose(call, call_rulebook(call)->activities,
                                             "downtime activity", arg_text(call, "activity")),
                          arg_json(call, "settings"), .lasts = arg_text(call, "lasts")};

    if (arg_given(call, "since"))
        rights_need_approval(call, "--since");
    if (arg_given(call, "since") && next)
        call_fail(call, ERROR_USAGE, "--since begins it in the past, so it cannot go with --next");
    if (call_failed(call))
        return;
    /* --secret is for this, and not for what a routine that gives way may make. */
    call->transaction.secrecy.kind = next ? KIND_PLAN : KIND_ACTIVITY;
    if (next)
        plans_add(call, characters, wanted);
    else if (arg_given(call, "since"))
        activities_catch_up(call, characters, wanted, arg_number(call, "since"));
    else
        start_now(call, characters, wanted);
    journal_settle(call);
    EACH_ID (character, characters)
        (next ? show_queue_end : show_end)(call, character);
    mentions_forget_names(call);
}

static bool stop_activity(Call *call, Id character)
{
    Id activity = records_of(call, KIND_ACTIVITY, character)[0];
    bool routine = value_number(call, activity, KEY_ROUTINE);

    if (activity)
        activity_stop(call, activity);
    if (routine)
        view_styled(call, "dim", 0,
                    "The routine waits until their next game session or activity has ended; "
                    "`campaign downtime routine --off` drops it");
    return activity;
}

static bool drop_queue(Call *call, Id character)
{
    const Id *queue = plans_queued(call, character);

    EACH_ID (plan, queue)
        plan_drop(call, plan);
    return *queue;
}

static void stop(Call *call)
{
    const Id *characters = arg_ids(call, "characters");
    bool next = arg_number(call, "next");
    bool stopped = false;

    EACH_ID (character, characters)
        stopped = (next ? drop_queue : stop_activity)(call, character) || stopped;
    if (!stopped)
        call_fail(call, ERROR_REFUSED, "%s: no %s; see `campaign downtime list`",
                  names_list(call, characters),
                  next ? "queued activity to drop" : "downtime activity to stop");
}

static void list_declared(Call *call, const char *heading, const char *field,
                          const GPtrArray *kinds)
{
    const Column *columns =
        COLUMNS({"name", "Name", .type = COLUMN_TEXT}, {"summary", "Summary", .type = COLUMN_TEXT});
    List list =
        list_begin(call, (ListForm){field, columns, heading, .set_in = true, .aside = true});

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];

        list_add(&list, 0, CELLS(TEXT_CELL(kind->name), TEXT_CELL(kind->summary)));
    }
    list_end(&list);
}

static void list(Call *call)
{
    schedule_list(call);
    list_declared(call, "Activities to start", "activity_kinds", call_rulebook(call)->activities);
    list_declared(call, "Rests to take", "rest_kinds", call_rulebook(call)->rests);
}

#define WHO ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "downtime start", start, GRANTABLE,
        PARAMS(ARGUMENT("activity", CAMPAIGN_NAME, "an activity from `downtime list`"), WHO,
               OPTIONAL("settings", CAMPAIGN_PAIRS, "what the activity needs"),
               OPTION("next", CAMPAIGN_FLAG, "queue it behind what they are doing"),
               OPTION("lasts", CAMPAIGN_DURATION, "end it after that long at most"),
               OPTION("since", CAMPAIGN_DATE, "begin it on an earlier day, and catch up")),
        "Start an activity that runs as the clock moves", "downtime start rest Cormac"),
    CAMPAIGN_COMMAND("downtime stop", stop, GRANTABLE,
                     PARAMS(WHO, OPTION("next", CAMPAIGN_FLAG, "drop what is queued instead")),
                     "Stop a downtime activity", "downtime stop Cormac"),
    CAMPAIGN_COMMAND("downtime list", list, PLAYERS_READ, PARAMS(CURSOR),
                     "List who is doing what, and what there is to do", "downtime list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(downtime_commands, "Time", commands);
