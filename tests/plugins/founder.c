/* A rule set that founds towns: it reads and changes pages, places and relations. */
#include <campaignd/plugin.h>

static const CampaignHost *host;

static CampaignId named(CampaignCall *call, const char *param)
{
    CampaignId record = host->lookup(call, host->arg_text(call, param));

    if (!record)
        host->refuse(call, "nobody has heard of that");
    return record;
}

static void found(CampaignCall *call)
{
    CampaignId who = named(call, "who");
    CampaignId town =
        host->add_page(call, "town", host->arg_text(call, "town"), host->place(call, who));

    host->set(call, town, "people", 10);
    host->set_text(call, town, "charter", "free");
    host->add(call, town, "stores.grain", 3);
    host->add(call, town, "coins.gp", 5);
    host->add(call, host->create(call, "item", town, "bell"), "count", 1);
    host->tell(call, "found", "%s founds %s", host->name(call, who), host->name(call, town));
    host->set_page_text(call, town, "Under the [[Crown|old crown]].");
    host->relate(call, who, "rules", town, 1);
    host->go(call, who, town, "1d");
}

static void grow(CampaignCall *call)
{
    for (const CampaignId *town = host->pages(call, "town"); *town; town++) {
        CampaignId ruler = *host->related(call, 0, "rules", *town);

        host->add(call, *town, "people", host->pay(call, *town, 2, "gp") ? 5 : 0);
        host->tell(call, "grow", "%s grows", host->name(call, *town));
        host->relate(call, ruler, "rules", *town, host->standing(call, ruler, "rules", *town) + 1);
    }
}

static void raze(CampaignCall *call)
{
    CampaignId town = named(call, "town");

    host->unrelate(call, named(call, "who"), "rules", town);
    host->remove(call, town);
}

static void survey(CampaignCall *call)
{
    CampaignId town = named(call, "town");
    CampaignId who = named(call, "who");

    host->put_text(call, "kind", host->page_kind(call, town));
    host->put_text(call, "text", host->page_text(call, town));
    host->put_text(call, "store", *host->family(call, town, "stores"));
    host->put_text(call, "first_here", host->name(call, *host->contents(call, town)));
    host->put_text(call, "place", host->name(call, host->place(call, who)));
    host->put_text(call, "first_tie", host->name(call, *host->related(call, who, NULL, 0)));
}

static const CampaignParam params[] = {
    CAMPAIGN_PARAM("who", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "who"),
    CAMPAIGN_PARAM("town", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "the town"),
    CAMPAIGN_END,
};

static const CampaignParam holder[] = {
    CAMPAIGN_PARAM("holder", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT, "who orders it"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("found", found, CAMPAIGN_WRITES, params, "Found a town", "found Ann Ford"),
    CAMPAIGN_COMMAND("grow", grow, CAMPAIGN_WRITES, holder, "Grow the towns", "grow Ann"),
    CAMPAIGN_COMMAND("raze", raze, CAMPAIGN_WRITES, params, "Raze a town", "raze Ann Ford"),
    CAMPAIGN_COMMAND("survey", survey, CAMPAIGN_PLAYERS, params, "Survey one", "survey Ann Ford"),
    CAMPAIGN_END,
};

static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "founder", .data_version = 1,
                                      .commands = commands, .features = CAMPAIGN_STATES_MENTIONS};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &plugin;
}
