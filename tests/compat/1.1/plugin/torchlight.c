/*
 * Torchlight: a whole small rule set, to copy from. docs/plugins.md walks through it.
 *
 *     cc -shared -fPIC $(pkg-config --cflags campaignd) -o torchlight.so torchlight.c
 */
#include <campaignd/plugin.h>

#include <inttypes.h>

static const CampaignHost *host;

/* Runs whenever a character changes, so that Grit's maximum follows Brawn and the house rules. */
static void derive(CampaignCall *call, CampaignId delver)
{
    host->set(call, delver, "grit_max",
              host->get(call, delver, "brawn") * host->rule(call, "grit_per_brawn"));
}

/* A burning torch is a record of its own, with a timer. */
static void light_torch(CampaignCall *call)
{
    CampaignId delver = host->arg(call, "character");
    CampaignTime out = host->after(call, host->now(call), host->rule_text(call, "torch.burns"), 1);

    /* A refusal sticks to the call, so nothing after it is kept. */
    if (host->get(call, delver, "torches") == 0)
        host->refuse(call, "%s has no torch; buy some with `adjust`", host->name(call, delver));
    host->add(call, delver, "torches", -1);
    host->schedule(call, host->create(call, "flame", delver, "Torch"), out);
    host->tell(call, "torch.light", "%s lights a torch, which burns until %s (%" PRId64 " left)",
               host->name(call, delver), host->date_text(call, out),
               host->get(call, delver, "torches"));
    host->put(call, "torches", host->get(call, delver, "torches"));
}

static void burn_out(CampaignCall *call, CampaignId flame)
{
    CampaignId delver = host->get(call, flame, "owner");

    host->remove(call, flame);
    host->tell(call, "torch.out", "%s's torch goes out", host->name(call, delver));
}

static bool in_the_dark(CampaignCall *call, CampaignId delver)
{
    return host->records(call, "flame", delver)[0] == 0;
}

/* Unlike a refusal, a limit gives way to the game master's --force. */
static void rest_begin(CampaignCall *call, CampaignId delver, const char *rest)
{
    if (in_the_dark(call, delver))
        host->limit(call, "%s cannot take a %s in the dark; light a torch first",
                    host->name(call, delver), rest);
}

static void rest_end(CampaignCall *call, CampaignId delver, const char *rest)
{
    int64_t lost = host->get(call, delver, "grit_max") - host->get(call, delver, "grit");
    const char *formula = host->rule_text(call, "rest.breather.grit");
    int64_t grit = campaign_min(lost, host->evaluate(call, formula, delver, "Grit"));

    host->add(call, delver, "grit", grit);
    host->tell(call, "rest", "%s takes a %s and regains %" PRId64 " Grit (now %" PRId64 ")",
               host->name(call, delver), rest, grit, host->get(call, delver, "grit"));
}

static void todo(CampaignCall *call, CampaignId delver)
{
    if (delver != CAMPAIGN_WORLD && in_the_dark(call, delver))
        host->todo(call, delver,
                   host->format(call, "torch light %s", host->name_word(call, delver)),
                   "%s is in the dark", host->name(call, delver));
}

static const CampaignParam light_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who lights it"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("torch light", light_torch, CAMPAIGN_WRITES | CAMPAIGN_PLAYERS, light_params,
                     "Light a torch", "torch light Odo"),
    CAMPAIGN_END,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD, .id = "torchlight", .data_version = 1,
        .commands = commands, .derive = derive,   .rest_begin = rest_begin,
        .rest_end = rest_end, .due = burn_out,    .todo = todo,
    };

    host = offered;
    return &plugin;
}
