/* Beyond 1st level: experience, levels and multiclassing. */
#include "srd5.h"

#include <inttypes.h>

static bool by_xp(CampaignCall *call)
{
    return host->rule_is(call, "advancement", "xp");
}

static int64_t level_rule(CampaignCall *call, int64_t level, const char *column)
{
    level = campaign_min(campaign_max(level, 1), MAX_LEVEL);
    return host->rule(call, host->format(call, "level.%" PRId64 ".%s", level, column));
}

/* The first class takes whatever levels the others leave of `level`. */
static void fit_first_class(CampaignCall *call, CampaignId who, int64_t level)
{
    const char *first = host->get_text(call, who, "class");
    int64_t others = total_level(call, who) - class_level(call, who, first);

    if (!*first || level - others == class_level(call, who, first))
        return;
    if (level > others)
        host->set(call, who, class_key(call, first), level - others);
    else
        host->refuse(call, "level %" PRId64 " leaves %s no level as a %s; set classes.NAME instead",
                     level, host->name(call, who), first);
}

static void name_first_class(CampaignCall *call, CampaignId who)
{
    const char *only = only_class(call, who);

    if (*only && need_class(call, who, only))
        host->set_text(call, who, "class", only);
}

void levels_create(CampaignCall *call, CampaignId who)
{
    read_given_classes(call, who);
    if (!host->has(call, who, "class"))
        name_first_class(call, who);

    bool has_level = host->has(call, who, "level");
    if (class_level(call, who, host->get_text(call, who, "class")) == 0)
        fit_first_class(call, who,
                        has_level ? host->get(call, who, "level") : total_level(call, who) + 1);
    if (!has_level)
        host->set(call, who, "level", total_level(call, who));
    levels_validate(call, who);
    if (!host->has(call, who, "xp") && by_xp(call))
        host->add(call, who, "xp", level_rule(call, host->get(call, who, "level"), "xp"));
}

void levels_changed(CampaignCall *call, CampaignId who, const char *key)
{
    const char *first = host->get_text(call, who, "class");
    const char *only = only_class(call, who);
    int64_t level = host->get(call, who, "level");

    if (campaign_same(key, "class") && *first && class_level(call, who, first) == 0) {
        /* A single class was corrected, or someone who had none takes one. */
        if (*only)
            host->unset(call, who, class_key(call, only));
        if (total_level(call, who) == 0)
            host->set(call, who, class_key(call, first), campaign_max(level, 1));
    } else if (campaign_same(key, "level")) {
        fit_first_class(call, who, level);
    } else {
        if (class_level(call, who, first) == 0)
            name_first_class(call, who);
        if (level != total_level(call, who))
            host->set(call, who, "level", total_level(call, who));
    }
}

void levels_validate(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");
    int64_t total = total_level(call, who);

    classes_validate(call, who);
    if (total == 0 && (level > 0 || !host->get(call, who, "npc")))
        host->refuse(call, "%s needs a class; give one, as in class=fighter, or npc=yes",
                     host->name(call, who));
    else if (total > MAX_LEVEL)
        host->refuse(call, "%s would have %" PRId64 " levels; the most is %d",
                     host->name(call, who), total, MAX_LEVEL);
    else if (total > 0 && class_level(call, who, host->get_text(call, who, "class")) == 0)
        host->refuse(call, "%s has several classes; say which came first with class=NAME",
                     host->name(call, who));
    else if (total != level)
        host->refuse(call,
                     "%s's classes add up to level %" PRId64 ", not %" PRId64 "; leave out level",
                     host->name(call, who), total, level);
}

void levels_derive(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");
    bool climbing = by_xp(call) && level > 0 && level < MAX_LEVEL;

    host->set_text(call, who, "class_levels", classes_text(call, who));
    host->set(call, who, "proficiency_bonus", level_rule(call, level, "proficiency_bonus"));
    host->set(call, who, "xp_next", climbing ? level_rule(call, level + 1, "xp") : 0);
}

void award_xp(CampaignCall *call, CampaignId who, int64_t amount)
{
    if (amount > 0 && !by_xp(call))
        host->limit(call, "this campaign has milestone levels, with no XP; use `level up`");
    host->add(call, who, "xp", amount);
}

static bool has_xp_for(CampaignCall *call, CampaignId who, int64_t level)
{
    return host->get(call, who, "xp") >= level_rule(call, level, "xp");
}

static bool may_reach(CampaignCall *call, CampaignId who, int64_t level)
{
    if (level > MAX_LEVEL)
        host->refuse(call, "%s is level %d, which is the highest", host->name(call, who),
                     MAX_LEVEL);
    else if (by_xp(call) && !has_xp_for(call, who, level))
        host->limit(call, "%s has %s XP, and level %" PRId64 " needs %s; award more first",
                    host->name(call, who), host->number_text(call, host->get(call, who, "xp")),
                    level, host->number_text(call, level_rule(call, level, "xp")));
    return !host->failed(call);
}

/* Hit points, hit dice and spell slots follow from the `changed` hook. */
void level_up(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level") + 1;
    int64_t hp_before = host->get(call, who, "hp_full");
    const char *class = host->given(call, "class") ? host->arg_text(call, "class")
                                                   : host->get_text(call, who, "class");

    if (!*class)
        host->refuse(call, "%s has no class yet; name one with --class", host->name(call, who));
    if (!may_reach(call, who, level) || !need_class(call, who, class))
        return;

    const char *roll = hp_roll_key(call, class, class_level(call, who, class) + 1);
    if (level == 1)
        host->set_text(call, who, "class", class);
    else if (host->arg(call, "roll") && hit_die(call, who, class) > 0 &&
             !host->has(call, who, roll))
        host->set(call, who, roll,
                  host->roll(call, 1, hit_die(call, who, class), "hit points", NULL));
    host->add(call, who, class_key(call, class), 1);
    /* With set(), unlike add(), undo refuses to take this level back while a later one stands. */
    host->set(call, who, "level", level);
    host->tell(
        call, "level.up", "%s reaches level %" PRId64 " (%s) and gains %s (maximum %s)",
        host->name(call, who), level, classes_text(call, who),
        host->counted(call, host->get(call, who, "hp_full") - hp_before, "hit point", "hit points"),
        host->number_text(call, host->get(call, who, "hp_max")));
    host->put(call, "level", level);
}

void levels_todo(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");
    int64_t earned = level;

    while (by_xp(call) && level > 0 && earned < MAX_LEVEL && has_xp_for(call, who, earned + 1))
        earned++;
    if (earned > level)
        host->todo(call, who, host->format(call, "level up %s", host->name_word(call, who)),
                   "%s is level %" PRId64 " and has the XP for level %" PRId64,
                   host->name(call, who), level, earned);
}
