/* Ranks that are bought: the commands `buy` and `prices`, for the values that have a `cost`. */
#include "custom.h"

#include <inttypes.h>

enum { MOST_RANKS_AT_ONCE = 1000 };

/*
 * Each rank is priced, and the sheet derived, anew, which in a very large game adds up. The work is
 * counted in characters of formula, and storing a value costs about as much as VALUE_WORK of them.
 */
enum { MOST_WORK_AT_ONCE = 12000000, VALUE_WORK = 100 };

const char *what_is_for_sale(const Game *game)
{
    EACH (const Value, value, game->values)
        if (value->cost)
            return "; `prices` lists what can be bought";
    return "";
}

static int64_t work_in(const Formula *formula)
{
    return formula ? (int64_t)strlen(formula->parsed->text) : 0;
}

static int64_t most_ranks_at_once(const Game *game, const Value *bought)
{
    int64_t work = VALUE_WORK + work_in(bought->min) + work_in(bought->max);

    for (Value *const *derived = game->derived; *derived; derived++)
        work += VALUE_WORK + work_in((*derived)->formula);
    /* A cost is worked out twice, to be told and to be paid, and `full` takes both bounds. */
    EACH (const Effect, cost, bought->cost)
        work += VALUE_WORK + 2 * (work_in(cost->amount) + work_in(cost->condition) +
                                  work_in(cost->value->min) + work_in(cost->value->max));
    return campaign_max(MOST_WORK_AT_ONCE / work, 1);
}

/* A refusal keeps nothing, so after the `first` rank it tells what would be left, not what is. */
static void buy_rank(Scope scope, const Value *value, const char *key, bool first)
{
    CampaignCall *call = scope.call;
    int64_t most = ceiling_of(scope, value);

    scope.new_rank = host->get(call, scope.who, key) + 1;

    const char *cost = costs_text(scope, value->cost);
    const char *rank = host->format(call, "%s %" PRId64, host->label(call, key), scope.new_rank);
    if (scope.new_rank > most)
        host->refuse(call, "%s cannot have %s; the most is %" PRId64, host->name(call, scope.who),
                     rank, most);

    if (value->type == FLAG)
        rank = host->label(call, key);

    bool paid = pay_costs(scope, value->cost, 0);
    if (!paid && !first)
        host->limit(call,
                    "%s costs %s, and the ranks before it would leave %s with %s; buy fewer, or "
                    "earn more first",
                    rank, cost, host->name(call, scope.who), balances_text(scope, value->cost));
    else if (!paid)
        host->limit(call, "%s costs %s, and %s has %s; earn more first", rank, cost,
                    host->name(call, scope.who), balances_text(scope, value->cost));
    host->set(call, scope.who, key, scope.new_rank);
    host->tell(call, "buy", "%s buys %s for %s (%s left)", host->name(call, scope.who), rank,
               paid && *cost ? cost : "nothing", balances_text(scope, value->cost));
}

/* Those that the game lists; else those that the character has. */
static const char *const *members_for_sale(Scope scope, const Value *family)
{
    return family->members ? family->members : host->family(scope.call, scope.who, family->key);
}

/* A bare name stands for a member that is for sale, which the game lists or the character has. */
static const char *key_to_buy(Scope scope, const char *typed)
{
    CampaignCall *call = scope.call;
    const char *keys = "";
    int count = 0;

    if (strchr(typed, '.') || value_named(scope.game, typed))
        return typed;
    EACH (const Value, family, scope.game->values) {
        if (family->role == FAMILY && family->cost &&
            campaign_among(typed, members_for_sale(scope, family))) {
            keys = host->joined(call, keys, " or ", host->key(call, "%s.%s", family->key, typed));
            count++;
        }
    }
    if (count > 1)
        host->refuse(call, "'%s' could be %s; name one", typed, keys);
    return count == 1 ? keys : typed;
}

/* Each rule file has a `buy` of its own, so what one does not sell may be sold by another. */
static void refuse_unpriced(Scope scope, const char *key)
{
    CampaignCall *call = scope.call;
    bool is_anothers = !value_named(scope.game, key) && *host->field(call, 0, key)->type;

    if (scope.game->is_add_on)
        host->refuse(call, "%s has no cost in this add-on; its `prices` lists what can be bought",
                     key);
    else if (is_anothers)
        host->refuse(call,
                     "%s has no cost in the game's own rules; an add-on that gives it one has a "
                     "buy of its own; see `campaign help`",
                     key);
    else
        host->refuse(call, "%s has no cost in this game%s", key, what_is_for_sale(scope.game));
}

void buy(CampaignCall *call)
{
    Scope scope = scope_of(call, host->arg(call, "character"));
    const char *key = key_to_buy(scope, host->arg_text(call, "key"));
    const char *dot = strchr(key, '.');
    const Value *value = value_named(scope.game, key);
    int64_t ranks = host->arg_within(call, "ranks", 1, MOST_RANKS_AT_ONCE, 1);

    if (!value || !value->cost || (dot && (!dot[1] || strchr(dot + 1, '.')))) {
        refuse_unpriced(scope, key);
        return;
    }
    if (dot)
        need_member(call, value, dot + 1);
    if (ranks > most_ranks_at_once(scope.game, value))
        host->refuse(call,
                     "this game has so much to work out for each rank that the limit is %s "
                     "at once; buy fewer at a time",
                     host->counted(call, most_ranks_at_once(scope.game, value), "rank", "ranks"));
    for (int64_t bought = 0; bought < ranks && !host->failed(call); bought++)
        buy_rank(scope, value, key, bought == 0);
}

/* `key` may be "skill.*", for any skill that is new. */
static void list_price(Scope scope, const Value *value, const char *key)
{
    CampaignCall *call = scope.call;

    scope.new_rank = host->get(call, scope.who, key) + 1;
    if (scope.new_rank > ceiling_of(scope, value))
        return;
    host->say(call, "%s\tto %" PRId64 "\t%s", key, scope.new_rank, costs_text(scope, value->cost));
    host->open_map(call, NULL);
    host->put_text(call, "key", key);
    host->put(call, "new_rank", scope.new_rank);
    host->open_map(call, "cost");
    EACH (const Effect, part, value->cost)
        host->put(call, part->key, effect_amount(scope, part));
    host->close(call);
    host->close(call);
}

/* The members that the game lists; else those that the character has, and any other. */
static void list_family_prices(Scope scope, const Value *family)
{
    CampaignCall *call = scope.call;

    CAMPAIGN_EACH_TEXT (member, members_for_sale(scope, family))
        list_price(scope, family, host->key(call, "%s.%s", family->key, *member));
    if (!family->members)
        list_price(scope, family, host->format(call, "%s.*", family->key));
}

void list_prices(CampaignCall *call)
{
    Scope scope = scope_of(call, host->arg(call, "character"));
    const char *balances = "";

    if (*what_is_for_sale(scope.game))
        host->say(call, "What %s's next ranks cost:", host->name(call, scope.who));
    else
        host->say(call, "Nothing has a cost in this game");
    host->open_list(call, "prices");
    EACH (const Value, value, scope.game->values) {
        if (value->cost && value->role == FAMILY)
            list_family_prices(scope, value);
        else if (value->cost)
            list_price(scope, value, value->key);
        balances = with_balances(scope, balances, value->cost);
    }
    host->close(call);
    if (*balances)
        host->say(call, "%s has %s", host->name(call, scope.who), balances);
}
