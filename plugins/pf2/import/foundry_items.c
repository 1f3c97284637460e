/*
 * What an actor's items are and do. Feats and gear change a sheet through "rule elements", a small
 * language of Foundry's own. The plain ones are applied, and others that touch a number of ours
 * are reported as left out.
 */
#include "foundry.h"

/* Deeper than any real pack, so that containers that hold each other come to an end. */
enum { DEEPEST_CONTAINER = 8 };

/* What the player chose where a rule element says "{item|flags.pf2e.rulesSelections.FLAG}". */
static const char *resolved(CampaignCall *call, const CampaignNode *item, const char *text)
{
    static const char marker[] = "rulesSelections.";
    const char *start = strchr(text, '{');
    const char *flag = strstr(text, marker);
    const char *end = flag ? strchr(flag, '}') : NULL;

    if (!start || !end)
        return text;
    flag += strlen(marker);
    flag = host->format(call, "%.*s", (int)(end - flag), flag);
    for (const CampaignNode *rule = children(system_of(item), "rules"); rule; rule = rule->next)
        if (campaign_same(text_at(rule, "key"), "ChoiceSet") &&
            campaign_same(text_at(rule, "flag"), flag))
            return host->format(call, "%.*s%s%s", (int)(start - text), text,
                                text_at(rule, "selection"), end + 1);
    return text;
}

/* A plain number, or "ternary(gte(@actor.level,5),2,1)". False for any other formula. */
static bool read_value(const Build *build, const char *text, int64_t *number)
{
    static const char by_level[] = "ternary(gte(@actor.level,";
    int64_t parts[3]; /* the level, and the values from it and below it */

    if (!campaign_starts_with(text, by_level))
        return host->to_number(build->call, text, number) && *number >= -1000 && *number <= 1000;
    text += strlen(by_level);
    for (int i = 0; i < 3; i++) {
        int length = (int)strspn(text, "0123456789");

        if (length > 3 ||
            !host->to_number(build->call, host->format(build->call, "%.*s", length, text),
                             &parts[i]))
            return false;
        text += length + strspn(text + length, "),");
    }
    *number = known_value(build, "level") >= parts[0] ? parts[1] : parts[2];
    return !*text;
}

/* The skill in "system.skills.SKILL.rank", else NULL. */
static const char *skill_in(CampaignCall *call, const char *path)
{
    static const char prefix[] = "system.skills.";
    const char *name = campaign_starts_with(path, prefix) ? path + strlen(prefix) : NULL;
    const char *end = name ? strrchr(name, '.') : NULL;

    return end && campaign_same(end, ".rank") ? host->format(call, "%.*s", (int)(end - name), name)
                                              : NULL;
}

/* Applies an element that changes a stored value. False if it is ours, but cannot be read. */
static bool apply_change(Build *build, const CampaignNode *item, const CampaignNode *rule)
{
    const char *path = resolved(build->call, item, text_at(rule, "path"));
    const char *skill = skill_in(build->call, path);
    bool is_ancestry_hp = campaign_same(path, "system.attributes.ancestryhp");
    bool is_bulk = campaign_same(path, "inventory.bulk.encumberedAfterAddend");
    int64_t number = 0;

    if (!skill && !is_ancestry_hp && !is_bulk)
        return true;
    if (!read_value(build, text_at(rule, "value"), &number))
        return false;

    int64_t rank = skill ? known_value(build, host->format(build->call, "skill.%s", skill)) : 0;
    if (campaign_same(text_at(rule, "mode"), "add"))
        number += rank;
    /* Its condition cannot be judged here, but does not matter to someone who has the rank. */
    if (children(rule, "predicate"))
        return skill && number <= rank;
    if (skill)
        raise_rank(build, skill, campaign_min(number, LEGENDARY));
    else if (is_ancestry_hp)
        *value_of(build, "ancestry_hp") = number;
    else
        *value_of(build, "bulk_bonus") += number;
    return true;
}

/* The same for a bonus to hit points, or a standing item bonus to a check. */
static bool apply_modifier(Build *build, const CampaignNode *rule)
{
    const char *selector = text_at(rule, "selector");
    const char *value = text_at(rule, "value");
    bool to_check = campaign_among(selector, defences) ||
                    campaign_among(selector, host->rule_rows(build->call, "skill"));
    int64_t number = 0;
    bool is_plain = !children(rule, "predicate") && read_value(build, value, &number);

    if (to_check && is_plain && is_type(rule, "item"))
        raise_member(build, "bonus", selector, number);
    if (!campaign_same(selector, "hp") && !campaign_same(selector, "hp-per-level"))
        return true;
    if (is_plain)
        *value_of(build, campaign_same(selector, "hp") ? "hp_bonus" : "hp_per_level") += number;
    else if (campaign_same(value, "@actor.level") && !children(rule, "predicate"))
        *value_of(build, "hp_per_level") += 1;
    else
        return false;
    return true;
}

/* Gear works only while it is at hand, and invested if it needs to be. */
static bool is_in_use(const CampaignNode *system)
{
    const char *carried = text_at(system, "equipped.carryType");

    return !campaign_same(carried, "stowed") && !campaign_same(carried, "dropped") &&
           !*text_at(system, "containerId") &&
           !campaign_same(text_at(system, "equipped.invested"), "false");
}

void foundry_rule_elements(const Actor *actor, const CampaignNode *item)
{
    Build *build = actor->build;
    bool understood = true;

    if (!is_in_use(system_of(item)))
        return;
    for (const CampaignNode *rule = children(system_of(item), "rules"); rule; rule = rule->next) {
        if (campaign_same(text_at(rule, "key"), "ActiveEffectLike"))
            understood = apply_change(build, item, rule) && understood;
        else if (campaign_same(text_at(rule, "key"), "FlatModifier"))
            understood = apply_modifier(build, rule) && understood;
    }
    if (!understood)
        leave_out(build, host->format(build->call,
                                      "what %s does to hit points, skills or Bulk; check those",
                                      text_at(item, "name")));
}

static const CampaignNode *container_of(const Actor *actor, const CampaignNode *item)
{
    const char *id = text_at(system_of(item), "containerId");

    for (const CampaignNode *other = actor->items; other && *id; other = other->next)
        if (campaign_same(text_at(other, "_id"), id))
            return other;
    return NULL;
}

/* What is in a container that ignores all it can hold, such as a magic bag, weighs nothing. */
static const char *where_kept(const Actor *actor, const CampaignNode *item)
{
    CampaignCall *call = actor->build->call;
    const char *kept = NULL;

    for (int depth = 0; item && depth < DEEPEST_CONTAINER; depth++) {
        const CampaignNode *system = system_of(item);
        int64_t ignored = depth > 0 ? number_at(call, system, "bulk.ignored") : 0;

        if (campaign_same(text_at(system, "equipped.carryType"), "dropped") ||
            (ignored > 0 && ignored >= number_at(call, system, "bulk.capacity")))
            return "elsewhere";
        if (ignored > 0)
            kept = "backpack";
        item = container_of(actor, item);
    }
    return kept;
}

/* Light is 0.1 in newer files, and "L" under `weight` in older ones. */
static const char *bulk_of(const CampaignNode *system)
{
    const char *bulk = text_at(system, host->child(system, "bulk") ? "bulk.value" : "weight.value");

    if (campaign_starts_with(bulk, "0.") && bulk[strspn(bulk, "0.")])
        return "L";
    return bulk[strspn(bulk, "0.-")] ? bulk : NULL;
}

void foundry_belonging(const Actor *actor, const CampaignNode *item)
{
    CampaignCall *call = actor->build->call;
    const CampaignNode *system = system_of(item);
    int64_t count = number_at(call, system, "quantity");
    int64_t potency = number_at(call, system, "runes.potency");
    int64_t per = campaign_max(number_at(call, system, "price.per"), 1);
    bool is_coin = campaign_same(text_at(system, "category"), "coin") ||
                   campaign_same(text_at(system, "stackGroup"), "coins");
    int64_t price = 0;

    CAMPAIGN_EACH_TEXT (coin, host->rule_rows(call, "coin")) {
        int64_t coins = number_at(call, host->child(system, "price.value"), *coin);

        price += coins * coin_worth(call, *coin);
        if (is_coin && coins == 1)
            *value_of(actor->build, host->format(call, "coins.%s", *coin)) += count;
    }
    if (is_coin)
        return;

    Belonging belonging = {.name = text_at(item, "name"),
                           .count = count,
                           .bulk = bulk_of(system),
                           .kept = where_kept(actor, item)};
    belonging.per = belonging.bulk ? per : 0;
    /* The stored level and Price are those without the runes. */
    if (potency > 0 && belonging.name[0] != '+') {
        belonging.name = host->format(call, "+%" PRId64 " %s", potency, belonging.name);
    } else {
        belonging.level = number_at(call, system, "level.value");
        belonging.price = price / per;
    }
    add_item(actor->build, belonging);
}
