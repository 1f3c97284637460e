/* The method behind the shell's completion. */
#include "daemon/dispatch/completion.h"
#include "daemon/dispatch/entering.h"

static const CampaignParam *find_param(Call *call, const Command *command, const char *name)
{
    g_autoptr(GPtrArray) params = command ? command_params(command, request_rule_set(call)) : NULL;

    for (guint i = 0; params && i < params->len; i++)
        if (g_str_equal(((const CampaignParam *)params->pdata[i])->name, name))
            return params->pdata[i];
    return NULL;
}

static void complete(Call *call)
{
    const char *campaign = request_campaign(call);
    const char *method = arg_text(call, "method");
    g_autoptr(Call) visit = request_visit(call, campaign ? campaign : "");
    const Command *command = g_hash_table_lookup(request_commands(visit)->by_method, method);
    const CampaignParam *param = find_param(visit, command, arg_text(call, "param"));
    const char *prefix = arg_given(call, "prefix") ? arg_text(call, "prefix") : "";
    json_t *list = json_put_array(call->output->result, "words");

    if (param)
        for (const char *const *word = completion_words(visit, command, param, prefix); *word;
             word++)
            json_array_append_new(list, json_string(*word));
    request_leave(visit);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("complete", complete, SCOPE_PROTOCOL | PLAYERS_READ,
                     PARAMS(ARGUMENT("method", CAMPAIGN_NAME, "the command's method"),
                            ARGUMENT("param", CAMPAIGN_NAME, "the parameter's name"),
                            OPTIONAL("prefix", CAMPAIGN_TEXT, "what has been typed of it")),
                     "List what a parameter could be", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(complete_commands, "Protocol", commands);
