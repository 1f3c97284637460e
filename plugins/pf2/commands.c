/* The rule set's commands, and the flags that it adds to the core's. */
#include "downtime/downtime.h"

#define PARAMS(...) ((const CampaignParam[]){__VA_ARGS__, CAMPAIGN_END})
#define ARGUMENT(name, type, help) CAMPAIGN_PARAM(name, type, CAMPAIGN_ARGUMENT, help)
#define ARGUMENTS(name, type, help)                                                                \
    CAMPAIGN_PARAM(name, type, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY, help)
#define OPTION(name, type, help) CAMPAIGN_PARAM(name, type, 0, help)
#define LEVELS(name, help) CAMPAIGN_PARAM(name, CAMPAIGN_NUMBER, CAMPAIGN_MANY, help)

#define WHO ARGUMENT("character", CAMPAIGN_CHARACTER, "who")
#define FINDER ARGUMENT("character", CAMPAIGN_HOLDER, "the character or group that takes it")
#define PARTY                                                                                      \
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER, CAMPAIGN_POSITIONAL | CAMPAIGN_MANY,          \
                   "who; the whole party by default")
#define PARTY_LEVEL OPTION("party_level", CAMPAIGN_NUMBER, "the party's level, if not their own")
#define BONUS OPTION("bonus", CAMPAIGN_NUMBER, "a bonus or penalty that is not on the sheet")
#define ASSURANCE OPTION("assurance", CAMPAIGN_FLAG, "take 10 + proficiency instead of rolling")
#define HERO OPTION("hero", CAMPAIGN_FLAG, "spend all Hero Points if this would kill")
#define PROJECT                                                                                    \
    CAMPAIGN_PARAM("item", CAMPAIGN_NAME, CAMPAIGN_POSITIONAL, "which, if there are several")

enum { GRANTABLE = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS };

const CampaignCommand pf2_commands[] = {
    CAMPAIGN_COMMAND(
        "damage", NULL, 0,
        PARAMS(
            OPTION("critical", CAMPAIGN_FLAG, "from a critical hit, or their own critical failure"),
            OPTION("nonlethal", CAMPAIGN_FLAG, "it knocks out without causing dying"), HERO),
        NULL, NULL),
    CAMPAIGN_COMMAND(
        "rest", NULL, 0,
        PARAMS(OPTION("unsheltered", CAMPAIGN_FLAG, "a night without shelter, which heals half"),
               OPTION("armoured", CAMPAIGN_FLAG, "a night in armour, which leaves them fatigued")),
        NULL, NULL),
    CAMPAIGN_COMMAND("encounter", run_encounter, CAMPAIGN_WRITES,
                     PARAMS(PARTY, LEVELS("creature", "a creature's level"),
                            LEVELS("hazard", "a simple hazard's level"),
                            LEVELS("complex", "a complex hazard's level"), PARTY_LEVEL,
                            OPTION("award", CAMPAIGN_FLAG, "pay the XP")),
                     "Weigh an encounter's threat, and award its XP",
                     "encounter --creature 4 --creature 1 --hazard 3 --award"),
    CAMPAIGN_COMMAND("accomplishment", run_accomplishment, CAMPAIGN_WRITES,
                     PARAMS(ARGUMENT("accomplishment", CAMPAIGN_KEY, "minor, moderate or major"),
                            PARTY, PARTY_LEVEL),
                     "Award the XP for an accomplishment",
                     "accomplishment moderate @party -m \"Freed the miners\""),
    CAMPAIGN_COMMAND("choose feat", choose_feat, GRANTABLE,
                     PARAMS(WHO,
                            ARGUMENT("kind", CAMPAIGN_KEY, "ancestry, class, general or skill"),
                            ARGUMENT("feat", CAMPAIGN_NAME, "its name")),
                     "Take a feat that a level grants", "choose feat Hale general Toughness"),
    CAMPAIGN_COMMAND("choose skill", choose_skill, GRANTABLE,
                     PARAMS(WHO, ARGUMENT("skill", CAMPAIGN_KEY, "a skill or a Lore")),
                     "Take a level's skill increase", "choose skill Hale crafting"),
    CAMPAIGN_COMMAND(
        "choose boosts", choose_boosts, GRANTABLE,
        PARAMS(WHO, ARGUMENTS("attributes", CAMPAIGN_KEY, "four different attributes")),
        "Take a level's attribute boosts", "choose boosts Hale str dex con wis"),
    CAMPAIGN_COMMAND("choose skip", choose_skip, GRANTABLE,
                     PARAMS(ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who")),
                     "Take waiting choices off the list, unmade", "choose skip Hale"),
    CAMPAIGN_COMMAND(
        "check", run_check, CAMPAIGN_PLAYERS,
        PARAMS(WHO, ARGUMENT("skill", CAMPAIGN_KEY, "a skill, a Lore, perception or a save"),
               OPTION("dc", CAMPAIGN_NUMBER, "the DC"),
               OPTION("level", CAMPAIGN_NUMBER, "use the DC for this level"),
               OPTION("spell_rank", CAMPAIGN_NUMBER, "use the DC for this rank of spell"),
               OPTION("simple", CAMPAIGN_KEY, "use the simple DC, from untrained to legendary"),
               OPTION("adjust", CAMPAIGN_KEY, "change the DC: easy, very_hard, rare and so on"),
               BONUS, ASSURANCE),
        "Roll a check, and give its degree of success", "check Hale athletics --dc 18"),
    CAMPAIGN_COMMAND("hero grant", hero_grant, CAMPAIGN_WRITES,
                     PARAMS(ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who")),
                     "Give a Hero Point", "hero grant Hale"),
    CAMPAIGN_COMMAND("hero spend", hero_spend, GRANTABLE, PARAMS(WHO),
                     "Spend a Hero Point on a reroll", "hero spend Hale"),
    CAMPAIGN_COMMAND("hero recover", hero_recover, GRANTABLE, PARAMS(WHO),
                     "Spend all Hero Points to stop dying", "hero recover Hale"),
    CAMPAIGN_COMMAND("recovery", run_recovery, GRANTABLE, PARAMS(WHO, HERO),
                     "Roll a dying character's recovery check", "recovery Hale"),
    CAMPAIGN_COMMAND(
        "treat", run_treat, GRANTABLE,
        PARAMS(ARGUMENT("character", CAMPAIGN_CHARACTER, "the healer"),
               CAMPAIGN_PARAM("patients", CAMPAIGN_CHARACTER,
                              CAMPAIGN_ARGUMENT | CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                              "one, or several for a Ward Medic"),
               OPTION("dc", CAMPAIGN_NUMBER, "15, or 20, 30 or 40 to heal more"),
               OPTION("hour", CAMPAIGN_FLAG, "go on for an hour after a success, to heal double"),
               BONUS, ASSURANCE),
        "Treat Wounds", "treat Ila Hale"),
    CAMPAIGN_COMMAND("focus spend", focus_spend, GRANTABLE, PARAMS(WHO), "Spend a Focus Point",
                     "focus spend Ila"),
    CAMPAIGN_COMMAND("craft finish", craft_finish, GRANTABLE, PARAMS(WHO, PROJECT),
                     "Pay what is still owed on a crafted item, and have it", "craft finish Hale"),
    CAMPAIGN_COMMAND("craft abandon", craft_abandon, GRANTABLE, PARAMS(WHO, PROJECT),
                     "Give up an unfinished item", "craft abandon Hale"),
    CAMPAIGN_COMMAND(
        "loot coins", loot_coins, CAMPAIGN_WRITES,
        PARAMS(FINDER, ARGUMENTS("amount", CAMPAIGN_NAME, "as in 40gp 25sp"), PARTY_LEVEL),
        "Give coins that count as the level's treasure", "loot coins Hale 40gp 25sp"),
    CAMPAIGN_COMMAND(
        "loot item", loot_item, CAMPAIGN_WRITES,
        PARAMS(FINDER, ARGUMENT("item", CAMPAIGN_NAME, "its name"),
               ARGUMENT("price", CAMPAIGN_NAME, "the Price of one, as in 35gp"),
               OPTION("level", CAMPAIGN_NUMBER, "its level; with none it is currency, as a gem is"),
               OPTION("consumable", CAMPAIGN_FLAG, "it is a consumable"),
               OPTION("count", CAMPAIGN_NUMBER, "how many; 1 by default"),
               OPTION("bulk", CAMPAIGN_NAME, "its Bulk: a number, or L"), PARTY_LEVEL),
        "Give an item that counts as the level's treasure",
        "loot item Hale \"+1 longsword\" 35gp --level 2 --bulk 1"),
    CAMPAIGN_COMMAND("treasure", run_treasure, 0, PARAMS(PARTY_LEVEL),
                     "Compare the party's finds at this level with the table", "treasure"),
    CAMPAIGN_END,
};
