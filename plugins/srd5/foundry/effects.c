/*
 * Active effects: the changes that feats, species and worn items make to an actor's numbers. Those
 * that last are applied. One with a duration, such as a spell's, would be made permanent by that,
 * and is left out with a warning.
 */
#include "plugins/srd5/foundry/foundry.h"

#include <inttypes.h>

/* One number while it is worked out. */
typedef struct {
    Actor *actor;
    const char *path;
    int64_t value;
} Working;

static bool is_true(const CampaignNode *node, const char *path)
{
    return campaign_same(text_at(node, path), "true");
}

/* ---- Formulas ---- */

/* The value of a name such as "classes.sorcerer.levels". False if it is none that we know. */
static bool look_up(const Actor *actor, const char *name, int64_t *value)
{
    *value = actor->level;
    if (campaign_same(name, "details.level"))
        return true;
    for (int i = 0; i < actor->class_count; i++) {
        const Class *class = &actor->classes[i];

        *value = class->levels;
        if (campaign_same(name, host->format(actor->call, "classes.%s.levels", class->identifier)))
            return true;
    }
    return false;
}

/* Works out a formula such as "2 * @details.level". False if it rolls, or we cannot read it. */
static bool evaluate(const Actor *actor, const char *text, int64_t *value)
{
    static const char in_name[] = "abcdefghijklmnopqrstuvwxyz0123456789._-";
    CampaignCall *call = actor->call;
    const char *formula = "";

    if (strlen(text) > LONGEST_PHRASE)
        return false;
    text += strspn(text, "+ ");
    for (const char *at; (at = strchr(text, '@')); text = at + 1 + strspn(at + 1, in_name)) {
        if (!look_up(actor, host->format(call, "%.*s", (int)strspn(at + 1, in_name), at + 1),
                     value))
            return false;
        formula = host->format(call, "%s%.*s%" PRId64, formula, (int)(at - text), text, *value);
    }
    formula = host->format(call, "%s%s", formula, text);
    if (*host->fault(call, "formula", formula) || host->formula_rolls(call, formula) ||
        *host->formula_names(call, formula))
        return false;
    *value = host->evaluate(call, formula, 0, "");
    return *value >= -MOST_IN_ACTOR && *value <= MOST_IN_ACTOR;
}

/* ---- Which effects count ---- */

/* Foundry 10 and earlier call it the label. */
static const char *effect_name(const CampaignNode *effect)
{
    return *text_at(effect, "name") ? text_at(effect, "name") : text_at(effect, "label");
}

/* An item gives nothing while it is put away, or lacks the attunement that it needs. Older files
 * say 1 for that lack. */
static bool is_in_use(const CampaignNode *item)
{
    const CampaignNode *system = system_of(item);
    const char *attunement = text_at(system, "attunement");

    return !campaign_same(text_at(system, "equipped"), "false") &&
           !campaign_same(attunement, "1") &&
           !(campaign_same(attunement, "required") && !is_true(system, "attuned"));
}

static bool comes_from(const CampaignNode *effect, const CampaignNode *item)
{
    const char *id = strrchr(text_at(effect, "origin"), '.');

    return id && id[1] && campaign_same(id + 1, text_at(item, "_id"));
}

/* Older files copy each of an item's effects onto the actor, and then only the copy counts. */
static bool is_copied(const Actor *actor, const CampaignNode *item, const CampaignNode *effect)
{
    for (const CampaignNode *copy = children(actor->file, "effects"); copy; copy = copy->next)
        if (comes_from(copy, item) && campaign_same(effect_name(copy), effect_name(effect)))
            return true;
    return false;
}

static bool source_is_in_use(const Actor *actor, const CampaignNode *effect)
{
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next)
        if (comes_from(effect, item))
            return is_in_use(item);
    return true;
}

static bool has_duration(const CampaignNode *effect)
{
    static const char *const units[] = {"seconds", "rounds", "turns", "value", NULL};

    CAMPAIGN_EACH_TEXT (unit, units) {
        const char *length = text_at(host->child(effect, "duration"), *unit);

        if (*length && !campaign_same(length, "0"))
            return true;
    }
    return false;
}

/* ---- Applying them ---- */

/* The ways in which a change works, in the order in which Foundry applies them. A file names one by
 * its `type`, or by its place here, from 1, as `mode`. */
typedef enum { MULTIPLY = 1, ADD, DOWNGRADE, UPGRADE, OVERRIDE } Mode;

static bool has_mode(const Working *working, const CampaignNode *change, Mode mode)
{
    static const char *const types[] = {"", "multiply", "add", "downgrade", "upgrade", "override"};

    return campaign_same(text_at(change, "type"), types[mode]) ||
           campaign_same(text_at(change, "mode"), host->format(working->actor->call, "%d", mode));
}

static bool changes_path(const CampaignNode *change, const char *path)
{
    const char *below_system = strchr(text_at(change, "key"), '.');

    return below_system && campaign_same(below_system + 1, path);
}

/* False, with nothing changed, if the result would be out of all reason. */
static bool combine(int64_t *value, Mode mode, int64_t amount)
{
    int64_t result = amount;

    if (mode == MULTIPLY && __builtin_mul_overflow(*value, amount, &result))
        return false;
    if (mode == ADD)
        result = *value + amount;
    else if (mode == DOWNGRADE)
        result = campaign_min(*value, amount);
    else if (mode == UPGRADE)
        result = campaign_max(*value, amount);
    if (result < -MOST_IN_ACTOR || result > MOST_IN_ACTOR)
        return false;
    *value = result;
    return true;
}

static void apply_effect(Working *working, const CampaignNode *effect, Mode mode)
{
    Actor *actor = working->actor;
    const char *list = host->child(effect, "system.changes") ? "system.changes" : "changes";

    if (is_true(effect, "disabled"))
        return;
    for (const CampaignNode *change = children(effect, list); change; change = change->next) {
        int64_t amount = 0;

        if (!changes_path(change, working->path) || !has_mode(working, change, mode))
            continue;
        if (has_duration(effect))
            warn(actor, host->format(actor->call, "the passing effect of %s on %s",
                                     effect_name(effect), working->path));
        else if (!evaluate(actor, text_at(change, "value"), &amount) ||
                 !combine(&working->value, mode, amount))
            warn(actor, host->format(actor->call, "the effect of %s on %s, '%s'; add it by hand",
                                     effect_name(effect), working->path, text_at(change, "value")));
    }
}

static void apply_effects(Working *working, Mode mode)
{
    const Actor *actor = working->actor;

    for (const CampaignNode *effect = children(actor->file, "effects"); effect;
         effect = effect->next)
        if (source_is_in_use(actor, effect))
            apply_effect(working, effect, mode);
    for (const CampaignNode *item = children(actor->file, "items"); item; item = item->next)
        for (const CampaignNode *effect = children(item, "effects"); effect; effect = effect->next)
            if (is_true(effect, "transfer") && is_in_use(item) && !is_copied(actor, item, effect))
                apply_effect(working, effect, mode);
}

int64_t with_effects(Actor *actor, const char *path, int64_t stored)
{
    Working working = {actor, path, stored};

    for (Mode mode = MULTIPLY; mode <= OVERRIDE; mode++)
        apply_effects(&working, mode);
    return working.value;
}

int64_t bonus_at(Actor *actor, const char *path)
{
    const char *text = text_at(actor->system, path);
    int64_t stored = 0;

    if (text[strspn(text, " ")] && !evaluate(actor, text, &stored)) {
        warn(actor,
             host->format(actor->call, "the formula '%s' in %s; set hp_bonus for it", text, path));
        stored = 0;
    }
    return with_effects(actor, path, stored);
}

int64_t rise_per_level(const Actor *actor, const char *path)
{
    /* Copies, so that nothing is warned of twice. */
    Actor now = *actor;
    Actor next = *actor;

    if (actor->class_count != 1)
        return 0;
    next.level++;
    next.classes[0].levels++;
    return bonus_at(&next, path) - bonus_at(&now, path);
}
