/* Experience Points and Levelling Up. */
#include "swarm.h"

/* The host's limit for any number. */
#define MOST_GOLD INT64_C(1000000000000000)

/* The treasure's gold in a find such as "silver cup=40" or "wand=300:magical". */
static int64_t appraise_find(CampaignCall *call, const char *find)
{
    const char *equals = strrchr(find, '=');
    const char *worth = equals ? equals + 1 : "";
    int length = (int)strcspn(worth, ":");
    const char *mark = worth[length] ? worth + length + 1 : "";
    int64_t gold = 0;

    if (!host->to_number(call, host->format(call, "%.*s", length, worth), &gold) || gold < 0 ||
        (*mark && !campaign_same(mark, "magical") && !campaign_same(mark, "useful"))) {
        host->refuse(call,
                     "the find '%s' cannot be read; write NAME=GOLD, with :magical or "
                     ":useful after one that is no treasure",
                     find);
        return 0;
    }
    if (*mark)
        host->say(call, "Left out as %s: %.*s", mark, (int)(equals - find), find);
    return *mark ? 0 : gold;
}

static int64_t recovered_gold(CampaignCall *call)
{
    int64_t gold = host->arg(call, "gold");

    if (gold < 0)
        host->refuse(call, "treasure cannot be below 0; use `campaign xp award` to take XP back");
    for (const char *const *find = host->arg_texts(call, "find"); *find && gold <= MOST_GOLD;
         find++)
        gold += appraise_find(call, *find);
    if (gold > MOST_GOLD)
        host->refuse(call, "the treasure comes to more than 10^15 gold pieces; check the finds");
    return gold;
}

static int64_t count_heads(CampaignCall *call, const CampaignId *group)
{
    bool retainers_count = host->rule(call, "treasure.retainers_count");
    int64_t heads = 0;
    int64_t all = 0;

    CAMPAIGN_EACH_ID (who, group) {
        heads += retainers_count || !host->get(call, *who, "retainer");
        all++;
    }
    return heads > 0 ? heads : clamp(all, 1, INT64_MAX);
}

static int64_t share_of(CampaignCall *call, int64_t xp, int64_t parts)
{
    return xp / parts + (xp % parts > 0 && host->rule(call, "treasure.rounds_up"));
}

void run_treasure(CampaignCall *call)
{
    const CampaignId *group = host->arg_ids(call, "characters");
    int64_t gold = recovered_gold(call);
    int64_t heads = count_heads(call, group);
    int64_t share = share_of(call, gold * host->rule(call, "treasure.xp_per_gold"), heads);
    int64_t retainer_share = share_of(call, share, host->rule(call, "treasure.retainer_divisor"));
    const char *why = host->format(call, "%s gp of treasure", host->number_text(call, gold));

    CAMPAIGN_EACH_ID (who, group) {
        bool retainer = host->get(call, *who, "retainer");
        int64_t xp = retainer ? retainer_share : share;

        /* The line avoids name(), which would make the next character's award mention this one. */
        if (xp > 0)
            host->award(call, *who, xp,
                        retainer ? host->format(call, "%s, as a retainer", why) : why);
        else
            host->say(call, "%s's share of %s comes to no XP", host->get_text(call, *who, "name"),
                      why);
    }
    host->put(call, "gold", gold);
    host->put(call, "share", share);
    host->put(call, "retainer_share", retainer_share);
}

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

static void pick_perk(CampaignCall *call, CampaignId who, const char *perk)
{
    if (host->get(call, who, "perks_pending") > 0)
        host->add(call, who, "perks_pending", -1);
    else
        host->limit(call, "%s has no perk to pick; they come with levels", host->name(call, who));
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
