#include "cli/transport/invocation.h"

Invocation invocation_new(Client *client, Printer *printer, const Line *line)
{
    return (Invocation){.client = client,
                        .printer = printer,
                        .line = line,
                        .campaign = client_campaign(client, line->option[OPTION_CAMPAIGN])};
}

void invocation_clear(Invocation *invocation)
{
    g_free(invocation->campaign);
    json_decref(invocation->command);
    json_decref(invocation->params);
}

const char *invocation_argument(const Invocation *invocation)
{
    return json_string_value(json_object_iter_value(json_object_iter(invocation->params)));
}

void invocation_answer(Invocation *invocation, json_t *result, const char *text)
{
    if (invocation->line->option[OPTION_JSON])
        printer_json(invocation->printer, result, invocation->printer->terminal);
    else
        printer_unwrapped(invocation->printer, STYLE_PLAIN, 0, text);
    json_decref(result);
}
