/*
 * Song of Swords: the commands and hooks. Each leads to one of three chapters, and a chapter uses
 * only those after it: shooting/, then skirmish/ and sheet/, which know nothing of each other.
 */
#include "plugins/song-of-swords/sheet/character.h"
#include "plugins/song-of-swords/shooting/attack.h"
#include "plugins/song-of-swords/skirmish/skirmish.h"

const CampaignHost *host;

#define WHO CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who")
#define TERRAIN CAMPAIGN_PARAM("terrain", CAMPAIGN_NUMBER, 0, "the ground's TN; 4 on the flat")
#define WOUND CAMPAIGN_PARAM("wound", CAMPAIGN_NAME, CAMPAIGN_POSITIONAL, "its number or location")
#define WOUND_EFFECTS                                                                              \
    CAMPAIGN_PARAM("stun", CAMPAIGN_NUMBER, 0, "its stun"),                                        \
        CAMPAIGN_PARAM("pain", CAMPAIGN_NUMBER, 0, "its pain"),                                    \
        CAMPAIGN_PARAM("blood_loss", CAMPAIGN_NUMBER, 0, "its blood loss"),                        \
        CAMPAIGN_PARAM("days", CAMPAIGN_NUMBER, 0, "the days of rest that heal it")
#define FIGHTERS                                                                                   \
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY,            \
                   "who fights")
#define WITH                                                                                       \
    CAMPAIGN_PARAM("with", CAMPAIGN_CHARACTER, 0, "someone in it, where several are running")

static const CampaignParam who_params[] = {WHO, CAMPAIGN_END};

static const CampaignParam test_params[] = {
    WHO,
    CAMPAIGN_PARAM("pool", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT,
                   "the dice, such as agi+skill.climbing"),
    CAMPAIGN_PARAM("rs", CAMPAIGN_NUMBER, 0, "the successes required; 1 unless given"),
    CAMPAIGN_PARAM("tn", CAMPAIGN_NUMBER, 0, "the target number; 7 unless given"),
    CAMPAIGN_END,
};

static const CampaignParam level_params[] = {
    CAMPAIGN_PARAM("to", CAMPAIGN_NUMBER, 0, "buy every school level up to this one"),
    CAMPAIGN_END,
};

static const CampaignParam school_params[] = {
    WHO,
    CAMPAIGN_PARAM("school", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "such as soldier or noble"),
    CAMPAIGN_END,
};

static const CampaignParam improve_params[] = {
    WHO,
    CAMPAIGN_PARAM("key", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "an attribute, or skill.NAME"),
    CAMPAIGN_PARAM("cost", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "the game master's price in Arc"),
    CAMPAIGN_END,
};

static const CampaignParam pick_params[] = {
    WHO,
    CAMPAIGN_PARAM("name", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "what it is called"),
    CAMPAIGN_END,
};

static const CampaignParam wound_add_params[] = {
    WHO,
    CAMPAIGN_PARAM("location", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT, "such as chest or left-thigh"),
    CAMPAIGN_PARAM("level", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "its level"),
    WOUND_EFFECTS,
    CAMPAIGN_END,
};

static const CampaignParam wound_set_params[] = {
    WHO,
    WOUND,
    CAMPAIGN_PARAM("location", CAMPAIGN_NAME, 0,
                   "where it is; a critical hit meets the armor there"),
    CAMPAIGN_PARAM("level", CAMPAIGN_NUMBER, 0, "its level"),
    WOUND_EFFECTS,
    CAMPAIGN_END,
};

static const CampaignParam wound_params[] = {WHO, WOUND, CAMPAIGN_END};

static const CampaignParam wound_list_params[] = {
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER,
                   CAMPAIGN_POSITIONAL | CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                   "whose; everyone's unless given"),
    CAMPAIGN_END,
};

static const CampaignParam sprint_params[] = {
    WHO,
    TERRAIN,
    CAMPAIGN_PARAM("yards", CAMPAIGN_DECIMAL, 0, "in a skirmish, stop after so many yards"),
    CAMPAIGN_END,
};
static const CampaignParam start_params[] = {FIGHTERS, CAMPAIGN_END};
static const CampaignParam join_params[] = {FIGHTERS, WITH, CAMPAIGN_END};
static const CampaignParam skirmish_params[] = {WITH, CAMPAIGN_END};

static const CampaignParam act_params[] = {
    WHO,
    CAMPAIGN_PARAM("action", CAMPAIGN_NAME, CAMPAIGN_ARGUMENT,
                   "aim, lose-aim, covering-fire, shoot, move, sprint, hide, emerge, wait, other, "
                   "engage or charge; in a bout: orient, attack, gain, steal, standoff, lock, "
                   "thread, disengage or flee"),
    CAMPAIGN_PARAM("target", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                   "at or against whom; several for attack, gain, steal and thread"),
    CAMPAIGN_PARAM("area", CAMPAIGN_FLAG, 0, "aim at an area"),
    CAMPAIGN_PARAM("yards", CAMPAIGN_DECIMAL, 0, "how far"),
    CAMPAIGN_PARAM("slowly", CAMPAIGN_FLAG, 0, "move at half speed, which does not spoil a shot"),
    TERRAIN,
    CAMPAIGN_PARAM("cover", CAMPAIGN_NAME, 0,
                   "hide behind half, three-quarter or murder-hole cover"),
    CAMPAIGN_PARAM("orientation", CAMPAIGN_NAME, 0,
                   "aggressive, cautious (the default) or defensive"),
    CAMPAIGN_PARAM("target_orientation", CAMPAIGN_NAME, 0,
                   "the same for a target not yet in a bout"),
    CAMPAIGN_PARAM("already", CAMPAIGN_FLAG, 0,
                   "the cover was held before this phase, and so counts at once"),
    CAMPAIGN_END,
};

static const CampaignParam exert_params[] = {
    CAMPAIGN_PARAM("fatigue", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT,
                   "what the effort costs without a load"),
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY,
                   "who makes it"),
    CAMPAIGN_END,
};

enum { GM_WRITES = CAMPAIGN_WRITES, PLAYER_WRITES = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("test", run_test, PLAYER_WRITES, test_params,
                     "Roll a pool of d10s and count the successes",
                     "test Wren agi+skill.climbing --rs 2"),
    CAMPAIGN_COMMAND("level up", NULL, PLAYER_WRITES, level_params, "Buy school levels with Arc",
                     "level up Wren --to 4"),
    CAMPAIGN_COMMAND("school join", run_school_join, PLAYER_WRITES, school_params,
                     "Join a school for its price in Arc", "school join Wren soldier"),
    CAMPAIGN_COMMAND("improve", run_improve, GM_WRITES, improve_params,
                     "Buy a step of an attribute or a skill with Arc", "improve Wren agi --cost 5"),
    CAMPAIGN_COMMAND("pick talent", run_pick_talent, PLAYER_WRITES, pick_params,
                     "Name a Talent that a level gave", "pick talent Wren \"Steady Hand\""),
    CAMPAIGN_COMMAND("pick maneuver", run_pick_maneuver, PLAYER_WRITES, pick_params,
                     "Name a Superior Maneuver that a level gave", "pick maneuver Wren Feint"),
    CAMPAIGN_COMMAND("pick remove", run_pick_remove, GM_WRITES, pick_params,
                     "Take back a Talent or Superior Maneuver, to pick again",
                     "pick remove Wren Feint"),
    CAMPAIGN_COMMAND(
        "wound add", run_wound_add, PLAYER_WRITES, wound_add_params, "Book a wound",
        "wound add Wren left-thigh --level 2 --stun 1 --pain 6 --blood-loss 2 --days 14"),
    CAMPAIGN_COMMAND("wound set", run_wound_set, PLAYER_WRITES, wound_set_params,
                     "Give a wound its numbers, or a critical hit its location",
                     "wound set Wren 1 --pain 4 --days 10"),
    CAMPAIGN_COMMAND("wound treat", run_wound_treat, PLAYER_WRITES, wound_params,
                     "Treat one wound, or all: half the pain and no bleeding", "wound treat Wren"),
    CAMPAIGN_COMMAND("wound remove", run_wound_remove, GM_WRITES, wound_params,
                     "Strike a wound off the sheet", "wound remove Wren 1"),
    CAMPAIGN_COMMAND("wound list", run_wound_list, CAMPAIGN_PLAYERS, wound_list_params,
                     "List open wounds", "wound list @party"),
    CAMPAIGN_COMMAND("shoot", run_shoot, PLAYER_WRITES, ranged_params,
                     "Roll a missile attack and book its wounds",
                     "shoot Wren Raider --weapon bow --band 50 --range 40 --damage 8"),
    CAMPAIGN_COMMAND("odds", run_odds, CAMPAIGN_PLAYERS, ranged_params,
                     "Work out the exact chances of a missile attack",
                     "odds Wren Raider --weapon bow --band 50 --range 65 --damage 8 --aim 2"),
    CAMPAIGN_COMMAND("sprint", run_sprint, PLAYER_WRITES, sprint_params,
                     "Roll how far a sprint goes", "sprint Wren --terrain 7"),
    CAMPAIGN_COMMAND("skirmish start", run_skirmish_start, GM_WRITES, start_params,
                     "Begin a skirmish, in ADR order", "skirmish start Wren Raider"),
    CAMPAIGN_COMMAND("skirmish join", run_skirmish_join, GM_WRITES, join_params,
                     "Bring more characters into a skirmish", "skirmish join Osric"),
    CAMPAIGN_COMMAND("skirmish act", run_skirmish_act, GM_WRITES, act_params,
                     "Book what a character does in this phase",
                     "skirmish act Wren aim --target Raider"),
    CAMPAIGN_COMMAND("skirmish next", run_skirmish_next, GM_WRITES, skirmish_params,
                     "Go on to the next phase, or its deferred second", "skirmish next"),
    CAMPAIGN_COMMAND("skirmish show", run_skirmish_show, 0, skirmish_params,
                     "Show where a skirmish stands", "skirmish show"),
    CAMPAIGN_COMMAND("skirmish leave", run_skirmish_leave, GM_WRITES, who_params,
                     "Take a character out of a skirmish", "skirmish leave Raider"),
    CAMPAIGN_COMMAND("skirmish end", run_skirmish_end, GM_WRITES, skirmish_params, "End a skirmish",
                     "skirmish end"),
    CAMPAIGN_COMMAND("melee shoot", run_melee_shoot, PLAYER_WRITES, melee_shot_params,
                     "Roll a shot inside a bout, at a chosen zone, and book its wound",
                     "melee shoot Wren Raider head --weapon bow --damage 8 --defense 2"),
    CAMPAIGN_COMMAND("melee odds", run_melee_odds, CAMPAIGN_PLAYERS, melee_shot_params,
                     "Work out the exact chances of a shot inside a bout",
                     "melee odds Wren Raider chest --weapon bow --damage 8 --defense 2"),
    CAMPAIGN_COMMAND("exert", run_exert, PLAYER_WRITES, exert_params,
                     "Add the fatigue of an effort, which a load multiplies", "exert 2 Wren Osric"),
    CAMPAIGN_END,
};

static void refuse_hit_points(CampaignCall *call, CampaignId who, int64_t amount)
{
    (void)who;
    (void)amount;
    host->refuse(call, "Song of Swords has wounds, not hit points; use `campaign wound add`, "
                       "`wound treat` or `downtime start rest`");
}

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    character_changed(call, who, key, before, after);
    if (campaign_same(key, "wounds") && after > before)
        skirmish_wounded(call, who);
}

/* Refuses the house rules that their declared types alone cannot check. */
static void check_rules(CampaignCall *call)
{
    landing_check_rules(call);
    weapon_check_rules(call);
}

static void rule_changed(CampaignCall *call, const char *key)
{
    (void)key;
    check_rules(call);
    wounds_complete(call);
}

static void todo(CampaignCall *call, CampaignId record)
{
    if (record == CAMPAIGN_WORLD) {
        standoffs_todo(call);
        skirmishes_todo(call);
        return;
    }
    school_todo(call, record);
    wounds_todo(call, record);
    body_todo(call, record);
}

const CampaignPlugin *campaign_plugin(const CampaignHost *given)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD,
        .id = "song-of-swords",
        .data_version = 2,
        .features = CAMPAIGN_STATES_MENTIONS,
        .commands = commands,
        .begin = check_rules,
        .create = character_create,
        .derive = character_derive,
        .changed = changed,
        .validate = body_validate,
        .award = school_award,
        .damage = refuse_hit_points,
        .heal = refuse_hit_points,
        .level_up = school_level_up,
        .rest_end = fatigue_recover,
        .activity_start = healing_start,
        .due = healing_day,
        .activity_ends = healing_ends,
        .rule_changed = rule_changed,
        .todo = todo,
    };

    host = given;
    return &plugin;
}
