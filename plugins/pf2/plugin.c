/* The rule set's description, and the hooks that concern more than one chapter. */
#include "downtime/downtime.h"
#include "import/build.h"

const CampaignHost *host;

/* A maximum that is given, as by a stat block or a spreadsheet, is met with `hp_bonus`. */
static void meet_given_maximum(CampaignCall *call, CampaignId who)
{
    int64_t drained = level_of(call, who) * bounded(call, who, "drained");
    int64_t lacking =
        host->get(call, who, "hp_max_given") + drained - host->get(call, who, "hp_full");

    if (host->has(call, who, "hp_max_given") && lacking != 0)
        host->add(call, who, "hp_bonus", lacking);
}

/* A class or an ancestry from another book will do, once its hit points are known. */
static void need_origin(CampaignCall *call, CampaignId who, const char *origin)
{
    const char *name = host->get_text(call, who, origin);

    if (host->get(call, who, "npc") || host->has(call, who, host->format(call, "%s_hp", origin)))
        return;
    if (!*name) {
        host->refuse(
            call,
            "%s needs an ancestry and a class, as in ancestry=human class=fighter, or npc=yes",
            host->name(call, who));
    } else if (!host->has_rule(call, host->format(call, "%s.%s.hp", origin, name))) {
        const char *known = "";

        CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, origin))
            known = host->joined(call, known, ", ", *row);
        host->refuse(call,
                     "the rules have no %s '%s'; give its hit points as %s_hp=N, or choose from %s",
                     origin, name, origin, known);
    }
}

static void validate(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");

    need_origin(call, who, "ancestry");
    need_origin(call, who, "class");
    if (!host->get(call, who, "npc") && (level < 1 || level > MAX_LEVEL))
        host->refuse(call, "only an NPC can be level %" PRId64 "; give %s a level from 1 to %d",
                     level, host->name(call, who), MAX_LEVEL);
    CAMPAIGN_EACH_TEXT (skill, host->family(call, who, "skill"))
        host->need_row(call, "skill", *skill);
    CAMPAIGN_EACH_ID (item, host->records(call, "item", who))
        need_bulk(call, host->get_text(call, *item, "name"), host->get_text(call, *item, "bulk"));
}

static void create(CampaignCall *call, CampaignId who)
{
    if (!host->has(call, who, "level"))
        host->set(call, who, "level", 1);
    hero_points_create(call, who);
    if (!host->has(call, who, "focus_max") && host->get(call, who, "focus") > 0)
        host->set(call, who, "focus_max", host->get(call, who, "focus"));
    if (!host->has(call, who, "hp") && host->get(call, who, "dying") > 0)
        host->set(call, who, "hp", 0);
    validate(call, who);
    meet_given_maximum(call, who);
    if (host->get(call, who, "hp") > host->get(call, who, "hp_max"))
        host->refuse(
            call, "%s's maximum is %s; for more, give hp_max=N too", host->name(call, who),
            host->counted(call, host->get(call, who, "hp_max"), "hit point", "hit points"));
    living_review(call, who);
}

static void derive(CampaignCall *call, CampaignId who)
{
    hit_points_derive(call, who);
    bulk_derive(call, who);
    host->set(call, who, "hero_points_max", host->rule(call, "hero_points.most"));
}

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    bool rose = after > before;

    if (campaign_same(key, "blow")) {
        settle_blow(call, who);
    } else if (campaign_same(key, "hp") && rose) {
        revive(call, who);
    } else if (campaign_same(key, "hp_full") && rose) {
        follow_maximum(call, who, after - before);
    } else if (campaign_same(key, "drained") && rose) {
        become_drained(call, who, after - before);
    } else if ((campaign_same(key, "dying") || campaign_same(key, "doomed")) && rose) {
        die_at_limit(call, who);
    } else if (campaign_same(key, "focus_max") && rose) {
        host->add(call, who, "focus",
                  campaign_min(after - before, after - host->get(call, who, "focus")));
    } else if (campaign_same(key, "hungry")) {
        hunger_changed(call, who);
    } else if (campaign_same(key, "encumbered")) {
        tell_encumbrance(call, who);
    } else if (campaign_same(key, "lifestyle")) {
        living_review(call, who);
    } else if (campaign_same(key, "status")) {
        dying_status_changed(call, who);
        living_review(call, who);
    }
}

static void due(CampaignCall *call, CampaignId record)
{
    const char *kind = host->get_text(call, record, "kind");

    if (campaign_same(kind, "character"))
        living_due(call, record);
    else if (campaign_same(kind, "activity"))
        activity_due(call, record);
}

static void rule_changed(CampaignCall *call, const char *key)
{
    CAMPAIGN_EACH_ID (who, host->characters(call, CAMPAIGN_WORLD)) {
        if (campaign_same(key, "living.period"))
            living_restart(call, *who);
        else if (campaign_same(key, "dying.kills_at"))
            die_at_limit(call, *who);
    }
}

static void todo(CampaignCall *call, CampaignId who)
{
    if (who == CAMPAIGN_WORLD)
        return;
    dying_todo(call, who);
    levels_todo(call, who);
    craft_todo(call, who);
    subsist_todo(call, who);
    bulk_todo(call, who);
}

static bool read_character(CampaignCall *call, const CampaignNode *file)
{
    return read_pathbuilder(call, file) || read_foundry(call, file);
}

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD,
        .id = "pf2",
        .data_version = 1,
        .commands = pf2_commands,
        .create = create,
        .derive = derive,
        .changed = changed,
        .validate = validate,
        .award = award_xp,
        .damage = take_damage,
        .level_up = level_up,
        .rest_begin = rest_begin,
        .rest_end = rest_end,
        .activity_start = activity_start,
        .activity_stop = activity_stop,
        .activity_ends = activity_ends,
        .due = due,
        .session_start = hero_points_start,
        .session_join = hero_points_join,
        .session_end = hero_points_end,
        .rule_changed = rule_changed,
        .todo = todo,
        .read_character = read_character,
        .features = CAMPAIGN_STATES_MENTIONS,
    };

    host = offered;
    return &plugin;
}
