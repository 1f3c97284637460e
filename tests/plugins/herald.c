/* A rule set that declares none of the values that it uses: they are a campaign's own fields. */
#include <campaignd/plugin.h>

static const CampaignHost *host;

static void boast(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    for (const char *const *among = host->family(call, who, "renown"); *among; among++)
        host->add(call, who, host->format(call, "renown.%s", *among), 1);
    host->tell(call, "boast", "%s boasts", host->name(call, who));
    host->tell(call, "boast", "%s is a proud %s", host->name(call, who),
               host->get_text(call, who, "race"));
}

static void gossip(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    host->put_text(call, "race",
                   host->has(call, who, "race") ? host->get_text(call, who, "race") : "unknown");
}

static const CampaignParam params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("boast", boast, CAMPAIGN_WRITES, params, "Boast", "boast Ann"),
    CAMPAIGN_COMMAND("gossip", gossip, CAMPAIGN_PLAYERS, params, "Gossip", "gossip Ann"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "herald", .data_version = 1,
                                      .commands = commands, .features = CAMPAIGN_STATES_MENTIONS};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
