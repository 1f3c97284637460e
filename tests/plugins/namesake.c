/*
 * A rule set for release 1.0, built against that release's header. Its values, kinds, commands and
 * flags have names that the core has taken since, and it uses names in sentences as 1.0 allowed.
 */
#include <campaignd/plugin.h>

static const CampaignHost *host;

static void find(CampaignCall *call)
{
    host->say(call, "%s finds %s", host->name(call, host->arg(call, "character")),
              host->given(call, "only") ? host->arg_text(call, "only") : "nothing");
}

/* The name of its first argument is the second word of some of the core's commands. */
static void track(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId spoor = host->create(call, "track", who, host->arg_text(call, "quarry"));

    host->set(call, spoor, "progress", 2);
    host->add(call, who, "condition.tired", 1);
    host->set_text(call, who, "place", "the moor");
    host->tell(call, "track", "%s tracks %s", host->name(call, who), host->name(call, spoor));
}

static void award(CampaignCall *call, CampaignId character, int64_t amount)
{
    host->add(call, character, "xp", amount * (host->arg(call, "dated") ? 2 : 1));
    host->add(call, character, "xp", host->arg(call, "only"));
}

/* It reads every name first, and then tells of one character at a time. */
static void muster(CampaignCall *call)
{
    enum { MOST = 8 };
    const char *names[MOST];
    int count = 0;

    CAMPAIGN_EACH_ID (each, host->characters(call, CAMPAIGN_WORLD))
        if (count < MOST)
            names[count++] = host->name(call, *each);
    for (int i = 0; i < count; i++)
        host->tell(call, "muster", "%s answers the call", names[i]);
}

static const CampaignParam find_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who"),
    CAMPAIGN_PARAM("only", CAMPAIGN_NAME, 0, "the one thing sought"),
    CAMPAIGN_PARAM("key", CAMPAIGN_KEY, 0, "the value that helps"),
    CAMPAIGN_END,
};

static const CampaignParam track_params[] = {
    CAMPAIGN_PARAM("quarry", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "what"),
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who"),
    CAMPAIGN_PARAM("only", CAMPAIGN_FLAG, 0, "and nothing else"),
    CAMPAIGN_END,
};

static const CampaignParam award_params[] = {
    CAMPAIGN_PARAM("dated", CAMPAIGN_FLAG, 0, "double, for an old debt"),
    CAMPAIGN_PARAM("only", CAMPAIGN_NUMBER, 0, "more, for acting alone"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("find", find, 0, find_params, "Search a room", "find Ann"),
    CAMPAIGN_COMMAND("track", track, CAMPAIGN_WRITES, track_params, "Follow a trail",
                     "track Wolf Ann"),
    CAMPAIGN_COMMAND("muster", muster, CAMPAIGN_WRITES, NULL, "Call the roll", "muster"),
    CAMPAIGN_COMMAND("xp award", NULL, 0, award_params, NULL, NULL),
    CAMPAIGN_END,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "namesake", .data_version = 1,
                                          .commands = commands, .award = award};

    host = offered;
    return &plugin;
}
