/* The rule set's description, and the hooks that concern more than one chapter. */
#include "srd5.h"

const CampaignHost *host;

static void create(CampaignCall *call, CampaignId who)
{
    levels_create(call, who);
    hit_dice_create(call, who);
    update_spell_slots(call, who);
    if (!host->has(call, who, "lifestyle"))
        host->set_text(call, who, "lifestyle", host->rule_text(call, "starting_lifestyle"));
    if (host->get(call, who, "exhaustion") >= host->rule(call, "exhaustion.kills_at"))
        host->refuse(call, "that much exhaustion is death; give less");
    hit_points_create(call, who);
}

static void derive(CampaignCall *call, CampaignId who)
{
    levels_derive(call, who);
    hit_points_derive(call, who);
    hit_dice_derive(call, who);
    spell_slots_derive(call, who);
    exhaustion_derive(call, who);
}

static void classes_changed(CampaignCall *call, CampaignId who, const char *key, int64_t gained)
{
    levels_changed(call, who, key);
    if (campaign_same(key, "level")) {
        int64_t room = host->get(call, who, "level") - host->get(call, who, "hit_dice");
        host->add(call, who, "hit_dice", campaign_min(campaign_max(gained, 0), room));
    }
    update_spell_slots(call, who);
    renew_given_classes(call, who);
}

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    if (campaign_same(key, "level") || campaign_same(key, "class") ||
        campaign_starts_with(key, "classes."))
        classes_changed(call, who, key, after - before);
    else if (campaign_starts_with(key, "hit_dice") || campaign_starts_with(key, "hit_die."))
        fit_spent_hit_dice(call, who);
    else if (campaign_starts_with(key, "caster."))
        update_spell_slots(call, who);
    else if (campaign_same(key, "lifestyle"))
        host->unset(call, who, "lifestyle_unpaid");
    else if (campaign_same(key, "hp_full") && after > before)
        follow_maximum(call, who, after - before);
    else if (campaign_starts_with(key, "hp_roll."))
        check_hp_roll(call, who, key);
    else if (campaign_same(key, "exhaustion"))
        exhaustion_changed(call, who);
}

static void rule_changed(CampaignCall *call, const char *key)
{
    if (campaign_same(key, "training.days"))
        move_goals(call, "training", host->rule(call, key));
    if (campaign_same(key, "recuperate.days"))
        move_goals(call, "recuperate", host->rule(call, key));
    if (campaign_same(key, "lifestyle.when_idle"))
        schedule_idle_days(call);

    bool slots = campaign_same(key, "edition") || campaign_starts_with(key, "class.") ||
                 campaign_starts_with(key, "caster.") || campaign_starts_with(key, "pact.") ||
                 campaign_starts_with(key, "slots.");
    CAMPAIGN_EACH_ID (who, host->records(call, "character", 0)) {
        if (slots)
            update_spell_slots(call, *who);
        if (campaign_same(key, "exhaustion.kills_at"))
            exhaustion_changed(call, *who);
    }
}

static void due(CampaignCall *call, CampaignId record)
{
    const char *kind = host->get_text(call, record, "kind");

    if (campaign_same(kind, "upkeep"))
        end_idle_day(call);
    else if (campaign_same(kind, "project"))
        report_progress(call, record);
    else
        end_day(call, record);
}

static void todo(CampaignCall *call, CampaignId who)
{
    if (who == CAMPAIGN_WORLD)
        return;
    levels_todo(call, who);
    downtime_todo(call, who);
    expenses_todo(call, who);
    /* A beaten foe waits for nobody's decision. */
    if (host->get(call, who, "hp") == 0 && host->get(call, who, "hp_max") > 0 &&
        !host->get(call, who, "npc"))
        host->todo(call, who, host->format(call, "heal %s 1", host->name_word(call, who)),
                   "%s is at 0 hit points, and gains nothing from a long rest",
                   host->name(call, who));
}

static const CampaignParam level_up_params[] = {
    CAMPAIGN_PARAM("class", CAMPAIGN_KEY, 0, "the class to gain the level in; else the first"),
    CAMPAIGN_PARAM("roll", CAMPAIGN_FLAG, 0, "roll the hit die instead of taking half of it + 1"),
    CAMPAIGN_END,
};

static const CampaignParam rest_params[] = {
    CAMPAIGN_PARAM("hit_dice", CAMPAIGN_NAME, CAMPAIGN_MANY,
                   "the hit dice spent in a short rest: 2 for each, 2,0,1 in order, or Ann=2,Bo=1"),
    CAMPAIGN_PARAM("die", CAMPAIGN_NUMBER, 0, "spend only hit dice with this many sides"),
    CAMPAIGN_PARAM("unfed", CAMPAIGN_FLAG, 0, "a long rest with no food and drink"),
    CAMPAIGN_END,
};

static const CampaignParam abandon_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "whose work it is"),
    CAMPAIGN_PARAM("project", CAMPAIGN_NAME, CAMPAIGN_POSITIONAL, "which, if there are several"),
    CAMPAIGN_END,
};

static const CampaignParam rations_params[] = {
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY,
                   "whose day it is"),
    CAMPAIGN_PARAM("food", CAMPAIGN_KEY, 0,
                   "full (the default), half, scant (less than half) or none"),
    CAMPAIGN_PARAM("water", CAMPAIGN_KEY, 0, "the same, for water"),
    CAMPAIGN_END,
};

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("level up", NULL, 0, level_up_params, NULL, NULL),
    CAMPAIGN_COMMAND("rest", NULL, 0, rest_params, NULL, NULL),
    CAMPAIGN_COMMAND("project abandon", abandon_project, CAMPAIGN_WRITES | CAMPAIGN_PLAYERS,
                     abandon_params, "Give up unfinished downtime work",
                     "project abandon Randal Dwarvish"),
    CAMPAIGN_COMMAND("rations", eat_rations, CAMPAIGN_WRITES | CAMPAIGN_PLAYERS, rations_params,
                     "Settle a day's food and water, by the 2024 rules",
                     "rations @party --food scant"),
    CAMPAIGN_END,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD,
        .id = "srd5",
        .data_version = 2,
        .features = CAMPAIGN_STATES_MENTIONS,
        .commands = commands,
        .begin = schedule_idle_days,
        .create = create,
        .derive = derive,
        .changed = changed,
        .validate = levels_validate,
        .award = award_xp,
        .damage = take_damage,
        .level_up = level_up,
        .rest_begin = rest_begin,
        .rest_end = rest_end,
        .activity_start = activity_start,
        .activity_stop = activity_stop,
        .activity_ends = activity_ends,
        .due = due,
        .rule_changed = rule_changed,
        .todo = todo,
        .read_character = read_foundry_actor,
    };

    host = offered;
    return &plugin;
}
