/* Gains and costs: what rests, activities, levels, arcs and game sessions do to values. */
#include "custom.h"

/* "gp" for "coins.gp"; NULL for any other key. */
static const char *coin_of(const char *key)
{
    return campaign_starts_with(key, "coins.") ? key + strlen("coins.") : NULL;
}

static int64_t rate_of(CampaignCall *call, const char *coin)
{
    return host->rule(call, host->format(call, "coin.%s", coin));
}

static bool has_rate(CampaignCall *call, const char *coin)
{
    return rate_of(call, coin) > 0;
}

/* A label has no singular of its own, and only that of "points" can be told for certain. */
const char *amount_text(CampaignCall *call, const char *key, int64_t amount)
{
    const char *unit = coin_of(key) ? coin_of(key) : host->label(call, key);
    const char *space = strrchr(unit, ' ');
    const char *noun = space ? space + 1 : unit;
    bool one_point = (amount == 1 || amount == -1) &&
                     (campaign_same(noun, "points") || campaign_same(noun, "Points"));

    return host->format(call, "%s %.*s", host->number_text(call, amount),
                        (int)strlen(unit) - one_point, unit);
}

/* "2 crown 5 penny": all that would pay a price in that coin, since coins make change. */
static const char *purse_text(Scope scope, const char *key)
{
    CampaignCall *call = scope.call;
    const char *const *coins = host->family(call, scope.who, "coins");
    const char *text = "";

    /* Each pass takes the coins of one rate, and finds the next rate below it. */
    for (int64_t rate = has_rate(call, coin_of(key)) ? INT64_MAX : 0, next; rate > 0; rate = next) {
        next = 0;
        CAMPAIGN_EACH_TEXT (coin, coins) {
            const char *held = host->format(call, "coins.%s", *coin);
            int64_t count = host->get(call, scope.who, held);
            int64_t worth = count > 0 ? rate_of(call, *coin) : 0;

            if (worth == rate)
                text = host->joined(call, text, " ", amount_text(call, held, count));
            else if (worth < rate)
                next = campaign_max(next, worth);
        }
    }
    return *text ? text : amount_text(call, key, host->get(call, scope.who, key));
}

const char *change_text(Scope scope, const Value *value, const char *key, int64_t change)
{
    CampaignCall *call = scope.call;

    if (change == 0)
        return "";
    if (value->type == FLAG)
        return host->format(call, "%s %s", host->label(call, key), change > 0 ? "yes" : "no");

    const char *now = coin_of(key) ? purse_text(scope, key)
                                   : host->number_text(call, host->get(call, scope.who, key));
    if (value->role == POOL)
        now = host->format(call, "%s/%s", now, host->number_text(call, ceiling_of(scope, value)));
    return host->format(call, "%s%s (now %s)", change > 0 ? "+" : "",
                        amount_text(call, key, change), now);
}

int64_t effect_amount(Scope scope, const Effect *effect)
{
    scope.full = effect->value;
    return work_out(scope, effect->condition, true) ? work_out(scope, effect->amount, 0) : 0;
}

static void keep_total(CampaignCall *call, CampaignId tally, const char *kind, const char *key,
                       int64_t amount)
{
    if (tally)
        host->add(call, tally, host->format(call, "%s.%s", kind, key), amount);
}

/* Adds as much of an amount as the value's range allows. */
static const char *gain(Scope scope, const Value *value, const char *key, int64_t amount,
                        CampaignId tally)
{
    CampaignCall *call = scope.call;
    const char *member_key = with_chosen(scope, key);
    int64_t had = host->get(call, scope.who, member_key);

    if (amount > 0)
        amount = campaign_min(amount, campaign_max(ceiling_of(scope, value) - had, 0));
    else
        amount = campaign_max(amount, campaign_min(floor_of(scope, value) - had, 0));
    host->add(call, scope.who, member_key, amount);
    keep_total(call, tally, "gained", key, amount);
    return change_text(scope, value, member_key, amount);
}

/* A loss is met from the whole purse. If that is too little, it takes every coin that would have
 * made change. */
static const char *lose_coins(Scope scope, const char *key, int64_t amount, CampaignId tally)
{
    CampaignCall *call = scope.call;
    const char *changes = "";

    if (host->pay(call, scope.who, amount, coin_of(key))) {
        keep_total(call, tally, "gained", key, -amount);
        return change_text(scope, scope.game->coins, key, -amount);
    }
    CAMPAIGN_EACH_TEXT (coin, host->family(call, scope.who, "coins"))
        if (campaign_same(*coin, coin_of(key)) ||
            (has_rate(call, *coin) && has_rate(call, coin_of(key))))
            changes = host->joined(call, changes, ", ",
                                   gain(scope, scope.game->coins,
                                        host->format(call, "coins.%s", *coin), -UNBOUNDED, tally));
    return changes;
}

const char *apply_gains(Scope scope, const Effect *gains, CampaignId tally)
{
    const char *changes = "";

    EACH (const Effect, effect, gains) {
        int64_t amount = effect_amount(scope, effect);

        changes = host->joined(scope.call, changes, ", ",
                               amount < 0 && coin_of(effect->key)
                                   ? lose_coins(scope, effect->key, -amount, tally)
                                   : gain(scope, effect->value, effect->key, amount, tally));
    }
    return changes;
}

const char *costs_text(Scope scope, const Effect *costs)
{
    const char *text = "";

    EACH (const Effect, cost, costs) {
        int64_t amount = effect_amount(scope, cost);

        if (amount > 0)
            text = host->joined(scope.call, text, " and ",
                                amount_text(scope.call, with_chosen(scope, cost->key), amount));
    }
    return text;
}

const char *with_balances(Scope scope, const char *text, const Effect *costs)
{
    CampaignCall *call = scope.call;

    EACH (const Effect, cost, costs) {
        const char *balance =
            coin_of(cost->key)
                ? purse_text(scope, cost->key)
                : amount_text(call, cost->key, host->get(call, scope.who, cost->key));

        if (!strstr(host->format(call, " and %s and ", text),
                    host->format(call, " and %s and ", balance)))
            text = host->joined(call, text, " and ", balance);
    }
    return text;
}

const char *balances_text(Scope scope, const Effect *costs)
{
    return with_balances(scope, "", costs);
}

/* One part of a cost, worked out. */
typedef struct Due {
    struct Due *next;
    const Effect *cost;
    const char *key;
    int64_t amount;
} Due;

/* The purse tells only by paying whether it can, so coins already taken may have to go back. */
static bool pay_coins(Scope scope, const Due *dues)
{
    const Due *unpaid = dues;

    while (unpaid && (!coin_of(unpaid->key) ||
                      host->pay(scope.call, scope.who, unpaid->amount, coin_of(unpaid->key))))
        unpaid = unpaid->next;
    for (const Due *paid = dues; unpaid && paid != unpaid; paid = paid->next)
        if (coin_of(paid->key))
            host->add(scope.call, scope.who, paid->key, paid->amount);
    return !unpaid;
}

/* A stat with no minimum cannot be spent below 0. */
static bool can_spare(Scope scope, const Due *due)
{
    int64_t floor = floor_of(scope, due->cost->value);

    return host->get(scope.call, scope.who, due->key) - due->amount >=
           (floor == -UNBOUNDED ? 0 : floor);
}

bool pay_costs(Scope scope, const Effect *costs, CampaignId tally)
{
    CampaignCall *call = scope.call;
    Due *dues = NULL;
    Due **end = &dues;

    EACH (const Effect, cost, costs) {
        Due *due = host->allocate(call, 1, sizeof *due);

        *due = (Due){NULL, cost, with_chosen(scope, cost->key), effect_amount(scope, cost)};
        if (due->amount <= 0)
            continue;
        if (!coin_of(due->key) && !can_spare(scope, due))
            return false;
        *end = due;
        end = &due->next;
    }
    if (!pay_coins(scope, dues))
        return false;
    EACH (const Due, due, dues) {
        if (!coin_of(due->key))
            host->add(call, scope.who, due->key, -due->amount);
        if (campaign_same(due->key, "xp") && scope.game->counts_spent_xp)
            host->add(call, scope.who, "xp_spent", due->amount);
        keep_total(call, tally, "paid", due->cost->key, due->amount);
    }
    return true;
}
