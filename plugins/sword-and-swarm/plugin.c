/* Sword & Swarm's commands, and the hooks that lead to more than one chapter. */
#include "swarm.h"

const CampaignHost *host;

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    if (campaign_same(key, "xp"))
        release_xp(call, who);
    else if (campaign_same(key, "native"))
        learn_native(call, who);
    else if (campaign_same(key, "proficiency.languages"))
        settle_literacy(call, who);
    else if (campaign_starts_with(key, "language."))
        settle_study(call, who);
    else if (campaign_same(key, "away_until"))
        interrupt_study(call, who, before, after);
    else if (campaign_same(key, "star") || campaign_same(key, "star_max") ||
             campaign_starts_with(key, "damaged."))
        settle_recovery(call, who);
    if (campaign_same(key, "star") && after < before)
        note_lost_star(call, who, before);
}

static bool is_study(CampaignCall *call, CampaignId activity)
{
    return campaign_same(host->get_text(call, activity, "name"), "language");
}

/* The key of the rule that gives an activity's period; NULL if the activity is not this game's. */
static const char *period_rule(CampaignCall *call, CampaignId activity)
{
    if (campaign_same(host->get_text(call, activity, "name"), "rest"))
        return resting_period_rule(call, activity);
    return is_study(call, activity) ? "language.study" : NULL;
}

static void rule_changed(CampaignCall *call, const char *key)
{
    if (!*key || campaign_same(key, "literacy.ranks")) {
        CAMPAIGN_EACH_ID (who, host->characters(call, CAMPAIGN_WORLD))
            settle_literacy(call, *who);
    }
    CAMPAIGN_EACH_ID (activity, host->records(call, "activity", 0)) {
        const char *period = period_rule(call, *activity);

        if (period && (!*key || campaign_same(key, period)))
            follow_period(call, *activity, host->rule_text(call, period));
    }
}

static void activity_start(CampaignCall *call, CampaignId activity)
{
    if (is_study(call, activity))
        start_study(call, activity);
    else
        rest_on(call, activity);
}

static void activity_stop(CampaignCall *call, CampaignId activity)
{
    if (is_study(call, activity))
        stop_study(call, activity);
}

static void due(CampaignCall *call, CampaignId activity)
{
    if (is_study(call, activity))
        study_due(call, activity);
    else
        resting_due(call, activity);
}

static void todo(CampaignCall *call, CampaignId record)
{
    if (record == CAMPAIGN_WORLD)
        return;
    list_dying(call, record);
    list_advancement(call, record);
}

#define WHO CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "the character")
#define INCHES                                                                                     \
    CAMPAIGN_PARAM("inches", CAMPAIGN_DECIMAL, CAMPAIGN_ARGUMENT, "the height on the table")
#define ENCOUNTER                                                                                  \
    CAMPAIGN_PARAM("encounter", CAMPAIGN_FLAG, 0,                                                  \
                   "it is in an encounter, so the dead leave a loot token")
/* What roll_test_as_asked() reads. */
#define CIRCUMSTANCES                                                                              \
    CAMPAIGN_PARAM("adjust", CAMPAIGN_NUMBER, 0, "an adjustment; above 0 helps"),                  \
        CAMPAIGN_PARAM("advantage", CAMPAIGN_FLAG, 0, "roll a failure again"),                     \
        CAMPAIGN_PARAM("disadvantage", CAMPAIGN_FLAG, 0, "roll a success again")

static const CampaignParam treasure_params[] = {
    CAMPAIGN_PARAM("gold", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT, "the gold pieces recovered"),
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY,
                   "who share it"),
    CAMPAIGN_PARAM("find", CAMPAIGN_NAME, CAMPAIGN_MANY,
                   "a valued find, as NAME=GOLD; NAME=GOLD:magical and :useful are left out"),
    CAMPAIGN_END,
};

static const CampaignParam level_params[] = {
    CAMPAIGN_PARAM("perk", CAMPAIGN_NAME, 0, "the level's perk, if it is chosen already"),
    CAMPAIGN_END,
};

static const CampaignParam perk_params[] = {
    WHO,
    CAMPAIGN_PARAM("text", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "the perk"),
    CAMPAIGN_END,
};

static const CampaignParam train_params[] = {
    WHO,
    CAMPAIGN_PARAM("proficiency", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT, "such as climbing"),
    CAMPAIGN_PARAM("ranks", CAMPAIGN_NUMBER, CAMPAIGN_POSITIONAL, "how many to buy; else 1"),
    CAMPAIGN_END,
};

static const CampaignParam trait_params[] = {
    WHO,
    CAMPAIGN_PARAM("trait", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "its name"),
    CAMPAIGN_PARAM("proficiency", CAMPAIGN_KEY, 0, "a Proficiency that it opens"),
    CAMPAIGN_PARAM("attribute", CAMPAIGN_KEY, 0, "that Proficiency's attribute"),
    CAMPAIGN_END,
};

static const CampaignParam test_params[] = {
    WHO,
    CAMPAIGN_PARAM("ability", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT,
                   "a Proficiency, such as stealth, or an attribute, such as mallet"),
    CAMPAIGN_PARAM("difficulty", CAMPAIGN_NUMBER, CAMPAIGN_POSITIONAL,
                   "for a Proficiency; only Breaking and Tinkering have a usual one"),
    CAMPAIGN_PARAM("on", CAMPAIGN_NAME, 0, "the thing that is tried"),
    CAMPAIGN_PARAM("against", CAMPAIGN_NUMBER, 0,
                   "roll one die over this Obstacle or opponent's attribute"),
    CIRCUMSTANCES,
    CAMPAIGN_END,
};

static const CampaignParam climb_params[] = {
    WHO,
    INCHES,
    CAMPAIGN_PARAM("rope", CAMPAIGN_FLAG, 0, "there is a rope or ladder"),
    CIRCUMSTANCES,
    CAMPAIGN_PARAM("down", CAMPAIGN_FLAG, 0, "it is a descent"),
    CAMPAIGN_PARAM("height", CAMPAIGN_DECIMAL, 0,
                   "the inches to the surface below, should they fall"),
    ENCOUNTER,
    CAMPAIGN_END,
};

static const CampaignParam fall_params[] = {WHO, INCHES, CAMPAIGN_END};

static const CampaignParam perish_params[] = {WHO, ENCOUNTER, CAMPAIGN_END};

static const CampaignParam meet_params[] = {
    WHO,
    CAMPAIGN_PARAM("language", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT, "its name"),
    CAMPAIGN_PARAM("difficulty", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT, "of the Languages test"),
    CIRCUMSTANCES,
    CAMPAIGN_END,
};

static const CampaignParam rest_params[] = {
    CAMPAIGN_PARAM("comfort", CAMPAIGN_NUMBER, 0, "more Star each night, as at an inn or a hall"),
    CAMPAIGN_PARAM("attribute", CAMPAIGN_KEY, 0, "the attribute that a bed rest mends"),
    CAMPAIGN_PARAM("dangerous", CAMPAIGN_FLAG, 0, "the place is a dungeon, a mountain or the like"),
    CAMPAIGN_PARAM("sheltered", CAMPAIGN_FLAG, 0, "there is shelter or clothing against that"),
    CAMPAIGN_END,
};

enum { PLAYERS_WRITE = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("treasure", run_treasure, CAMPAIGN_WRITES, treasure_params,
                     "Turn recovered treasure into XP",
                     "treasure 160 @party --find 'silver cup=40' --find wand=300:magical"),
    CAMPAIGN_COMMAND("level up", NULL, PLAYERS_WRITE, level_params, "Take one earned level",
                     "level up Håkon --perk 'Keen eyes'"),
    CAMPAIGN_COMMAND("perk", run_perk, PLAYERS_WRITE, perk_params, "Name a level's pending perk",
                     "perk Håkon 'Keen eyes'"),
    CAMPAIGN_COMMAND("train", run_train, PLAYERS_WRITE, train_params,
                     "Buy Proficiency ranks with Advancement Points", "train Håkon climbing 3"),
    CAMPAIGN_COMMAND("trait add", run_trait_add, PLAYERS_WRITE, trait_params,
                     "Give a character a trait",
                     "trait add Håkon Seafarer --proficiency sailing --attribute coronet"),
    CAMPAIGN_COMMAND("test", run_test, PLAYERS_WRITE, test_params,
                     "Test a Proficiency or an attribute",
                     "test Håkon tinkering 5 --on 'cellar lock'"),
    CAMPAIGN_COMMAND("climb", run_climb, PLAYERS_WRITE, climb_params, "Climb up or down",
                     "climb Håkon 4"),
    CAMPAIGN_COMMAND("fall", run_fall, PLAYERS_WRITE, fall_params, "Book a fall", "fall Håkon 4"),
    CAMPAIGN_COMMAND("language meet", run_language_meet, PLAYERS_WRITE, meet_params,
                     "Test whether a character knows a language already",
                     "language meet Håkon Frankish 9"),
    CAMPAIGN_COMMAND("rest", NULL, PLAYERS_WRITE, rest_params, "Take a short, long or bed rest",
                     "rest long @party --comfort 1"),
    CAMPAIGN_COMMAND("perish", run_perish, CAMPAIGN_WRITES, perish_params,
                     "Book the death that ends a disastrous climb", "perish Håkon --encounter"),
    CAMPAIGN_END,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *given_host)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD,
        .id = "sword-and-swarm",
        .data_version = 2,
        .features = CAMPAIGN_STATES_MENTIONS,
        .commands = commands,
        .create = create_character,
        .derive = derive_character,
        .changed = changed,
        .validate = validate_character,
        .level_up = take_level,
        .rest_begin = begin_rest,
        .rest_end = end_rest,
        .activity_start = activity_start,
        .activity_stop = activity_stop,
        .due = due,
        .rule_changed = rule_changed,
        .todo = todo,
    };

    host = given_host;
    return &plugin;
}
