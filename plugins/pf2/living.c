/*
 * The cost of living. The game has no daily rate, so a character with a lifestyle pays at the end
 * of each week, month or year, on a timer of their own that runs whatever they are doing.
 */
#include "pf2.h"

static const char *period_length(CampaignCall *call)
{
    if (host->rule_is(call, "living.period", "week"))
        return "7d";
    return host->rule_is(call, "living.period", "month") ? "1mo" : "1y";
}

static int64_t cost_of(CampaignCall *call, const char *standard)
{
    return host->rule(call, host->format(call, "lifestyle.%s.%s", standard,
                                         host->rule_text(call, "living.period")));
}

static bool pays(CampaignCall *call, CampaignId who)
{
    return host->has(call, who, "lifestyle") && is_active(call, who);
}

void living_restart(CampaignCall *call, CampaignId who)
{
    host->repeat(call, who, pays(call, who) ? period_length(call) : NULL);
    host->unset(call, who, "days_subsisted");
    host->unset(call, who, "living_due");
}

void living_review(CampaignCall *call, CampaignId who)
{
    if (pays(call, who) != host->has(call, who, "due"))
        living_restart(call, who);
}

void living_provided(CampaignCall *call, CampaignId who, const char *standard)
{
    if (pays(call, who) && host->rule(call, "subsist.spares_costs") &&
        cost_of(call, standard) >= cost_of(call, host->get_text(call, who, "lifestyle")))
        host->add(call, who, "days_subsisted", 1);
}

/* The cost of the period that has just ended, less its days of Subsist. */
static int64_t bill(CampaignCall *call, CampaignId who)
{
    CampaignTime now = host->now(call);
    CampaignTime day = host->after(call, now, "1d", 1) - now;
    int64_t days = campaign_max((now - host->after(call, now, period_length(call), -1)) / day, 1);
    int64_t unprovided = campaign_max(days - host->get(call, who, "days_subsisted"), 0);

    return cost_of(call, host->get_text(call, who, "lifestyle")) * unprovided / days;
}

static void pay(CampaignCall *call, CampaignId who)
{
    int64_t cost = bill(call, who);
    const char *what =
        host->format(call, "a %s of %s living", host->rule_text(call, "living.period"),
                     host->words(call, host->get_text(call, who, "lifestyle")));

    host->unset(call, who, "days_subsisted");
    if (cost == 0)
        return;
    if (pay_copper(call, who, cost)) {
        host->tell(call, "living", "%s pays %s for %s", host->name(call, who),
                   price_text(call, cost), what);
        return;
    }
    /* With no sum in it, each period's notice takes the place of the last. */
    host->todo(call, who, NULL, "%s could not pay for %s; give them coins, or another lifestyle",
               host->name(call, who), what);
    host->tell(call, "living.unpaid", "%s cannot pay %s for %s", host->name(call, who),
               price_text(call, cost), what);
}

/* Living is paid for after income, so it waits for a day of downtime that ends at the same time. */
void living_due(CampaignCall *call, CampaignId who)
{
    CampaignId activity = host->records(call, "activity", who)[0];
    const char *doing = activity ? host->get_text(call, activity, "name") : "";

    if ((campaign_same(doing, "earn") || campaign_same(doing, "subsist")) &&
        host->get(call, activity, "due") == host->now(call))
        host->set(call, who, "living_due", true);
    else
        pay(call, who);
}

void living_settle(CampaignCall *call, CampaignId who)
{
    if (!host->get(call, who, "living_due"))
        return;
    host->unset(call, who, "living_due");
    pay(call, who);
}
