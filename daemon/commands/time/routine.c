/* A routine: what a character does whenever nothing else runs. */
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/downtime/plan.h"

/* In `--off Ann Bo Cy` the client takes Bo for the activity, and Cy for one of the characters. */
static const Id *named_with_off(Call *call)
{
    const Id *second = who_find(call, (const char *[]){arg_text(call, "activity"), NULL});
    const Id *const parts[] = {arg_ids(call, "off"), second, arg_ids(call, "characters")};
    GArray *named = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, second)
        rights_check_holder(call, character);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_array_append_vals(named, parts[i], (guint)ids_count(parts[i]));
    return call_keep_ids(call, named);
}

static void drop(Call *call)
{
    const Id *characters = named_with_off(call);
    bool dropped = false;

    EACH_ID (character, characters) {
        Id routine = plan_routine(call, character);

        if (routine)
            plan_drop(call, routine);
        dropped = dropped || routine;
    }
    if (!dropped)
        call_fail(call, ERROR_REFUSED, "%s: no routine to drop; see `campaign downtime list`",
                  names_list(call, characters));
}

static void set(Call *call)
{
    Undertaking wanted = {declaration_choose(call, call_rulebook(call)->activities,
                                             "downtime activity", arg_text(call, "activity")),
                          arg_json(call, "settings"), .routine = true};

    if (wanted.kind)
        plans_add(call, arg_ids(call, "characters"), wanted);
}

static void routine(Call *call)
{
    if (arg_given(call, "off") && json_object_size(arg_json(call, "settings")) == 0)
        drop(call);
    else if (!arg_given(call, "off") && arg_given(call, "activity") &&
             arg_given(call, "characters"))
        set(call);
    else
        call_fail(call, ERROR_USAGE, "give an activity and who is to do it, or --off and who");
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "downtime routine", routine, GRANTABLE | COMMAND_YIELDS,
        PARAMS(OPTIONAL("activity", CAMPAIGN_NAME, "an activity from `downtime list`"),
               OPTIONALS("characters", CAMPAIGN_CHARACTER, "who"),
               OPTIONAL("settings", CAMPAIGN_PAIRS, "what the activity needs"),
               OPTIONS("off", CAMPAIGN_CHARACTER, "drop the routines of these instead")),
        "Set what a character does whenever nothing else runs", "downtime routine rest Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(routine_commands, "Time", commands);
