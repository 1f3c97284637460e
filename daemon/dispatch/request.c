#include "daemon/dispatch/request.h"

#include "daemon/engine/frame.h"

#include "daemon/engine/layers.h"

/* The engine knows nothing of requests, so the request is kept beside its call. */
typedef struct {
    Call call;
    Request *request;
} RequestCall;

Call *request_call_new(Request *request, Campaign *campaign)
{
    Call *call = call_new_sized(campaign, sizeof(RequestCall));

    ((RequestCall *)call)->request = request;
    return call;
}

Request *request_of(const Call *call)
{
    while (call->outer)
        call = call->outer;
    return ((const RequestCall *)call)->request;
}

const RuleSet *request_rule_set(const Call *call)
{
    if (!call->campaign)
        return NULL;
    return rule_sets_find(service_of(call)->rule_sets, call->campaign->rule_set);
}

const char *request_subject(Call *call)
{
    if (arg_given(call, "name"))
        return arg_text(call, "name");
    return json_get_text(request_of(call)->params, "campaign");
}

const CommandTable *request_commands(Call *call)
{
    Request *request = request_of(call);
    const RuleSet *set = request_rule_set(call);
    const GPtrArray *layers = set ? call_rulebook(call)->layers : NULL;

    if (request->own_table || !layers || layers->len == 0)
        return request->own_table ? request->own_table : request->service->table;
    request->own_table = command_table_new(request->service->rule_sets);
    for (guint i = 0; i < layers->len; i++) {
        /* A script that no longer loads must not hide the commands that replace it. */
        g_autoptr(Call) attempt = call_new(call->campaign);

        if (layer_plugin(attempt, layers->pdata[i]))
            command_table_add_layer(request->own_table, set, layers->pdata[i], i + 1);
    }
    return request->own_table;
}

void campaign_find_plugins(Campaign *campaign, const RuleSets *sets)
{
    const RuleSet *set = rule_sets_find(sets, campaign->rule_set);

    campaign->add_on_reader = rule_sets_add_on_reader(sets);
    campaign->script_reader = rule_sets_script_reader(sets);

    bool usable =
        set && set->plugin.data_version == campaign->data_version && !layers_unplayable(campaign);

    campaign->plugin = usable ? &set->plugin : NULL;
}

void request_run_handler(Call *call, Handler *handler)
{
    if (call_failed(call))
        return;
    const Command *command = request_of(call)->command;

    if (!command->rule_set) {
        handler(call);
        return;
    }
    const GPtrArray *layers = call_rulebook(call)->layers;
    Layer *layer =
        command->layer && command->layer <= layers->len ? layers->pdata[command->layer - 1] : NULL;

    if (command->layer && (!layer || !layer_plugin(call, layer))) {
        call_fail(call, ERROR_CONFLICT, "the campaign's rules have just changed; try again");
        return;
    }
    Frame frame = hook_enter(call, layer, call->frame.may, false);

    call->frame.command = command->offered;
    handler(call);
    hook_leave(call, frame);
}
