/* A rule set that moves tracks, tables, conditions and debts through the host. */
#include <campaignd/plugin.h>

static const CampaignHost *host;

static CampaignId who(CampaignCall *call)
{
    return host->arg(call, "who");
}

static void scheme(CampaignCall *call)
{
    CampaignId track = host->find(call, "track", 0, "Scheme");

    if (!track)
        track = host->track_add(call, "Scheme", 4, "1w", "2", "It is sprung", who(call), 0);
    host->put(call, "moved", host->track_mark(call, track, 3));
    host->put(call, "progress", host->get(call, track, "progress"));
}

static void unscheme(CampaignCall *call)
{
    CAMPAIGN_EACH_ID (track, host->records(call, "track", 0))
        host->remove(call, *track);
}

static void sicken(CampaignCall *call)
{
    host->condition_add(call, who(call), "Sea Sick", 2, "1d", NULL);
    host->put(call, "value", host->get(call, who(call), "condition.sea_sick"));
    host->put_text(call, "first", host->family(call, who(call), "condition")[0]);
}

static void cure(CampaignCall *call)
{
    host->put_flag(call, "cured", host->condition_remove(call, who(call), "sea sick"));
}

static void gamble(CampaignCall *call)
{
    CampaignId winner = host->arg(call, "winner");

    host->owe(call, who(call), winner, 10, "bit");
    host->tell(call, "gamble", "%s loses a bet", host->name(call, who(call)));
    host->repay(call, who(call), winner, 4, "bit");
    host->put(call, "owed", host->owed(call, who(call), winner, "bit"));
}

static void carouse(CampaignCall *call)
{
    const char *result = host->table_roll(call, host->find(call, "table", 0, "Revels"), who(call));

    host->tell(call, "carouse", "%s wakes with %s", host->name(call, who(call)), result);
}

static void track_full(CampaignCall *call, CampaignId track)
{
    host->tell(call, "sprung", "The rules hear of %s", host->name(call, track));
}

#define WHO CAMPAIGN_PARAM("who", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who")

static const CampaignParam one[] = {WHO, CAMPAIGN_END};
static const CampaignParam two[] = {
    WHO, CAMPAIGN_PARAM("winner", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who wins"), CAMPAIGN_END};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("scheme", scheme, CAMPAIGN_WRITES, one, "Work on a scheme", "scheme Ann"),
    CAMPAIGN_COMMAND("unscheme", unscheme, CAMPAIGN_WRITES, NULL, "Drop all schemes", "unscheme"),
    CAMPAIGN_COMMAND("sicken", sicken, CAMPAIGN_WRITES, one, "Fall ill", "sicken Ann"),
    CAMPAIGN_COMMAND("cure", cure, CAMPAIGN_WRITES, one, "Get well", "cure Ann"),
    CAMPAIGN_COMMAND("gamble", gamble, CAMPAIGN_WRITES, two, "Lose a bet", "gamble Ann Bo"),
    CAMPAIGN_COMMAND("carouse", carouse, CAMPAIGN_WRITES, one, "Make a night of it", "carouse Ann"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "schemer", .commands = commands,
                                      .features = CAMPAIGN_STATES_MENTIONS,
                                      .track_full = track_full};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
