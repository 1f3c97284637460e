/*
 * Reads an actor that Foundry's pf2e system exported. The file holds choices, and no total: even
 * the maximum of hit points has to be worked out from the actor's items.
 */
#include "foundry.h"

/* The name in a list of pairs for a short form, or the short form itself. */
static const char *in_full(const char *const *pairs, const char *name)
{
    for (; *pairs; pairs += 2)
        if (campaign_same(pairs[0], name))
            return pairs[1];
    return name;
}

static const char *size_at(const CampaignNode *node, const char *path)
{
    static const char *const sizes[] = {"sm",    "small", "med",        "medium", "lg",
                                        "large", "grg",   "gargantuan", NULL};

    return in_full(sizes, text_at(node, path));
}

/* Older files shorten the skills' names. */
static void read_skills(const Actor *actor)
{
    static const char *const skills[] = {
        "acr", "acrobatics",  "arc", "arcana",    "ath", "athletics",    "cra", "crafting",
        "dec", "deception",   "dip", "diplomacy", "itm", "intimidation", "med", "medicine",
        "nat", "nature",      "occ", "occultism", "rel", "religion",     "soc", "society",
        "prf", "performance", "ste", "stealth",   "sur", "survival",     "thi", "thievery",
        NULL};

    for (const CampaignNode *skill = children(actor->system, "skills"); skill; skill = skill->next)
        raise_rank(actor->build, in_full(skills, skill->key),
                   number_at(actor->build->call, skill, "rank"));
}

static void read_languages(Build *build, const CampaignNode *first)
{
    for (const CampaignNode *language = first; language; language = language->next)
        raise_member(build, "language", language->text, true);
}

/* An item's name may have been translated or retyped. Its slug stays that of the book. */
static const char *book_name(const CampaignNode *item)
{
    const char *id = text_at(system_of(item), "slug");

    return *id ? id : text_at(item, "name");
}

/* The ancestry, heritage, background and class. */
static void read_origins(const Actor *actor)
{
    Build *build = actor->build;
    const CampaignNode *ancestry = item_of_type(actor, "ancestry");
    const CampaignNode *class = item_of_type(actor, "class");

    if (!class)
        host->refuse(build->call,
                     "the actor has no class; give it one in Foundry, and export again");
    build->ancestry = book_name(ancestry);
    build->heritage = text_at(item_of_type(actor, "heritage"), "name");
    build->background = text_at(item_of_type(actor, "background"), "name");
    build->class = book_name(class);
    build->size = size_at(system_of(ancestry), "size");
    *value_of(build, "ancestry_hp") = number_at(build->call, system_of(ancestry), "hp");
    *value_of(build, "class_hp") = number_at(build->call, system_of(class), "hp");
    read_languages(build, children(system_of(ancestry), "languages.value"));
    raise_rank(build, "perception", number_at(build->call, system_of(class), "perception"));
    for (const CampaignNode *save = children(system_of(class), "savingThrows"); save;
         save = save->next)
        raise_rank(build, save->key, number_in(build->call, save, "rank in a save"));
}

/* The ranks that a class, a background or a class feature gives. */
static void read_granted_ranks(Build *build, const CampaignNode *system)
{
    for (const CampaignNode *each = children(system, "trainedSkills.value"); each;
         each = each->next)
        raise_rank(build, each->text, TRAINED);
    for (const CampaignNode *each = children(system, "subfeatures.proficiencies"); each;
         each = each->next)
        raise_rank(build, each->key, number_at(build->call, each, "rank"));
}

static bool has_trait(const CampaignNode *system, const char *wanted)
{
    for (const CampaignNode *trait = children(system, "traits.value"); trait; trait = trait->next)
        if (campaign_same(trait->text, wanted))
            return true;
    return false;
}

/* A prepared caster's slots are marked as they are spent, and a spontaneous one's are counted. */
static void read_slots(Build *build, const CampaignNode *entry)
{
    bool prepared = campaign_same(text_at(entry, "prepared.value"), "prepared");

    if (!prepared && !campaign_same(text_at(entry, "prepared.value"), "spontaneous"))
        return;
    for (int rank = 1; rank <= MAX_SPELL_RANK; rank++) {
        const CampaignNode *slots =
            host->child(entry, host->format(build->call, "slots.slot%d", rank));
        int64_t most = number_at(build->call, slots, "max");
        int64_t left = prepared ? most : number_at(build->call, slots, "value");

        for (const CampaignNode *spell = children(slots, "prepared"); spell; spell = spell->next)
            left -= prepared && campaign_same(text_at(spell, "expended"), "true");
        add_slots(build, rank, most, left);
    }
}

static void read_condition(Build *build, const CampaignNode *item)
{
    static const char *const valued[] = {"dying", "wounded", "drained", "doomed", NULL};
    const char *id = slug(build->call, book_name(item));

    if (campaign_among(id, valued))
        *value_of(build, id) =
            campaign_max(number_at(build->call, system_of(item), "value.value"), 1);
    else if (campaign_same(id, "fatigued"))
        *value_of(build, id) = true;
    else
        leave_out(build, host->format(build->call, "the condition %s", text_at(item, "name")));
}

/* A feat keeps the name that its player knows, unless the rules here look for it by the book's. */
static void read_feat(Build *build, const CampaignNode *item)
{
    static const char *const looked_for[] = {
        "alchemical_crafting", "continual_recovery", "experienced_professional",
        "magical_crafting",    "ward_medic",         NULL};
    CampaignCall *call = build->call;
    const char *id = slug(call, book_name(item));
    const char *name = text_at(item, "name");

    if (campaign_among(id, looked_for) || campaign_among(id, host->rule_rows(call, "feat")))
        name = id;
    for (const CampaignNode *rule = children(system_of(item), "rules"); rule; rule = rule->next)
        if (campaign_same(id, "assurance") && *text_at(rule, "selection"))
            name = host->format(call, "assurance %s", text_at(rule, "selection"));
    raise_member(build, "feat", name, true);
}

static void read_item(const Actor *actor, const CampaignNode *item)
{
    Build *build = actor->build;
    const CampaignNode *system = system_of(item);

    if (is_type(item, "condition"))
        read_condition(build, item);
    else if (host->child(system, "quantity"))
        foundry_belonging(actor, item);
    else if (is_type(item, "lore"))
        raise_lore(build, text_at(item, "name"),
                   number_at(build->call, system, "proficient.value"));
    else if (is_type(item, "feat") && !strstr(text_at(system, "category"), "feature"))
        read_feat(build, item);
    else if (is_type(item, "spellcastingEntry"))
        read_slots(build, system);
    else if (is_type(item, "spell") && has_trait(system, "focus") && !has_trait(system, "cantrip"))
        *value_of(build, "focus_max") += 1;
    read_granted_ranks(build, system);
}

/* Foundry shows a stored value that is above its maximum as the maximum, and so do we. */
static void read_pools(const Actor *actor, int64_t hit_points)
{
    Build *build = actor->build;
    CampaignCall *call = build->call;
    int64_t level = clamp(known_value(build, "level"), 1, MAX_LEVEL);
    int64_t most = campaign_max(hit_points - level * known_value(build, "drained"), 0);
    int64_t hp = number_at(call, actor->system, "attributes.hp.value");
    int64_t focus = clamp(number_at(call, actor->system, "resources.focus.value"), 0, 3);

    if (*text_at(actor->system, "attributes.hp.value"))
        *value_of(build, "hp") = clamp(hp, 0, most);
    if (hp > most)
        leave_out(build,
                  host->format(call,
                               "%s above the maximum of %" PRId64
                               "; if that maximum is too low, set hp_bonus",
                               host->counted(call, hp - most, "hit point", "hit points"), most));
    *value_of(build, "hp_temp") = number_at(call, actor->system, "attributes.hp.temp");
    *value_of(build, "focus_max") = clamp(known_value(build, "focus_max"), focus, 3);
    if (known_value(build, "focus_max") > 0)
        *value_of(build, "focus") = focus;
    *value_of(build, "hero_points") =
        clamp(number_at(call, actor->system, "resources.heroPoints.value"), 0,
              host->rule(call, "hero_points.most"));
}

static void read_character(const Actor *actor)
{
    Build *build = actor->build;

    *value_of(build, "xp") = number_at(build->call, actor->system, "details.xp.value");
    read_origins(actor);
    read_skills(actor);
    for (const CampaignNode *item = actor->items; item; item = item->next)
        read_item(actor, item);
    /* A condition's own elements are left out, since the rules here apply drained themselves. */
    for (const CampaignNode *item = actor->items; item; item = item->next)
        if (!is_type(item, "condition") && !is_type(item, "effect"))
            foundry_rule_elements(actor, item);
    read_pools(actor, build_hit_points(build));
    leave_out(build, "spells, formulas, class features, effects, runes, attacks and AC");
}

/* A stat block has totals and no ranks, so only its hit points, attributes and gear are taken. */
static void read_npc(const Actor *actor)
{
    Build *build = actor->build;

    *value_of(build, "npc") = true;
    *value_of(build, "hp_bonus") = number_at(build->call, actor->system, "attributes.hp.max");
    build->size = size_at(actor->system, "traits.size.value");
    for (const CampaignNode *item = actor->items; item; item = item->next)
        if (is_type(item, "condition") || host->child(system_of(item), "quantity"))
            read_item(actor, item);
    read_pools(actor, known_value(build, "hp_bonus"));
    leave_out(build, "the stat block's skills, saves, abilities, spells, attacks and AC");
}

bool read_foundry(CampaignCall *call, const CampaignNode *file)
{
    Build build = {.call = call, .name = text_at(file, "name")};
    Actor actor = {&build, system_of(file), children(file, "items")};

    if (is_type(file, "familiar") || is_type(file, "party") || is_type(file, "loot")) {
        host->refuse(call, "it is an actor of the type %s; export a character or an NPC",
                     text_at(file, "type"));
        return true;
    }
    if (!host->child(actor.system, "details.level.value") ||
        !host->child(actor.system, "attributes.hp") ||
        !(is_type(file, "character") || is_type(file, "npc")))
        return false;
    *value_of(&build, "level") = number_at(call, actor.system, "details.level.value");
    foundry_attributes(&actor);
    read_languages(&build, children(actor.system, "details.languages.value"));
    read_languages(&build, children(actor.system, "traits.languages.value"));
    if (is_type(file, "npc"))
        read_npc(&actor);
    else
        read_character(&actor);
    build_put(&build);
    return true;
}
