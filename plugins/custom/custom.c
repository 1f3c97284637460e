/* The rule set's description; new characters, game sessions, arcs and house rules. */
#include "custom.h"

const CampaignHost *host;

/* Refuses a fault that the house rule `key` has a part in; with "", any fault. */
static void check_house_rule(CampaignCall *call, const char *key)
{
    const Game *game = host->compiled(call);

    EACH (const Fault, fault, game->faults)
        if (!*key || campaign_same(key, fault->rule) ||
            (fault->cause && campaign_starts_with(key, fault->cause)))
            host->refuse(call, "%s%s: %s", *key ? "" : "a house rule does not fit: ", fault->rule,
                         fault->message);
}

static void begin(CampaignCall *call)
{
    check_house_rule(call, "");
}

static void rule_changed(CampaignCall *call, const char *key)
{
    check_house_rule(call, key);
    if (!*key)
        CAMPAIGN_EACH_ID (who, host->records(call, "character", 0))
            give_starting_values(scope_of(call, *who));
    settle_activities(call);
}

static void create(CampaignCall *call, CampaignId who)
{
    Scope scope = scope_of(call, who);
    int64_t level = scope.game->levels.count ? host->get(call, who, "level") : 0;

    if (!scope.game->is_add_on && !host->has(call, who, "xp"))
        host->add(call, who, "xp",
                  campaign_max(scope.game->starting_xp, xp_for_level(scope.game, level)));
    give_starting_values(scope);
}

static void tell_changes(Scope scope, const char *kind, const char *changes)
{
    if (*changes)
        host->tell(scope.call, kind, "%s: %s", host->name(scope.call, scope.who), changes);
    follow_bounds(scope);
}

/* Sets the values that have a formula for the start or the end, and then gives the gains. */
static void pass_session_edge(CampaignCall *call, CampaignId who, Moment edge)
{
    Scope scope = scope_of(call, who);
    const char *changes = "";

    if (!campaign_same(host->get_text(call, who, "status"), "active"))
        return;
    EACH (const Value, value, scope.game->values) {
        if (!value->set_at[edge])
            continue;

        int64_t before = host->get(call, who, value->key);
        int64_t after = value_at(scope, value, edge);
        host->set(call, who, value->key, after);
        changes = host->joined(call, changes, ", ",
                               change_text(scope, value, value->key, after - before));
    }
    scope.purpose = "the game session";
    changes =
        host->joined(call, changes, ", ", apply_gains(scope, scope.game->session_gain[edge], 0));
    tell_changes(scope, edge == SESSION_START ? "session.start" : "session.end", changes);
}

static void session_start(CampaignCall *call, CampaignId session)
{
    CAMPAIGN_EACH_ID (who, host->characters(call, session))
        pass_session_edge(call, *who, SESSION_START);
}

static void session_join(CampaignCall *call, CampaignId session, CampaignId who)
{
    (void)session;
    pass_session_edge(call, who, SESSION_START);
}

static void session_end(CampaignCall *call, CampaignId session)
{
    CAMPAIGN_EACH_ID (who, host->characters(call, session))
        pass_session_edge(call, *who, SESSION_END);
}

static void arc_resolved(CampaignCall *call, CampaignId arc, const CampaignId *characters)
{
    Scope scope = scope_of(call, 0);
    const ArcKind *kind = scope.game->arc_kinds;

    while (kind && !campaign_same(kind->name, host->get_text(call, arc, "arc_kind")))
        kind = kind->next;
    if (!kind)
        return;
    scope.purpose = "the reward";
    CAMPAIGN_EACH_ID (who, characters) {
        scope.who = *who;
        tell_changes(scope, "arc.reward", apply_gains(scope, kind->reward, 0));
    }
}

static void todo(CampaignCall *call, CampaignId who)
{
    if (who == CAMPAIGN_WORLD)
        return;
    advancement_todo(call, who);
    activity_todo(call, who);
}

static const CampaignParam buy_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who buys"),
    CAMPAIGN_PARAM("key", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT, "a value that `prices` lists"),
    CAMPAIGN_PARAM("ranks", CAMPAIGN_NUMBER, 0, "how many ranks; else one"),
    CAMPAIGN_END,
};

static const CampaignParam prices_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE,
                   "who would buy"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("buy", buy, CAMPAIGN_WRITES | CAMPAIGN_PLAYERS, buy_params,
                     "Raise a value by paying its cost", "buy Pip skill.sailing"),
    CAMPAIGN_COMMAND("prices", list_prices, CAMPAIGN_PLAYERS, prices_params,
                     "List what a character's next ranks cost", "prices Pip"),
    CAMPAIGN_END,
};

static const CampaignPlugin *read_add_on(CampaignCall *call, const Node *file);

static const CampaignPlugin game_plugin = {
    CAMPAIGN_PLUGIN_HEAD,
    .id = "custom",
    .data_version = 2,
    .features = CAMPAIGN_STATES_MENTIONS,
    .commands = commands,
    .begin = begin,
    .create = create,
    .derive = derive,
    .validate = validate,
    .level_up = level_up,
    .rest_begin = rest_begin,
    .rest_end = rest_end,
    .activity_start = activity_start,
    .activity_stop = activity_stop,
    .activity_ends = activity_ends,
    .due = end_period,
    .arc_resolved = arc_resolved,
    .session_start = session_start,
    .session_join = session_join,
    .session_end = session_end,
    .rule_changed = rule_changed,
    .todo = todo,
    .read_rules = read_rules,
    .compile = compile,
    .read_add_on = read_add_on,
};

static bool has_costs(const Node *section)
{
    EACH (const Node, value, section ? section->first : NULL)
        if (host->child(value, "cost"))
            return true;
    return false;
}

/* An add-on is played by the same hooks, which ask their Game where the two differ. */
static const CampaignPlugin *read_add_on(CampaignCall *call, const Node *file)
{
    CampaignPlugin *add_on = host->allocate(call, 1, sizeof *add_on);

    *add_on = game_plugin;
    add_on->read_rules = read_add_on_rules;
    add_on->compile = compile_add_on;
    add_on->level_up = add_to_level;
    if (!has_costs(host->child(file, "stats")) && !has_costs(host->child(file, "families")))
        add_on->commands = NULL;
    return add_on;
}

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    host = offered;
    return &game_plugin;
}
