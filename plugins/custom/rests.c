/* Rests. The host moves the clock between the two hooks, and refills the counters. */
#include "custom.h"

static const Rest *rest_named(const Game *game, const char *name)
{
    static const Rest unknown;

    EACH (const Rest, rest, game->rests)
        if (campaign_same(rest->name, name))
            return rest;
    return &unknown;
}

void rest_begin(CampaignCall *call, CampaignId who, const char *name)
{
    Scope scope = scope_of(call, who);
    const Rest *rest = rest_named(scope.game, name);
    const char *price = costs_text(scope, rest->cost);

    forget_stop(call, who);
    if (rest->condition && !work_out(scope, rest->condition, true))
        host->limit(call, "%s cannot take the rest '%s'; it needs %s", host->name(call, who), name,
                    rest->condition->parsed->text);
    if (!pay_costs(scope, rest->cost, 0))
        host->limit(call, "%s cannot pay %s for the rest '%s'; give them more, or choose another",
                    host->name(call, who), price, name);
    else if (*price)
        host->tell(call, "rest.cost", "%s pays %s (%s left)", host->name(call, who), price,
                   balances_text(scope, rest->cost));
    follow_bounds(scope);
}

static void keep_interval(CampaignCall *call, CampaignId who, const Rest *rest)
{
    const char *last =
        host->key(call, "%s.%s", own_key(call, host->compiled(call), "last_rest"), rest->name);
    CampaignTime next = host->after(call, host->get(call, who, last), rest->once_in, 1);

    if (host->has(call, who, last) && host->now(call) < next)
        host->limit(call,
                    "%s took the rest '%s' too recently, and the next may not end before %s; "
                    "use `campaign advance` first, with --for if they are away",
                    host->name(call, who), rest->name, host->date_text(call, next));
    host->set(call, who, last, host->now(call));
}

void rest_end(CampaignCall *call, CampaignId who, const char *name)
{
    Scope scope = scope_of(call, who);
    const Rest *rest = rest_named(scope.game, name);

    if (!rest->name)
        return;
    if (rest->once_in)
        keep_interval(call, who, rest);
    scope.purpose = host->format(call, "%s's rest", host->name(call, who));

    const char *changes = apply_gains(scope, rest->recover, 0);
    if (*changes && !rest->is_own)
        host->tell(call, "rest", "%s: %s", host->name(call, who), changes);
    else if (*changes)
        host->tell(call, "rest", "%s rests (%s): %s", host->name(call, who), name, changes);
    follow_bounds(scope);
}
