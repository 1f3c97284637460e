/* Makes an actor into a new character's values, and a list of what is left out. */
#include "plugins/srd5/foundry/foundry.h"

#include <inttypes.h>
#include <stdlib.h>

/* A name as the last part of a key: "Blood Hunter (Revised)" is "blood_hunter_revised". A text too
 * long to be a name gives "". */
static const char *as_key(CampaignCall *call, const char *name)
{
    static const char punctuation[] = "!\"#$%&()*+,./:;<=>?@[\\]^`{|}~";
    const char *words = "";

    if (strlen(name) > LONGEST_PHRASE)
        return "";
    while (*name) {
        size_t length = strcspn(name, punctuation);

        words = host->format(call, "%s %.*s", words, (int)length, name);
        name += length + strspn(name + length, punctuation);
    }
    return host->key(call, "%s", words);
}

/* `type` is spelled as a key. */
static bool is_type(CampaignCall *call, const CampaignNode *node, const char *type)
{
    return campaign_same(as_key(call, text_at(node, "type")), type);
}

/* ---- Classes ---- */

static int64_t rules_hit_die(CampaignCall *call, const char *class)
{
    return host->rule(call, host->key(call, "class.%s.hit_die", class));
}

/* The die that the file gives a class, else the one that the rules do. */
static int read_hit_die(CampaignCall *call, const CampaignNode *system, const char *class)
{
    const char *die =
        text_at(system, host->child(system, "hd.denomination") ? "hd.denomination" : "hitDice");
    const char *sides = strpbrk(die, "dD");
    int64_t found = *die ? strtoll(sides ? sides + 1 : die, NULL, 10) : rules_hit_die(call, class);

    if (found >= 2 && found <= MAX_HIT_DIE)
        return (int)found;
    if (*die)
        host->refuse(call,
                     "the hit die of the class '%s' is '%s'; make it a d2 to a d%d in Foundry",
                     class, die, MAX_HIT_DIE);
    else
        host->refuse(call,
                     "the class '%s' is not in the SRD, and the file gives it no hit die; add it "
                     "with `rules set class.%s.hit_die=N`, and import again",
                     class, class);
    return 0;
}

static Class read_class(CampaignCall *call, const CampaignNode *item)
{
    const CampaignNode *system = system_of(item);
    const char *identifier = text_at(system, "identifier");
    Class class = {.item = item, .identifier = identifier};

    class.name = as_key(call, *identifier ? identifier : text_at(item, "name"));
    if (!*identifier)
        class.identifier = class.name;
    if (!*class.name)
        host->refuse(call, "one of the actor's classes has no name; give it one in Foundry");
    class.die = read_hit_die(call, system, class.name);
    class.levels = number_at(call, system, "levels");
    class.spent =
        number_at(call, system, host->child(system, "hd.spent") ? "hd.spent" : "hitDiceUsed");
    class.spent = campaign_min(campaign_max(class.spent, 0), class.levels);
    for (const CampaignNode *step = children(system, "advancement"); step; step = step->next)
        if (is_type(call, step, "hitpoints"))
            class.hit_points = host->child(step, "value");
    return class;
}

static void read_classes(Actor *actor)
{
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next) {
        if (!is_type(actor->call, item, "class"))
            continue;

        Class class = read_class(actor->call, item);
        if (class.levels < 1 || actor->level + class.levels > MAX_LEVEL) {
            host->refuse(actor->call,
                         "the actor's class '%s' has %" PRId64 " levels; each class needs 1 or "
                         "more, and all together at most %d",
                         class.name, class.levels, MAX_LEVEL);
            return;
        }
        for (int i = 0; i < actor->class_count; i++)
            if (campaign_same(actor->classes[i].name, class.name))
                host->refuse(actor->call,
                             "the actor has the class '%s' twice; remove one in Foundry",
                             class.name);
        actor->level += class.levels;
        actor->classes[actor->class_count++] = class;
    }
}

/* The one that Foundry calls original, else the one whose first level had the whole die. */
static const Class *first_class(const Actor *actor)
{
    const char *original = text_at(actor->system, "details.originalClass");
    const Class *first = &actor->classes[0];

    for (int i = actor->class_count - 1; i >= 0; i--) {
        const Class *class = &actor->classes[i];

        if (*original && campaign_same(original, text_at(class->item, "_id")))
            return class;
        if (campaign_same(text_at(class->hit_points, "1"), "max"))
            first = class;
    }
    return first;
}

/* "2014" or "2024"; "" in a file from before there were two. */
static const char *edition_of(const Class *class)
{
    return text_at(system_of(class->item), "source.rules");
}

static void check_edition(Actor *actor)
{
    const char *ours = host->rule_text(actor->call, "edition");
    const char *theirs = actor->class_count > 0 ? edition_of(first_class(actor)) : "";

    if ((campaign_same(theirs, "2014") || campaign_same(theirs, "2024")) &&
        !campaign_same(theirs, ours))
        warn(actor, host->format(actor->call,
                                 "the %s rules that the actor was made by: this campaign rests and "
                                 "tires by those of %s, until `rules set edition=%s`",
                                 theirs, ours, theirs));
}

/* ---- Spellcasting ---- */

/* Older files give the progression alone, in place of a map. */
static const char *progression_of(const CampaignNode *item)
{
    const CampaignNode *system = system_of(item);
    const char *progression = text_at(system, "spellcasting.progression");

    return *progression ? progression : text_at(system, "spellcasting");
}

/* A subclass that casts takes the place of its class's progression. "" if the file gives none. */
static const char *class_progression(const Actor *actor, const Class *class)
{
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next) {
        const char *progression = progression_of(item);
        const char *of = as_key(actor->call, text_at(system_of(item), "classIdentifier"));

        if (is_type(actor->call, item, "subclass") && campaign_same(of, class->name) &&
            *progression && !campaign_same(progression, "none"))
            return progression;
    }
    return progression_of(class->item);
}

/* Puts how the class casts, where that is not what the campaign's rules would give it. */
static void put_caster(Actor *actor, const Class *class)
{
    static const char *const known[] = {"none", "full", "half", "pact", "third", "half_up", NULL};
    CampaignCall *call = actor->call;
    const char *theirs = class_progression(actor, class);
    const char *ours = host->rule_text(call, host->key(call, "class.%s.caster", class->name));
    bool half_rounds_up = host->rule(call, "slots.half_rounds_up");

    if (campaign_same(theirs, "artificer") ||
        (campaign_same(theirs, "half") && campaign_same(edition_of(class), "2024")))
        theirs = half_rounds_up && campaign_same(ours, "half") ? "half" : "half_up";
    if (!*theirs || campaign_same(theirs, *ours ? ours : "none"))
        return;
    if (campaign_among(theirs, known))
        host->put_text(call, host->key(call, "caster.%s", class->name), theirs);
    else
        warn(actor, host->format(call, "the spell slots of the progression '%s'; set caster.%s",
                                 theirs, class->name));
}

/* Puts the slots left of one level. True if the actor has a number of them that no class gives. */
static bool put_slots_left(Actor *actor, const char *slot, const char *counter)
{
    CampaignCall *call = actor->call;
    const CampaignNode *slots = host->child(host->child(actor->system, "spells"), slot);
    int64_t left = number_at(call, slots, "value");

    if (*text_at(slots, "value"))
        host->put(call, host->format(call, "counter.%s", counter), campaign_max(left, 0));
    return number_at(call, slots, "override") > 0 || (actor->class_count == 0 && left > 0);
}

static void put_spell_slots(Actor *actor)
{
    CampaignCall *call = actor->call;
    bool lost = put_slots_left(actor, "pact", "pact_slot");

    for (int level = 1; level <= MAX_SPELL_LEVEL; level++)
        lost |= put_slots_left(actor, host->format(call, "spell%d", level),
                               host->format(call, "slot_%d", level));
    if (lost)
        warn(actor, "spell slots that no class gives; keep them with `counter add`");
}

/* ---- Hit points ---- */

/* The hit points that a class's levels come to here, and in Foundry. They differ where a level has
 * a number that its die cannot show, as people type when they add a bonus to the roll themselves.
 */
typedef struct {
    int64_t ours;
    int64_t theirs;
} LevelPoints;

static void put_class(Actor *actor, const Class *class, int64_t modifier, LevelPoints *points)
{
    CampaignCall *call = actor->call;

    host->put(call, class_key(call, class->name), class->levels);
    if (class->die != rules_hit_die(call, class->name))
        host->put(call, host->key(call, "hit_die.%s", class->name), class->die);
    put_caster(actor, class);
    for (int64_t level = 1; level <= class->levels; level++) {
        const char *place = host->format(call, "%" PRId64, level);
        const char *taken = text_at(class->hit_points, place);
        bool whole_die = level == 1 && class == first_class(actor);
        int64_t typed = 0;

        if (campaign_same(taken, "max") || (whole_die && !*taken))
            typed = class->die;
        else if (!campaign_same(taken, "avg"))
            typed = campaign_max(number_at(call, class->hit_points, place), 0);

        int64_t face = whole_die ? class->die : campaign_min(typed, class->die);
        if (face != 0 && !whole_die)
            host->put(call, hp_roll_key(call, class->name, level), face);
        points->ours += level_hit_points(call, class->die, face, modifier);
        points->theirs += level_hit_points(call, class->die, typed, modifier);
    }
}

static void put_spent_hit_dice(const Actor *actor)
{
    int64_t spent[MAX_HIT_DIE + 1] = {0};

    for (int i = 0; i < actor->class_count; i++)
        spent[actor->classes[i].die] += actor->classes[i].spent;
    for (int sides = 1; sides <= MAX_HIT_DIE; sides++)
        if (spent[sides] != 0)
            host->put(actor->call, host->format(actor->call, "hit_dice_spent.d%d", sides),
                      spent[sides]);
}

static const char *points_text(CampaignCall *call, int64_t count)
{
    return host->counted(call, count, "hit point", "hit points");
}

/* Puts the hit points left, and returns `maximum` raised by any that nothing in the file explains.
 */
static int64_t put_current_hit_points(Actor *actor, int64_t maximum)
{
    CampaignCall *call = actor->call;
    const char *temporary_path = "attributes.hp.tempmax";
    int64_t temporary =
        with_effects(actor, temporary_path, number_at(call, actor->system, temporary_path));
    int64_t left = campaign_max(number_at(call, actor->system, "attributes.hp.value"), 0);

    if (temporary > 0)
        warn(actor, host->format(call, "a temporary maximum, which adds %s",
                                 points_text(call, temporary)));
    else if (temporary < 0)
        host->put(call, "reduced.hp_max", -temporary);
    if (temporary == 0 && left > maximum) {
        warn(actor, host->format(call, "the source of %s above the maximum, now in hp_bonus",
                                 points_text(call, left - maximum)));
        maximum = left;
    }

    int64_t room = campaign_max(maximum + campaign_min(temporary, 0), 0);
    left = campaign_min(left, room);
    if (number_at(call, actor->system, "attributes.exhaustion") >=
            host->rule(call, "exhaustion.halves_at") &&
        left > room / 2) {
        warn(actor, host->format(call, "%s above the maximum that exhaustion halves",
                                 points_text(call, left - room / 2)));
        left = room / 2;
    }
    if (*text_at(actor->system, "attributes.hp.value"))
        host->put(call, "hp", left);
    return maximum;
}

/* A bonus that grows with the level becomes `hp_per_level`, and whatever else Foundry's maximum has
 * beyond our levels' hit points becomes `hp_bonus`. */
static void put_classes_and_hit_points(Actor *actor, int64_t con)
{
    CampaignCall *call = actor->call;
    const char *overall = "attributes.hp.bonuses.overall";
    LevelPoints points = {0};

    if (actor->class_count > 0)
        host->put_text(call, "class", first_class(actor)->name);
    for (int i = 0; i < actor->class_count; i++)
        put_class(actor, &actor->classes[i], ability_modifier(con), &points);
    put_spent_hit_dice(actor);

    int64_t each_level = bonus_at(actor, "attributes.hp.bonuses.level");
    int64_t worked_out = points.theirs + each_level * actor->level + bonus_at(actor, overall);
    int64_t fixed = number_at(call, actor->system, "attributes.hp.max");
    int64_t maximum = put_current_hit_points(
        actor, with_effects(actor, "attributes.hp.max", fixed ? fixed : worked_out));

    each_level += rise_per_level(actor, overall);
    if (each_level != 0)
        host->put(call, "hp_per_level", each_level);
    if (maximum != points.ours + each_level * actor->level)
        host->put(call, "hp_bonus", maximum - points.ours - each_level * actor->level);
}

/* ---- The rest of the sheet ---- */

static void copy_number(const Actor *actor, const char *path, const char *key)
{
    if (*text_at(actor->system, path))
        host->put(actor->call, key, number_at(actor->call, actor->system, path));
}

/* Puts a score as Foundry shows it, and returns it. */
static int64_t put_ability(Actor *actor, const char *ability)
{
    CampaignCall *call = actor->call;
    const char *path = host->format(call, "abilities.%s.value", ability);
    int64_t stored = *text_at(actor->system, path) ? number_at(call, actor->system, path) : 10;
    int64_t score = with_effects(actor, path, stored);

    if (score != stored)
        warn(actor, host->format(call, "%s %" PRId64 ", since effects make it %" PRId64,
                                 host->label(call, ability), stored, score));
    host->put(call, ability, score);
    return score;
}

static void put_values(Actor *actor)
{
    static const char *const other_abilities[] = {"str", "dex", "int", "wis", "cha", NULL};
    CampaignCall *call = actor->call;

    put_classes_and_hit_points(actor, put_ability(actor, "con"));
    CAMPAIGN_EACH_TEXT (ability, other_abilities)
        put_ability(actor, *ability);
    copy_number(actor, "details.xp.value", "xp");
    copy_number(actor, "attributes.hp.temp", "hp_temp");
    copy_number(actor, "attributes.exhaustion", "exhaustion");
    for (const CampaignNode *coin = children(actor->system, "currency"); coin; coin = coin->next)
        if (!campaign_same(coin->text, "0"))
            copy_number(actor, host->format(call, "currency.%s", coin->key),
                        host->key(call, "coins.%s", coin->key));
    put_spell_slots(actor);
    for (const CampaignNode *language = children(actor->system, "traits.languages.value"); language;
         language = language->next)
        if (*as_key(call, language->text))
            host->put_flag(call, host->key(call, "language.%s", as_key(call, language->text)),
                           true);
    if (campaign_same(text_at(actor->system, "attributes.inspiration"), "true"))
        host->put_flag(call, "inspiration", true);
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next)
        if (campaign_same(text_at(system_of(item), "identifier"), "resourceful"))
            host->put_flag(call, "resourceful", true);
    if (is_type(call, actor->file, "npc"))
        host->put_flag(call, "npc", true);
}

/* The host shows only the start of a long list, so what changes a number comes before the items. */
static void put_left_out(const Actor *actor)
{
    CampaignCall *call = actor->call;

    for (int i = 0; i < actor->warning_count; i++)
        host->put_text(call, NULL, actor->warnings[i]);
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next)
        if (!is_type(actor->call, item, "class"))
            host->put_text(
                call, NULL,
                host->format(call, "%s (%s)", text_at(item, "name"), text_at(item, "type")));
    host->put_text(
        call, NULL,
        "skills, saving throws, death saves, the uses of features, other effects, custom "
        "languages and the biography");
}

bool read_foundry_actor(CampaignCall *call, const CampaignNode *file)
{
    Actor actor = {.call = call, .file = file, .system = system_of(file)};

    if (!host->child(actor.system, "abilities.con") || !host->child(actor.system, "attributes.hp"))
        return false;
    read_classes(&actor);
    if (host->failed(call))
        return true;
    check_edition(&actor);
    host->put_text(call, "name", text_at(file, "name"));
    host->open_map(call, "values");
    put_values(&actor);
    host->close(call);
    host->open_list(call, "left_out");
    put_left_out(&actor);
    host->close(call);
    return true;
}
