/*
 * What the host sees of FORGED: its commands and its hooks. A hook that concerns several chapters
 * calls each from here, so that the chapters need not know of one another.
 */
#include "combat/combat.h"

const CampaignHost *host;

static void create(CampaignCall *call, CampaignId hero)
{
    host->set(call, hero, "first_day", host->now(call));
    give_free_bubble(call, hero);
    if (host->rule_is(call, "milestones.at_creation", "used_up"))
        use_up_milestones(call, hero);
    settle_milestones(call, hero);
    welcome_to_phase(call, hero);
    settle_advancement(call, hero);
    settle_bleeding(call, hero);
}

/* Most events change only XP or Health, and then the other parts stand. */
static void derive(CampaignCall *call, CampaignId hero)
{
    enum { EXPERIENCE = 1, STATS, COMBAT, BLEEDING };

    if (host->part_is_stale(call, hero, EXPERIENCE))
        derive_experience(call, hero);
    if (host->part_is_stale(call, hero, STATS))
        derive_stats(call, hero);
    if (host->part_is_stale(call, hero, COMBAT))
        derive_combat(call, hero);
    if (host->part_is_stale(call, hero, BLEEDING))
        derive_bleeding(call, hero);
}

/*
 * A family may have any number of members, and one command may change them all. So a change to one
 * looks at that member alone: going over the sheet each time would take quadratic time.
 */
static void member_changed(CampaignCall *call, CampaignId hero, const char *key, int64_t after)
{
    const char *invested = member_of(key, "invested");

    settle_investment(call, hero, invested ? invested : key);
    if (member_of(key, "heroic") || member_of(key, "mastery"))
        bubbles_changed(call, hero, after);
}

static void changed(CampaignCall *call, CampaignId hero, const char *key, int64_t before,
                    int64_t after)
{
    const char *wound = member_of(key, "wounds");

    if (wound || campaign_same(key, "bleeding") || campaign_same(key, "status"))
        settle_bleeding(call, hero);
    if (!is_active(call, hero))
        return;
    if (strchr(key, '.') && !wound && !member_of(key, "milestone")) {
        member_changed(call, hero, key, after);
        return;
    }
    if (wound && after < before)
        wound_healed(call, hero, wound);
    if (campaign_same(key, "health") || campaign_same(key, "health_max"))
        settle_recovery(call, hero);
    settle_investments(call, hero);
    /* XP is the commonest change by far, and cannot reach a milestone. */
    if (!campaign_same(key, "xp") && !campaign_same(key, "xp_total"))
        settle_milestones(call, hero);
    settle_xp_owed(call, hero);
    settle_advancement(call, hero);
}

static void rule_changed(CampaignCall *call, const char *key)
{
    bool every_rule = !*key;

    if (every_rule || campaign_same(key, "phase.month") || campaign_same(key, "phase.day") ||
        campaign_same(key, "advancement"))
        schedule_phase(call);
    CAMPAIGN_EACH_ID (hero, host->characters(call, CAMPAIGN_WORLD)) {
        if (every_rule || campaign_same(key, "wounds_heal"))
            settle_recovery(call, *hero);
        if (every_rule || campaign_same(key, "train.period") ||
            campaign_same(key, "rest.week.duration"))
            follow_periods(call, *hero);
        settle_investments(call, *hero);
        settle_milestones(call, *hero);
        settle_advancement(call, *hero);
        settle_bleeding(call, *hero);
    }
}

static void rest_begin(CampaignCall *call, CampaignId hero, const char *rest)
{
    (void)rest;
    limit_rest_while_bleeding(call, hero);
}

static void activity_start(CampaignCall *call, CampaignId activity)
{
    limit_rest_while_bleeding(call, host->get(call, activity, "owner"));
    start_activity(call, activity);
}

static void due(CampaignCall *call, CampaignId record)
{
    const char *kind = host->get_text(call, record, "kind");

    if (record == CAMPAIGN_WORLD)
        phase_due(call);
    else if (campaign_same(kind, "blood_loss"))
        blood_loss_due(call, record);
    else if (campaign_same(kind, "declaration"))
        declaration_due(call, record);
    else if (campaign_same(kind, "activity"))
        activity_due(call, record);
}

static void todo(CampaignCall *call, CampaignId record)
{
    if (record == CAMPAIGN_WORLD)
        return;
    list_dying(call, record);
    list_advancement(call, record);
    list_bleeding(call, record);
}

#define HERO CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "the hero")
#define FIGHTER CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who fights")
#define HEROES(flags)                                                                              \
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | (flags), "the heroes")
#define FOE(flags, help)                                                                           \
    CAMPAIGN_PARAM("foe", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE | (flags), help)
#define WEAPON CAMPAIGN_PARAM("weapon", CAMPAIGN_KEY, 0, "a weapon other than the sheet's")
#define MANEUVER(flags)                                                                            \
    CAMPAIGN_PARAM("maneuver", CAMPAIGN_KEY, CAMPAIGN_MANY | (flags),                              \
                   "such as charge, guard or parry")
#define FORGO                                                                                      \
    CAMPAIGN_PARAM("forgo", CAMPAIGN_KEY, 0, "what is not rolled: offense, defense or both")
#define FOE_MANEUVER                                                                               \
    CAMPAIGN_PARAM("foe_maneuver", CAMPAIGN_KEY, CAMPAIGN_MANY, "the foe's maneuver")
#define FOE_FORGO CAMPAIGN_PARAM("foe_forgo", CAMPAIGN_KEY, 0, "what the foe does not roll")
#define RANGE CAMPAIGN_PARAM("range", CAMPAIGN_NUMBER, 0, "how many feet the missile flies")

static const CampaignParam hero_params[] = {HERO, CAMPAIGN_END};

static const CampaignParam spend_params[] = {
    HERO,
    CAMPAIGN_PARAM("key", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT,
                   "skill.NAME, heroic.NAME, mastery.NAME, style.NAME, a stat or a sense"),
    CAMPAIGN_PARAM("points", CAMPAIGN_NUMBER, CAMPAIGN_POSITIONAL, "Hero Points to put in"),
    CAMPAIGN_PARAM("free", CAMPAIGN_FLAG, 0, "use a new hero's free bubble instead of points"),
    CAMPAIGN_END,
};

static const CampaignParam grant_params[] = {
    HERO,
    CAMPAIGN_PARAM("key", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT,
                   "what `hero spend` takes, or health_max or movement"),
    CAMPAIGN_PARAM("points", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT, "the points earned"),
    CAMPAIGN_END,
};

static const CampaignParam roll_params[] = {HEROES(CAMPAIGN_ARGUMENT), CAMPAIGN_END};

static const CampaignParam close_params[] = {HEROES(CAMPAIGN_POSITIONAL), CAMPAIGN_END};

static const CampaignParam deed_params[] = {
    CAMPAIGN_PARAM("deed", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT,
                   "risky, risky-surpassing, deadly, deadly-surpassing, critical, trait or scope"),
    HEROES(CAMPAIGN_ARGUMENT),
    CAMPAIGN_PARAM("amount", CAMPAIGN_NUMBER, 0, "XP within the deed's range; else its low end"),
    CAMPAIGN_PARAM("style", CAMPAIGN_FLAG, 0, "it was done with style, cunning or skill"),
    CAMPAIGN_PARAM("fame", CAMPAIGN_FLAG, 0, "it earned fame or notoriety"),
    CAMPAIGN_PARAM("leadership", CAMPAIGN_NUMBER, 0, "XP for leading it"),
    CAMPAIGN_PARAM("trait", CAMPAIGN_KEY, 0, "the personal trait that was affirmed"),
    CAMPAIGN_END,
};

static const CampaignParam stance_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE,
                   "who fights"),
    WEAPON,
    MANEUVER(0),
    CAMPAIGN_PARAM("against", CAMPAIGN_KEY, 0,
                   "foot, rider, missile, flank (a missile from it), or a footman's weapon"),
    RANGE,
    CAMPAIGN_END,
};

static const CampaignParam fight_params[] = {
    FIGHTER,
    FOE(CAMPAIGN_MANY, "the other side; of several, the first is struck at"),
    WEAPON,
    MANEUVER(0),
    FORGO,
    CAMPAIGN_PARAM("foe_weapon", CAMPAIGN_KEY, 0, "the foe's weapon, if not the sheet's"),
    FOE_MANEUVER,
    FOE_FORGO,
    CAMPAIGN_PARAM("obstacle", CAMPAIGN_KEY, 0, "what a rider must get past, such as difficult"),
    CAMPAIGN_END,
};

static const CampaignParam missile_params[] = {
    FIGHTER,
    FOE(0, "the target"),
    WEAPON,
    MANEUVER(0),
    RANGE,
    CAMPAIGN_PARAM("flank", CAMPAIGN_FLAG, 0, "it comes from a rider's flank"),
    CAMPAIGN_PARAM("foe_weapon", CAMPAIGN_KEY, 0, "the weapon whose skill the foe defends with"),
    FOE_MANEUVER,
    FOE_FORGO,
    CAMPAIGN_PARAM("shield_down", CAMPAIGN_FLAG, 0, "the foe has not yet raised the shield"),
    CAMPAIGN_END,
};

static const CampaignParam hit_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who is hit"),
    CAMPAIGN_PARAM("damage", CAMPAIGN_NUMBER, CAMPAIGN_ARGUMENT, "the damage rolled, before AR"),
    CAMPAIGN_PARAM("knockdown_only", CAMPAIGN_FLAG, 0, "it can knock down, but takes no Health"),
    CAMPAIGN_PARAM("impaling", CAMPAIGN_FLAG, 0, "it comes from a weapon that can impale"),
    CAMPAIGN_END,
};

static const CampaignParam check_params[] = {
    HERO,
    CAMPAIGN_PARAM("key", CAMPAIGN_KEY, CAMPAIGN_ARGUMENT, "a stat, a sense or a skill"),
    CAMPAIGN_PARAM("adjust", CAMPAIGN_NUMBER, 0, "added to the number; below 0 for a hard task"),
    CAMPAIGN_END,
};

static const CampaignParam declare_params[] = {FIGHTER, MANEUVER(CAMPAIGN_POSITIONAL), WEAPON,
                                               FORGO, CAMPAIGN_END};

static const CampaignParam read_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "the Master"),
    FOE(CAMPAIGN_MANY, "whose maneuver is read"),
    WEAPON,
    CAMPAIGN_END,
};

static const CampaignParam bleed_params[] = {
    HEROES(CAMPAIGN_ARGUMENT),
    CAMPAIGN_PARAM("rounds", CAMPAIGN_NUMBER, 0, "how many rounds pass; else 1"),
    CAMPAIGN_END,
};

static const CampaignParam stanch_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who is bleeding"),
    CAMPAIGN_PARAM("wounds", CAMPAIGN_NUMBER, 0, "how many are stanched; else all"),
    CAMPAIGN_END,
};

enum { PLAYERS_WRITE = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("hero spend", run_hero_spend, PLAYERS_WRITE, spend_params,
                     "Put Hero Points toward a skill, bubble, stat or sense",
                     "hero spend Cormac heroic.brawn 5"),
    CAMPAIGN_COMMAND("hero grant", run_hero_grant, CAMPAIGN_WRITES, grant_params,
                     "Invest points earned by a critical success", "hero grant Cormac skill.axe 1"),
    CAMPAIGN_COMMAND("hero roll", run_hero_roll, PLAYERS_WRITE, roll_params,
                     "Roll the Hero Points that wait for the table",
                     "hero roll Cormac --dice 6,5,4,3"),
    CAMPAIGN_COMMAND("phase open", run_phase_open, CAMPAIGN_WRITES, NULL,
                     "Open the Advancement Phase early", "phase open"),
    CAMPAIGN_COMMAND("phase close", run_phase_close, CAMPAIGN_WRITES, close_params,
                     "Close the Advancement Phase, for all or for those named", "phase close"),
    CAMPAIGN_COMMAND("xp deed", run_xp_deed, CAMPAIGN_WRITES, deed_params,
                     "Award XP by the table of deeds", "xp deed deadly Cormac --style"),
    CAMPAIGN_COMMAND("stance", run_stance, CAMPAIGN_PLAYERS, stance_params,
                     "Work out offense and defense", "stance Cormac --maneuver charge"),
    CAMPAIGN_COMMAND("fight", run_fight, CAMPAIGN_WRITES, fight_params,
                     "Resolve one round of melee, against one foe or several",
                     "fight Cormac Thaern --maneuver charge --foe-maneuver guard"),
    CAMPAIGN_COMMAND("throw", run_throw, CAMPAIGN_WRITES, missile_params, "Resolve a thrown weapon",
                     "throw Thaern Cormac --weapon javelin --range 10"),
    CAMPAIGN_COMMAND("hit", run_hit, PLAYERS_WRITE, hit_params,
                     "Book a blow: AR, knockdown, Health and wounds", "hit Cormac 12"),
    CAMPAIGN_COMMAND("stand", run_stand, PLAYERS_WRITE, hero_params, "Get up after a knockdown",
                     "stand Cormac"),
    CAMPAIGN_COMMAND("check", run_check, PLAYERS_WRITE, check_params,
                     "Roll against a stat, a sense or a skill",
                     "check Cormac strength --adjust -2"),
    CAMPAIGN_COMMAND("shoot", run_shoot, CAMPAIGN_WRITES, missile_params,
                     "Resolve a shot from a bow", "shoot Thaern Cormac --weapon bow --range 90"),
    CAMPAIGN_COMMAND("maneuver declare", run_maneuver_declare, PLAYERS_WRITE, declare_params,
                     "Choose a maneuver for the coming round, unseen",
                     "maneuver declare Thaern guard"),
    CAMPAIGN_COMMAND("maneuver read", run_maneuver_read, PLAYERS_WRITE, read_params,
                     "Have a Master read what foes have declared", "maneuver read Cormac Thaern"),
    CAMPAIGN_COMMAND("bleed", run_bleed, CAMPAIGN_WRITES, bleed_params,
                     "Book rounds of bleeding for those outside the fight",
                     "bleed Thaern --rounds 3"),
    CAMPAIGN_COMMAND("stanch", run_stanch, PLAYERS_WRITE, stanch_params,
                     "Stop wounds from bleeding", "stanch Thaern"),
    CAMPAIGN_END,
};

const CampaignPlugin *campaign_plugin(const CampaignHost *given_host)
{
    static const CampaignPlugin plugin = {
        CAMPAIGN_PLUGIN_HEAD,
        .id = "forged",
        .data_version = 2,
        .features = CAMPAIGN_STATES_MENTIONS,
        .commands = commands,
        .begin = schedule_phase,
        .create = create,
        .derive = derive,
        .changed = changed,
        .validate = validate_hero,
        .award = award_xp,
        .level_up = refuse_level_up,
        .rest_begin = rest_begin,
        .rest_end = end_week_of_rest,
        .activity_start = activity_start,
        .due = due,
        .arc_resolved = note_length_of_story,
        .session_end = close_phase_after_session,
        .rule_changed = rule_changed,
        .todo = todo,
    };

    host = given_host;
    return &plugin;
}
