/* A small rule set whose description the tests bend with -D. */
#include <campaignd/plugin.h>

#ifndef ID
#define ID "tally"
#endif
#ifndef DATA_VERSION
#define DATA_VERSION 1
#endif
/* Statements that run as it is loaded, and as it upgrades. */
#ifndef ON_LOAD
#define ON_LOAD
#endif
#ifndef ON_UPGRADE
#define ON_UPGRADE
#endif

#ifndef UPGRADE
#define UPGRADE upgrade
#endif

#include <signal.h>
#include <stdlib.h>

static const CampaignHost *host;

static void tally(CampaignCall *call)
{
    CampaignId character = host->arg(call, "character");

    host->add(call, character, "marks", host->rule(call, "step"));
    host->tell(call, "tally", "%s makes a mark", host->name(call, character));
}

static void derive(CampaignCall *call, CampaignId character)
{
    host->set(call, character, "double", 2 * host->get(call, character, "marks"));
}

/* Each version counts marks ten times finer than the last. */
__attribute__((unused)) static void upgrade(CampaignCall *call, unsigned from_version)
{
    for (; from_version < DATA_VERSION; from_version++)
        for (const CampaignId *each = host->characters(call, CAMPAIGN_WORLD); *each; each++)
            host->set(call, *each, "marks", 10 * host->get(call, *each, "marks"));
    ON_UPGRADE;
}

/* Each descriptor has room for a field of some later version, which its size may take in. */
static struct {
    CampaignParam known;
    const char *later;
} params[] = {
    {{sizeof params[0], "character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who"}, "later"},
    {CAMPAIGN_END, NULL},
};

static struct {
    CampaignCommand known;
    const char *later;
} commands[] = {
    {{sizeof commands[0], "tally", tally, CAMPAIGN_WRITES, &params[0].known, "Mark", "tally Ann"},
     "later"},
    {CAMPAIGN_END, NULL},
};

static struct {
    CampaignPlugin known;
    const char *later;
} plugin = {{CAMPAIGN_PLUGIN_HEAD, .id = ID, .data_version = DATA_VERSION,
             .commands = &commands[0].known, .derive = derive, .upgrade = UPGRADE},
            "later"};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    ON_LOAD;
    return &plugin.known;
}
