/*
 * The values of the sheet. All are listed first, so that a formula may name one that stands further
 * down the file. Their ranges, starts, costs and formulas are read afterwards.
 */
#include "read.h"

#include <inttypes.h>

static Value *find_value(const Game *game, const char *name, size_t length, bool family)
{
    EACH (Value, value, game->values)
        if (*value->key == *name && (value->role == FAMILY) == family &&
            strncmp(value->key, name, length) == 0 && !value->key[length])
            return value;
    return NULL;
}

Value *value_named(const Game *game, const char *key)
{
    size_t length = strcspn(key, ".");

    return find_value(game, key, length, key[length] == '.');
}

Value *family_named(const Game *game, const char *name)
{
    return find_value(game, name, strlen(name), true);
}

static Value *add_value(const Reader *reader, const char *key, Role role, const Node *node)
{
    const char *type = read_word(reader, host->child(node, "type"),
                                 host->child(node, "choices") ? "text" : "number");
    Value **end = &reader->game->values;

    while (*end)
        end = &(*end)->next;
    *end = NEW(reader, Value);
    **end = (Value){.key = key,
                    .node = node,
                    .role = role,
                    .read_only = role == DERIVED,
                    .least = -UNBOUNDED,
                    .most = UNBOUNDED};
    if ((role == STAT || role == FAMILY) && !campaign_same(type, "number"))
        (*end)->type = campaign_same(type, "flag") ? FLAG : TEXT;
    return *end;
}

/* The values that every game has. A formula reads those that are not ours to change as derived. */
static void list_built_ins(const Reader *reader)
{
    CampaignCall *call = reader->call;
    Value *coins = add_value(reader, "coins", FAMILY, NULL);
    const char *names = "";

    EACH (const Node, coin, section(reader, "coins"))
        names = host->joined(call, names, " ", coin->key);
    if (reader->game->is_add_on)
        CAMPAIGN_EACH_TEXT (coin, host->rule_rows(call, "coin"))
            names = host->joined(call, names, " ", *coin);
    if (*names)
        coins->members = reader->declaring ? words_of(call, names) : host->rule_rows(call, "coin");
    coins->least = 0;
    reader->game->coins = coins;
    CAMPAIGN_EACH_TEXT (key, words_of(call, "counter counter_max"))
        add_value(reader, *key, FAMILY, NULL)->read_only = true;
    if (reader->game->is_add_on)
        return;
    add_value(reader, "xp", STAT, NULL)->least = 0;
    CAMPAIGN_EACH_TEXT (key, words_of(call, "xp_spent xp_total npc"))
        add_value(reader, *key, DERIVED, NULL);
    if (host->child(reader->file, "levels"))
        add_value(reader, "level", DERIVED, NULL);
}

/* The names of a list, as its rule holds them: "lore, swordplay". NULL if there is no list. */
static const char *members_text(const Reader *reader, const Node *members)
{
    const char *text = "";

    if (!expect_list(reader, members))
        return NULL;
    EACH (const Node, member, members->first) {
        const char *name = read_word(reader, member, "");

        if (campaign_same(name, CHOSEN))
            host->mistake(reader->call, member,
                          "'" CHOSEN "' is a word of `choose`; name it otherwise");
        else if (expect_name(reader, member, name))
            text = host->joined(reader->call, text, ", ", name);
    }
    return text;
}

static void list_family(const Reader *reader, const Node *node)
{
    Value *family = add_value(reader, node->key, FAMILY, node);
    const char *rule = rule_of(reader, family, "members");
    const char *members = members_text(reader, host->child(node, "members"));

    if (!members)
        return;
    members = in_force(reader, rule, members);
    family->members = words_of(reader->call, members ? members : "");
    CAMPAIGN_EACH_TEXT (member, family->members)
        if (name_fault(reader, *member))
            complain(reader, node, (Fault){.rule = rule, .message = name_fault(reader, *member)});
}

/* A pool's maximum is the value POOL_max: the file's own, or else one derived from its `max`. */
static void link_maximum(const Reader *reader, Value *pool)
{
    const char *key = host->format(reader->call, "%s_max", pool->key);

    pool->maximum = find_value(reader->game, key, strlen(key), false);
    if (!pool->maximum)
        pool->maximum = add_value(reader, key, DERIVED, NULL);
    pool->least =
        read_number(reader, host->child(pool->node, "min"), -LARGEST_NUMBER, LARGEST_NUMBER);
    /* The maximum has the pool's floor too, or it could fall until the pool had no legal value. */
    if (pool->maximum->role != POOL)
        pool->maximum->least = pool->least;
}

static void read_moments(const Reader *reader, Value *value, const char *usual_start)
{
    static const char *const keys[] = {"start", "session_start", "session_end"};
    static const char *const abouts[] = {"What a new character has",
                                         "What it is set to as a game session starts",
                                         "What it is set to as a game session ends"};

    for (Moment moment = START; moment < MOMENTS; moment++) {
        const Node *node = host->child(value->node, keys[moment]);
        const char *fallback = moment == START ? usual_start : NULL;

        if (node || fallback)
            value->set_at[moment] =
                formula_rule(reader, rule_of(reader, value, keys[moment]), node, fallback,
                             (Allowed){.dice = true, .full = value}, abouts[moment]);
    }
}

static void read_range(const Reader *reader, Value *value)
{
    CampaignCall *call = reader->call;
    const char *min = rule_of(reader, value, "min");
    const char *max = rule_of(reader, value, "max");
    int64_t least = 0;
    int64_t most = 0;

    if (value->type == FLAG) {
        fixed_rule(reader, min, "formula", "0", "A flag is 0 or 1");
        fixed_rule(reader, max, "formula", "1", "A flag is 0 or 1");
        value->least = 0;
        return;
    }
    value->min = formula_rule(reader, min, host->child(value->node, "min"), NULL, PLAIN,
                              "The least that it may be");
    value->max = formula_rule(reader, max, host->child(value->node, "max"), NULL, PLAIN,
                              "The most that it may be");
    if (value->min && host->to_number(call, value->min->parsed->text, &least) && value->max &&
        host->to_number(call, value->max->parsed->text, &most) && least > most)
        complain(reader, value->node,
                 (Fault){.rule = min,
                         .cause = max,
                         .message = host->format(call, "%s's min is above its max; swap them",
                                                 value->key)});
}

/* A bare formula is a price in XP. */
static const Effect *read_cost(const Reader *reader, const Value *value)
{
    const Node *cost = host->child(value->node, "cost");
    const char *about = "What the next rank costs";
    Allowed allowed = {.new_rank = true};

    if (!cost || cost->type != CAMPAIGN_NODE_SCALAR)
        return effect_rules(reader, rule_of(reader, value, "cost"), cost, allowed, about);

    const Value *xp =
        reader->game->is_add_on ? value_beneath(reader, "xp") : value_named(reader->game, "xp");
    if (!xp || xp->read_only) {
        complain(reader, cost,
                 (Fault){.rule = rule_of(reader, value, "cost.xp"),
                         .message = "these rules have no xp to spend; name what it costs, as in "
                                    "{coins.gp: 10}"});
        return NULL;
    }

    Effect *price = NEW(reader, Effect);
    *price = (Effect){.key = "xp", .value = xp};
    price->amount =
        formula_rule(reader, rule_of(reader, value, "cost.xp"), cost, NULL, allowed, about);
    return price;
}

static void read_stat_or_family(const Reader *reader, Value *value)
{
    const char *members = "";

    if (value->type == TEXT)
        return;
    read_range(reader, value);
    value->cost = read_cost(reader, value);
    if (value->role == STAT && value->type == NUMBER)
        read_moments(reader, value, NULL);
    if (!value->members)
        return;
    CAMPAIGN_EACH_TEXT (member, value->members)
        members = host->joined(reader->call, members, ", ", *member);
    text_rule(reader, rule_of(reader, value, "members"), "text", members,
              "The members that there are");
}

static const Row *read_table(const Reader *reader, const char *key, const Node *table)
{
    CampaignCall *call = reader->call;
    Row *first = NULL;
    Row **end = &first;
    int64_t last = -1;

    EACH (const Node, node, expect_map(reader, table) ? table->first : NULL) {
        Row *row = NEW(reader, Row);

        if (!host->to_number(call, node->key, &row->from) || row->from <= last) {
            host->mistake(call, node,
                          "a table's rows are rising numbers from 0 up; '%s' is not next",
                          node->key);
            continue;
        }
        row->result =
            number_rule(reader, host->format(call, "table.%s.%" PRId64, key, row->from),
                        read_number(reader, node, -LARGEST_NUMBER, LARGEST_NUMBER), -LARGEST_NUMBER,
                        LARGEST_NUMBER, "Its value from that result of its formula up");
        last = row->from;
        *end = row;
        end = &row->next;
    }
    return first;
}

static void read_formula(const Reader *reader, Value *derived, const Node *formula)
{
    if (formula)
        derived->formula = formula_rule(reader, host->key(reader->call, "derived.%s", derived->key),
                                        formula, NULL, PLAIN, "How it is worked out");
}

/* It is a formula, or a map that has one. */
static void read_derived(const Reader *reader, Value *derived)
{
    const Node *node = derived->node;

    read_formula(reader, derived,
                 node->type == CAMPAIGN_NODE_MAP ? host->child(node, "formula") : node);
    derived->table = read_table(reader, derived->key, host->child(node, "table"));
}

static void read_pool(const Reader *reader, Value *pool)
{
    int64_t least = pool->least;

    if (!pool->maximum->node)
        read_formula(reader, pool->maximum, host->child(pool->node, "max"));
    if (least != 0)
        number_rule(reader, rule_of(reader, pool, "min"), least, least, least,
                    "The least that it may be");
    read_moments(reader, pool, FULL);
}

void read_values(const Reader *reader)
{
    list_built_ins(reader);
    EACH (const Node, node, section(reader, "stats"))
        add_value(reader, node->key, STAT, node);
    EACH (const Node, node, section(reader, "families"))
        list_family(reader, node);
    EACH (const Node, node, section(reader, "derived"))
        add_value(reader, node->key, DERIVED, node);
    EACH (const Node, node, section(reader, "pools"))
        add_value(reader, node->key, POOL, node);
    EACH (Value, value, reader->game->values)
        if (value->role == POOL)
            link_maximum(reader, value);

    EACH (Value, value, reader->game->values) {
        if (!value->node)
            continue;
        if (value->role == POOL)
            read_pool(reader, value);
        else if (value->role == DERIVED)
            read_derived(reader, value);
        else
            read_stat_or_family(reader, value);
    }
}
