#include "daemon/commands/campaigns/status.h"

#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/kinds/world.h"
#include "daemon/present/almanac.h"
#include "daemon/present/character_list.h"
#include "daemon/present/overview.h"

static void show_pace(Call *call)
{
    const char *step = value_text(call, WORLD, KEY_PACE_STEP);
    int64_t every = value_number(call, WORLD, KEY_PACE_EVERY);
    bool paused = value_number(call, WORLD, KEY_PACE_PAUSED);

    json_object_set_new(call->output->result, "pace",
                        step ? json_pack("{ss sI ss? sb}", "duration", step, "every_seconds",
                                         (json_int_t)every, "in_session",
                                         value_text(call, WORLD, KEY_PACE_IN_SESSION), "paused",
                                         paused)
                             : json_null());
    if (!step)
        return;
    g_autoptr(Calendar) real = calendar_gregorian();
    g_autofree char *period = duration_spelled(real, every);

    view_styled(call, "dim", 0, "Pace: %s for each %s of real time%s", step, period,
                paused ? ", paused" : "");
    json_object_set_new(json_object_get(call->output->result, "pace"), "waits_until",
                        pace_warn_of_wait(call, g_get_real_time() / G_USEC_PER_SEC));
}

void status_head(Call *call)
{
    json_t *result = call->output->result;

    json_put_text(result, "campaign", call->campaign->name);
    json_put_text(result, "rule_set", call->campaign->rule_set);
    json_put_number(result, "last_entry", store_last_entry(call_store(call)));
    view_title(call, "%s · %s", call->campaign->name, call_rulebook(call)->name);
    view_line(call, "%s", almanac_day(call, call->now, result));

    json_t *sessions = json_put_array(result, "open_sessions");

    EACH_ID (session, records_open(call, KIND_SESSION)) {
        json_array_append_new(sessions, record_to_json(call, session));
        view_line(call, "%s is open", session_title(call, session));
    }
    show_pace(call);
    if (!call->campaign->plugin)
        view_styled(
            call, "warning", 0,
            "The installed rule set %s is missing or of another version; see `campaign rules list`",
            call->campaign->rule_set);
}

void status_party(Call *call)
{
    overview_show(call);
    character_list(call, (ListForm){.field = "party", .heading = "Party"}, characters_party(call),
                   (const char *[]){NULL});
}

static void status(Call *call)
{
    g_autoptr(GPtrArray) todos = todo_list(call);
    size_t arcs = ids_count(records_open(call, KIND_ARC));

    status_head(call);
    status_party(call);
    json_put_number(call->output->result, "open_arcs", (int64_t)arcs);
    json_put_number(call->output->result, "waiting", todos->len);
    view_styled(call, "dim", 0, "Open arcs: %zu · To decide: %u · Last entry: %" G_GINT64_FORMAT,
                arcs, todos->len, json_get_number(call->output->result, "last_entry"));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("status", status, PLAYERS_READ, NULL, "Show the date and the party", "status"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(status_commands, "Campaigns", commands);
