/* Levelling Up: the XP that each level takes, and the points, Star and perks that it gives. */
#include "swarm.h"

/* The XP in all at which `level` is left, given that at which it came; -1 at the top. */
static int64_t xp_to_leave(CampaignCall *call, int64_t level, int64_t came_at)
{
    const char *row = host->format(call, "level.%" PRId64 ".xp", level);

    if (came_at < 0 || !host->has_rule(call, row))
        return -1;
    return host->rule(call, row) + (host->rule_is(call, "xp_table", "threshold") ? 0 : came_at);
}

int64_t xp_for_level(CampaignCall *call, int64_t level)
{
    int64_t xp = 0;

    for (int64_t below = 0; below < level && xp >= 0; below++)
        xp = xp_to_leave(call, below, xp);
    return xp;
}

void derive_levels(CampaignCall *call, CampaignId who)
{
    int64_t xp = host->get(call, who, "xp");
    int64_t level = host->get(call, who, "level");
    int64_t next = xp_for_level(call, level + 1);
    int64_t pending = 0;

    while (next >= 0 && xp >= next) {
        pending++;
        next = xp_to_leave(call, level + pending, next);
    }
    host->set(call, who, "levels_pending", pending);
    host->set(call, who, "xp_next", next < 0 ? 0 : next);
}

void release_xp(CampaignCall *call, CampaignId who)
{
    int64_t lacking = host->get(call, who, "xp_in_levels") - host->get(call, who, "xp");

    if (lacking > 0)
        host->add(call, who, "xp_in_levels", -lacking);
}

void validate_xp(CampaignCall *call, CampaignId who)
{
    int64_t xp = host->get(call, who, "xp");

    if (xp >= 0 && xp < host->get(call, who, "xp_in_levels"))
        host->refuse(call,
                     "%s has taken a level with that XP; undo the level first, or take the "
                     "XP back by `campaign xp award -AMOUNT WHO --corrects ENTRY`",
                     host->name(call, who));
}

static bool may_take_level(CampaignCall *call, CampaignId who, int64_t level)
{
    int64_t needed = xp_for_level(call, level);
    int64_t xp = host->get(call, who, "xp");

    if (needed < 0)
        host->refuse(call,
                     "%s is at the top of the table; the house rule level.%" PRId64
                     ".xp would open another level",
                     host->name(call, who), level - 1);
    else if (!*host->get_text(call, who, "class"))
        host->refuse(call, "%s has no class to gain a level in; give one by `campaign %s`",
                     host->name(call, who), command_for(call, "set", who, "class=CLASS"));
    else if (xp < needed)
        host->limit(call, "level %" PRId64 " comes at %s XP, and %s has %s; recover more treasure",
                    level, host->number_text(call, needed), host->name(call, who),
                    host->number_text(call, xp));
    return !host->failed(call);
}

static int64_t points_per_level(CampaignCall *call, CampaignId who)
{
    const char *class = host->get_text(call, who, "class");

    return *class ? host->rule(call, host->key(call, "class.%s.advancement_points", class)) : 0;
}

void note_starting_levels(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");
    int64_t points = level * points_per_level(call, who);

    if (points == 0 || host->has(call, who, "advancement_points") ||
        *host->family(call, who, "proficiency"))
        return;
    host->say(
        call, "To give what those levels are worth: `campaign %s`",
        command_for(call, "set", who,
                    host->format(call, "advancement_points=%" PRId64 " perks_pending=%" PRId64,
                                 points, level * host->rule(call, "levels.perks"))));
}

static const char *gain_points(CampaignCall *call, CampaignId who)
{
    int64_t points = points_per_level(call, who);
    int64_t lapsed =
        host->rule(call, "ranks.points_keep") ? 0 : host->get(call, who, "advancement_points");

    host->add(call, who, "advancement_points", points - lapsed);
    return host->format(call, "%s (now %" PRId64 ")",
                        host->counted(call, points, "Advancement Point", "Advancement Points"),
                        host->get(call, who, "advancement_points"));
}

static const char *gain_star(CampaignCall *call, CampaignId who, int64_t level)
{
    int64_t star = host->rule(call, "levels.star");

    if (star == 0 || level % host->rule(call, "levels.star_every") != 0)
        return "";
    raise_full_star(call, who, star);
    return host->format(call, " and %" PRId64 " Star (now %s)", star, star_text(call, who));
}

const char *how_to_gain(CampaignCall *call, CampaignId who, const char *otherwise)
{
    if (host->get(call, who, "levels_pending") == 0)
        return otherwise;
    return host->format(call, "a level is earned and not yet taken; `campaign %s` takes it",
                        command_for(call, "level up", who, ""));
}

static void pick_perk(CampaignCall *call, CampaignId who, const char *perk)
{
    if (host->get(call, who, "perks_pending") > 0)
        host->add(call, who, "perks_pending", -1);
    else
        host->limit(call, "%s has no perk to pick; %s", host->name(call, who),
                    how_to_gain(call, who, "they come with levels"));
    host->create(call, "perk", who, perk);
    host->tell(call, "perk", "%s picks the perk %s", host->name(call, who), perk);
}

void take_level(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level") + 1;
    int64_t used = clamp(xp_for_level(call, level), 0, host->get(call, who, "xp"));
    const char *points;
    const char *star;

    if (!may_take_level(call, who, level))
        return;
    /* Set, not added: a level's gains depend on its number, so levels are undone in order. */
    host->set(call, who, "level", level);
    host->add(call, who, "xp_in_levels", used - host->get(call, who, "xp_in_levels"));
    host->add(call, who, "perks_pending", host->rule(call, "levels.perks"));
    points = gain_points(call, who);
    star = gain_star(call, who, level);
    host->tell(call, "level.up", "%s reaches level %" PRId64 ", and gains %s%s",
               host->name(call, who), level, points, star);
    if (host->given(call, "perk"))
        pick_perk(call, who, host->arg_text(call, "perk"));
    host->put(call, "level", level);
}

void run_perk(CampaignCall *call)
{
    pick_perk(call, host->arg(call, "character"), host->arg_text(call, "text"));
}

void list_advancement(CampaignCall *call, CampaignId who)
{
    int64_t levels = host->get(call, who, "levels_pending");
    int64_t perks = host->get(call, who, "perks_pending");
    int64_t points = host->get(call, who, "advancement_points");

    if (levels > 0)
        host->todo(call, who, command_for(call, "level up", who, ""), "%s has %s to take",
                   host->name(call, who), host->counted(call, levels, "level", "levels"));
    if (perks > 0)
        host->todo(call, who, command_for(call, "perk", who, "TEXT"), "%s has %s to pick",
                   host->name(call, who), host->counted(call, perks, "perk", "perks"));
    if (points >= host->rule(call, "ranks.cost"))
        host->todo(call, who, command_for(call, "train", who, "PROFICIENCY"), "%s has %s to spend",
                   host->name(call, who),
                   host->counted(call, points, "Advancement Point", "Advancement Points"));
}
