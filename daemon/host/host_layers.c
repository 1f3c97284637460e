/* What an add-on or a script needs to find its way among rules that it was not written for. */
#include "daemon/engine/audience.h"
#include "daemon/host/host.h"
#include "daemon/kinds/downtime/alarm.h"

static const CampaignField *offer_field(Call *call, const Field *field)
{
    static const CampaignField none = {.size = sizeof none, .type = "", .of = ""};

    if (!field)
        return &none;
    CampaignField offered = {.size = sizeof offered,
                             .type = field_type_names[field->type],
                             .min = field->min,
                             .max = field->max,
                             .of = field->of ? field->of : "",
                             .derived = field->derived,
                             .internal = field->internal};

    return call_keep(call, g_memdup2(&offered, sizeof offered));
}

static const CampaignField *field(Call *call, Id record, const char *key)
{
    if (!host_text(call, "field", key) || (record && !host_reads(call, "field")))
        return offer_field(call, NULL);
    return offer_field(call, record ? host_field(call, record, key)
                                    : declaration_field(call_rulebook(call)->character, key));
}

static const CampaignField *rule_field(Call *call, const char *key)
{
    const Declaration *rules = call_rulebook(call)->rules;

    return offer_field(call,
                       host_text(call, "rule_field", key) ? declaration_field(rules, key) : NULL);
}

static bool declares(Call *call, const char *section, const char *name)
{
    const Rulebook *book = call_rulebook(call);
    const char *const sections[] = {"records", "rests", "activities", "arc_kinds"};
    const GPtrArray *kinds[] = {book->records, book->rests, book->activities, book->arc_kinds};

    if (!host_text(call, "declares", section) || !host_text(call, "declares", name))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        if (g_str_equal(section, sections[i]))
            return declarations_find(kinds[i], name) != NULL;
    return call_misused(call, "gave declares() the unknown section '%s'", section);
}

static const CampaignCommand *command(Call *call)
{
    return call->frame.command;
}

static const void *data(Call *call)
{
    return call_plugin(call)->data;
}

static Id own_alarm(Call *call, const char *name)
{
    if (!host_writes(call, "alarm") || !host_text(call, "alarm", name) ||
        !host_name_fits(call, name))
        return 0;
    return alarm_named(call, name);
}

static bool is_secret(Call *call, Id record)
{
    return host_record(call, "is_secret", record, NULL) && record_is_secret(call, record);
}

static bool in_secret(Call *call)
{
    return call->transaction.entry.secret && !call->transaction.in_timer;
}

static bool for_player(Call *call)
{
    return call->viewer.is_player;
}

void host_offer_layers(CampaignHost *host)
{
    host->field = field;
    host->rule_field = rule_field;
    host->declares = declares;
    host->command = command;
    host->data = data;
    host->alarm = own_alarm;
    host->is_secret = is_secret;
    host->in_secret = in_secret;
    host->for_player = for_player;
}
