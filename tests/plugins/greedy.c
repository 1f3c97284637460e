/* A rule set whose commands, which players may run, take time or memory without end. */
#include <campaignd/plugin.h>
#include <stdlib.h>
#include <string.h>

static const CampaignHost *host;

static void spin(CampaignCall *call)
{
    host->tell(call, "greedy.spin", "The wheel turns");
    for (volatile int turning = 1; turning;)
        continue;
}

static void hoard(CampaignCall *call)
{
    for (char *volatile chest; (chest = malloc(1 << 20));)
        memset(chest, 1, 1 << 20);
    host->say(call, "The chests are full");
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("spin", spin, CAMPAIGN_WRITES | CAMPAIGN_PLAYERS, NULL, "Take time", "spin"),
    CAMPAIGN_COMMAND("hoard", hoard, CAMPAIGN_PLAYERS, NULL, "Take memory", "hoard"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "greedy", .commands = commands};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
