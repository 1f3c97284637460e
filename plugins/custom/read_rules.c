/* The file's numbers, formulas and effects as rules, and the checks on the names in them. */
#include "read.h"

void complain(const Reader *reader, const Node *node, Fault fault)
{
    if (reader->declaring) {
        host->mistake(reader->call, node, "%s", fault.message);
        return;
    }
    fault.next = reader->game->faults;
    reader->game->faults = NEW(reader, Fault);
    *reader->game->faults = fault;
}

const char *in_force(const Reader *reader, const char *key, const char *written)
{
    if (reader->declaring)
        return written;
    return host->has_rule(reader->call, key) ? host->rule_text(reader->call, key) : NULL;
}

static void open_rule(const Reader *reader, const char *key, const char *type, const char *about)
{
    host->open_map(reader->call, key);
    host->put_text(reader->call, "type", type);
    host->put_text(reader->call, "source", "table");
    host->put_text(reader->call, "about", about);
}

int64_t number_rule(const Reader *reader, const char *key, int64_t value, int64_t min, int64_t max,
                    const char *about)
{
    if (!reader->declaring)
        return host->rule(reader->call, key);
    open_rule(reader, key, "number", about);
    host->put(reader->call, "value", value);
    host->put(reader->call, "min", min);
    host->put(reader->call, "max", max);
    host->close(reader->call);
    return value;
}

const char *text_rule(const Reader *reader, const char *key, const char *type, const char *value,
                      const char *about)
{
    if (!reader->declaring)
        return in_force(reader, key, value);
    open_rule(reader, key, type, about);
    if (value)
        host->put_text(reader->call, "value", value);
    host->close(reader->call);
    return value;
}

const char *duration_rule(const Reader *reader, const char *key, const Node *node,
                          const char *about)
{
    const char *fault = node ? host->fault(reader->call, "duration", node->text) : "";

    if (*fault)
        host->mistake(reader->call, node, "%s: %s", node->key, fault);
    return text_rule(reader, key, "duration", node ? node->text : NULL, about);
}

void fixed_rule(const Reader *reader, const char *key, const char *type, const char *value,
                const char *about)
{
    if (!reader->declaring)
        return;
    open_rule(reader, key, type, about);
    host->put_text(reader->call, "value", value);
    host->open_list(reader->call, "choices");
    host->put_text(reader->call, NULL, value);
    host->close(reader->call);
    host->close(reader->call);
}

const char *rule_of(const Reader *reader, const Value *value, const char *part)
{
    static const char *const tables[] = {
        [STAT] = "stat", [FAMILY] = "family", [DERIVED] = "derived", [POOL] = "pool"};

    return host->key(reader->call, "%s.%s.%s", tables[value->role], value->key, part);
}

static bool is_member(const Reader *reader, const Value *family, const char *member)
{
    if (!*member || member[strcspn(member, ". *-")])
        return false;
    if (campaign_same(member, CHOSEN) && family->node)
        return family == reader->chosen_family;
    return !family->members || campaign_among(member, family->members);
}

/* Complains of a key that the game lacks. It still gives the family of an unknown member. */
static Value *resolve(const Reader *reader, const Node *node, const char *rule, const char *key)
{
    Value *value = value_named(reader->game, key);

    value = value ? value : value_beneath(reader, key);
    if (!value || (value->role == FAMILY && !is_member(reader, value, strchr(key, '.') + 1)))
        complain(
            reader, node,
            (Fault){.rule = rule,
                    .cause = value ? rule_of(reader, value, "members") : NULL,
                    .message = host->format(
                        reader->call,
                        "this game has no value '%s'; declare it, or mend the spelling", key)});
    return value;
}

static bool has_maximum(const Reader *reader, const Value *value)
{
    return value->role == POOL || value->type == FLAG || value->most != UNBOUNDED ||
           in_force(reader, rule_of(reader, value, "max"),
                    host->child(value->node, "max") ? "" : NULL);
}

/* The value that a name in a formula stands for; NULL for a special word or an unknown name. */
static Value *check_name(const Reader *reader, const Formula *formula, const char *name,
                         Allowed allowed)
{
    Fault fault = {.rule = formula->rule};
    Value *value = NULL;

    if (campaign_same(name, FULL)) {
        fault.cause = allowed.full ? rule_of(reader, allowed.full, "max") : NULL;
        if (!allowed.full || !has_maximum(reader, allowed.full))
            fault.message = "`full` is for changing a value that has a max; use a number";
    } else if (campaign_same(name, NEW_RANK)) {
        if (!allowed.new_rank)
            fault.message = "`new_rank` is for the cost of a stat or a family";
    } else {
        value = resolve(reader, formula->node, formula->rule, name);
        if (!value)
            return NULL;
    }
    bool is_text = value && value->type == TEXT;

    if (!fault.message && is_text != campaign_among(name, formula->parsed->text_names))
        fault.message = host->format(
            reader->call,
            is_text
                ? "%s is text; a formula needs numbers and flags, or quoted text to compare it with"
                : "%s is no text, so it cannot be compared with one",
            name);
    if (fault.message)
        complain(reader, formula->node, fault);
    return value;
}

const Formula *formula_rule(const Reader *reader, const char *key, const Node *node,
                            const char *fallback, Allowed allowed, const char *about)
{
    CampaignCall *call = reader->call;
    const char *text = text_rule(reader, key, "formula", node ? node->text : fallback, about);
    const char *subject = reader->declaring && node ? node->key : "it";
    size_t count = 0;

    if (!text)
        return NULL;

    Formula *formula = NEW(reader, Formula);
    *formula = (Formula){.parsed = host->parse(call, text), .rule = key, .node = node};
    if (*formula->parsed->fault)
        host->mistake(call, node, "%s: %s", subject,
                      *text ? formula->parsed->fault : "needs a formula, such as 2 or level + 1");
    if (formula->parsed->rolls && !allowed.dice)
        complain(reader, node,
                 (Fault){.rule = key,
                         .message = host->format(call, "%s cannot roll dice; use numbers and names",
                                                 subject)});
    while (formula->parsed->names[count])
        count++;

    Value **use = formula->uses = host->allocate(call, count + 1, sizeof(Value *));
    CAMPAIGN_EACH_TEXT (name, formula->parsed->names) {
        *use = check_name(reader, formula, *name, allowed);
        use += *use != NULL;
    }
    return formula;
}

/* NULL if `node` names nothing that an effect can change. */
static Effect *effect_rule(const Reader *reader, const char *table, const Node *node,
                           Allowed allowed, const char *about)
{
    CampaignCall *call = reader->call;
    const char *rule = host->key(call, "%s.%s", table, node->key);
    const Value *value = resolve(reader, node, rule, node->key);
    const Node *amount = node->type == CAMPAIGN_NODE_MAP ? host->child(node, "amount") : node;
    const char *sign = NULL;

    if (!value)
        return NULL;
    if (value->read_only || value->type == TEXT) {
        host->mistake(call, node,
                      "%s cannot be changed here; name a stat, a pool, a family's member, a coin "
                      "or xp",
                      node->key);
        return NULL;
    }
    if (node->type == CAMPAIGN_NODE_MAP)
        expect_keys(reader, node, "amount if");
    if (!amount)
        host->mistake(call, node, "%s needs an amount, as in {amount: 1, if: ...}", node->key);
    else if (value->type == FLAG)
        sign = read_flag(reader, amount) ? "1" : "-1";

    Effect *effect = NEW(reader, Effect);
    *effect = (Effect){.key = host->key(call, "%s", node->key), .value = value};
    allowed.full = value;
    effect->amount = formula_rule(reader, rule, sign ? NULL : amount, sign, allowed, about);
    allowed.dice = false;
    if (host->child(node, "if"))
        effect->condition =
            formula_rule(reader, host->format(call, "%s_if.%s", table, node->key),
                         host->child(node, "if"), NULL, allowed, "When that applies");
    return effect;
}

/* Puts an effect last, but behind the last of its own family if there is one. */
static void add_effect(Effect **first, Effect *effect)
{
    Effect **place = first;

    while (*place && (*place)->value != effect->value)
        place = &(*place)->next;
    while (*place && (*place)->value == effect->value)
        place = &(*place)->next;
    effect->next = *place;
    *place = effect;
}

const Effect *effect_rules(const Reader *reader, const char *table, const Node *map,
                           Allowed allowed, const char *about)
{
    Effect *first = NULL;

    EACH (const Node, node, expect_map(reader, map) ? map->first : NULL) {
        Effect *effect = effect_rule(reader, table, node, allowed, about);

        if (effect)
            add_effect(&first, effect);
    }
    return first;
}
