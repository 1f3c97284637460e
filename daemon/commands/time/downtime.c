/* Rests and downtime activities. */
#include "daemon/dispatch/command.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/names.h"
#include "daemon/engine/values.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"

static void rest(Call *call)
{
    const Kind *kind = kind_find(call, call_rulebook(call)->rests, "rest", arg_text(call, "kind"));

    if (kind)
        rest_take(call, arg_ids(call, "characters"), kind, !arg_number(call, "no_advance"));
    put_date(call, call->result, call->now);
}

static void start(Call *call)
{
    const Kind *kind = kind_find(call, call_rulebook(call)->activities, "downtime activity",
                                 arg_text(call, "activity"));

    EACH_ID (character, arg_ids(call, "characters"))
        if (kind && !call_failed(call))
            activity_start(call, character, kind, arg_json(call, "settings"));
}

static void stop(Call *call)
{
    const Id *characters = arg_ids(call, "characters");
    bool stopped = false;

    EACH_ID (character, characters) {
        Id activity = records_shown(call, "activity", character)[0];

        if (activity)
            activity_stop(call, activity);
        stopped = stopped || activity;
    }
    if (!stopped)
        call_fail(call, ERROR_REFUSED,
                  "%s: no downtime activity to stop; see `campaign downtime list`",
                  names_list(call, characters));
}

static void list_kinds(Call *call, const char *heading, const char *key, const GPtrArray *kinds)
{
    json_t *listed = json_put_array(call->result, key);

    if (kinds->len > 0 && !call->csv)
        view_heading(call, "%s", heading);

    json_t *table = kinds->len > 0 && !call->csv ? view_list(call, 2) : NULL;

    for (guint i = 0; i < kinds->len; i++) {
        const Kind *kind = kinds->pdata[i];

        json_array_append_new(listed,
                              json_pack("{ss ss}", "name", kind->name, "summary", kind->summary));
        view_row(table, "tt", kind->name, kind->summary);
    }
}

static void list(Call *call)
{
    json_t *activities = json_put_array(call->result, "activities");
    json_t *table = view_table(call, "Who\tActivity\tSince\tNext");

    EACH_ID (activity, records_shown(call, "activity", 0)) {
        const char *who = record_name(call, value_number(call, activity, "owner"));
        int64_t started = value_number(call, activity, "started");
        Value due = value_get(call, activity, "due");

        json_array_append_new(activities,
                              json_pack("{ss ss so so so}", "character", who, "activity",
                                        record_name(call, activity), "values",
                                        sheet_values_json(call, activity), "started",
                                        time_to_json(call, started), "next",
                                        due.type ? time_to_json(call, due.number) : json_null()));
        view_row(table, "tttt", who, activity_text(call, activity), day_text(call, started),
                 due.type ? time_text(call, due.number) : NULL);
    }
    view_if_empty(call, table, "Nobody has a downtime activity");
    list_kinds(call, "Activities to start", "activity_kinds", call_rulebook(call)->activities);
    list_kinds(call, "Rests to take", "rest_kinds", call_rulebook(call)->rests);
}

#define WHO ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("rest", rest, GRANTABLE,
                     PARAMS(ARGUMENT("kind", CAMPAIGN_NAME, "a rest from `downtime list`"), WHO,
                            OPTION("no_advance", CAMPAIGN_FLAG, "leave the clock where it is")),
                     "Rest together, moving the clock once", "rest week @party"),
    CAMPAIGN_COMMAND("downtime start", start, GRANTABLE,
                     PARAMS(ARGUMENT("activity", CAMPAIGN_NAME, "an activity from `downtime list`"),
                            WHO, OPTIONAL("settings", CAMPAIGN_PAIRS, "what the activity needs")),
                     "Start an activity that runs as the clock moves",
                     "downtime start rest Cormac"),
    CAMPAIGN_COMMAND("downtime stop", stop, GRANTABLE, PARAMS(WHO), "Stop a downtime activity",
                     "downtime stop Cormac"),
    CAMPAIGN_COMMAND("downtime list", list, PLAYERS_READ, NULL,
                     "List who is doing what, and what there is to do", "downtime list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(downtime_commands, "Time", commands);
