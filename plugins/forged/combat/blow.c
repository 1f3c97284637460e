/*
 * A blow that lands: dodging, knockdown, armor, Health and wounds, in the game's order. `hit` books
 * one whose damage the table rolled, and a round books its own in the same way.
 */
#include "combat.h"

static bool at_knockout_level(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "health") <= host->get(call, who, "knockout_level");
}

bool is_knocked_out(CampaignCall *call, CampaignId who)
{
    return host->rule(call, "knockout_ends_fighting") && at_knockout_level(call, who);
}

static void fall_from_mount(CampaignCall *call, CampaignId who)
{
    const char *purpose = host->format(call, "%s's fall", host->name(call, who));

    lose_health(call, who,
                host->evaluate(call, host->rule_text(call, "rider.fall_damage"), who, purpose),
                "in the fall");
}

static void go_down(CampaignCall *call, CampaignId who, const char *why)
{
    bool mounted = is_mounted(call, who);

    host->set(call, who, "knocked_down", true);
    host->tell(call, "knockdown", "%s is %s: %s", host->name(call, who),
               mounted ? "thrown from the saddle" : "knocked down", why);
}

void knock_down(CampaignCall *call, CampaignId who, const char *why)
{
    bool mounted = is_mounted(call, who);

    go_down(call, who, why);
    if (mounted)
        fall_from_mount(call, who);
}

/* A blow of Size or more calls for a check, less the excess. True if it knocks down. */
static bool check_knockdown(CampaignCall *call, CampaignId who, int64_t force)
{
    int64_t braced = host->get(call, who, "armor") * host->rule(call, "knockdown.armor_percent");
    int64_t excess = force - braced / 100 - host->get(call, who, "size");
    bool mounted = is_mounted(call, who);
    Check check;

    if (excess < 0)
        return false;
    check = roll_check(call, who, mounted ? "skill.riding" : "dexterity", -excess, "knockdown");
    if (check.passed)
        host->tell(call, "knockdown.resist", "%s %s: %s", host->name(call, who),
                   mounted ? "stays in the saddle" : "is not knocked down", check.working);
    else
        go_down(call, who, check.working);
    return !check.passed;
}

static void check_wound(CampaignCall *call, CampaignId who, const char *kind, const char *title,
                        int64_t penalty)
{
    Check check = roll_check(call, who, "prowess", -penalty, "Prowess");

    if (!check.passed) {
        host->add(call, who, host->key(call, "wounds.%s", kind), 1);
        host->put_text(call, "", kind);
    }
    host->tell(call, check.passed ? "wound.resist" : "wound", "%s %s %s: %s", host->name(call, who),
               check.passed ? "escapes" : "suffers", title, check.working);
}

static void check_wounds(CampaignCall *call, CampaignId who, int64_t lost)
{
    int64_t health = host->get(call, who, "health");
    int64_t prowess = host->get(call, who, "prowess");
    int64_t major = campaign_max(0, host->get(call, who, "health_max") - health - prowess);
    int64_t critical = campaign_max(0, lost - prowess);
    int64_t mortal = host->rule_is(call, "mortal_penalty", "major") ? major : 0;

    if (host->rule_is(call, "mortal_penalty", "critical"))
        mortal = critical;
    if (major > 0)
        check_wound(call, who, "major", "a Major Wound", major);
    if (critical > 0)
        check_wound(call, who, "critical", "a Critical Wound", critical);
    if (at_knockout_level(call, who))
        check_wound(call, who, "mortal", "a Mortal Wound", mortal);
}

/* ", less 4 dodged" */
static const char *less(CampaignCall *call, int64_t ar, const char *how)
{
    return ar > 0 ? host->format(call, ", less %" PRId64 " %s", ar, how) : "";
}

/* True if a blow that took so much Health leaves its weapon in the body. */
static bool check_impaling(CampaignCall *call, CampaignId who, int64_t lost)
{
    if (lost <= host->evaluate(call, host->rule_text(call, "impale.over"), who, "impaling"))
        return false;
    host->tell(call, "impale",
               "%s is impaled: the weapon stays in the wound until it is pulled out",
               host->name(call, who));
    lose_health(call, who,
                host->evaluate(call, host->rule_text(call, "impale.damage"), who, "impaling"),
                "by it");
    return true;
}

/* What the table must know after a blow, and would otherwise have to look up. */
static void say_consequences(CampaignCall *call, CampaignId who, bool was_out, bool newly_wounded)
{
    int64_t bleeding = host->get(call, who, "bleeding");

    if (!was_out && is_knocked_out(call, who))
        host->say(call, "%s is at or below the knockout level, and out of the fight",
                  host->name(call, who));
    if (newly_wounded && bleeding > 0)
        host->say(call, "%s bleeds %" PRId64 " Health a round until `campaign stanch %s`",
                  host->name(call, who), bleeding, host->name_word(call, who));
    else if (newly_wounded && host->rule(call, "combat.bleeding") == 0)
        host->say(call, "Wounds bleed, at a rate that the game does not give: see `campaign rules "
                        "show combat.bleeding`");
}

bool take_blow(CampaignCall *call, CampaignId who, Blow blow)
{
    int64_t dodged = campaign_min(blow.damage, host->get(call, who, "dodge_ar") + blow.deflected);
    int64_t force = blow.damage - dodged;
    int64_t stopped = blow.knockdown_only ? 0 : campaign_min(force, host->get(call, who, "armor"));
    int64_t lost = blow.knockdown_only ? 0 : force - stopped;
    int64_t wounds = count_wounds(call, who);
    bool was_out = is_knocked_out(call, who);
    bool mounted = is_mounted(call, who);
    bool knocked_down;

    host->add(call, who, "health", -lost);
    host->tell(call, "hit", "%s is hit for %s%s%s: %s (Health %s)", host->name(call, who),
               host->number_text(call, blow.damage), less(call, dodged, "dodged"),
               less(call, stopped, "for armor"),
               blow.knockdown_only ? "knockdown only"
                                   : host->format(call, "takes %s", host->number_text(call, lost)),
               health_text(call, who));
    knocked_down = check_knockdown(call, who, force);
    host->open_list(call, "wounds");
    if (lost > 0)
        check_wounds(call, who, lost);
    host->close(call);
    if (knocked_down && mounted)
        fall_from_mount(call, who);
    host->put_flag(call, "impaled", blow.can_impale && lost > 0 && check_impaling(call, who, lost));
    host->put(call, "damage", blow.damage);
    host->put(call, "taken", lost);
    host->put(call, "health", host->get(call, who, "health"));
    host->put_flag(call, "knocked_down", knocked_down);
    say_consequences(call, who, was_out, count_wounds(call, who) > wounds);
    return knocked_down;
}

void list_dying(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "health") <= 0)
        host->todo(call, who, host->format(call, "character kill %s", host->name_word(call, who)),
                   "%s has no Health left (%s): death is the game master's call",
                   host->name(call, who), health_text(call, who));
}

void run_hit(CampaignCall *call)
{
    Blow blow = {.damage = host->arg(call, "damage"),
                 .knockdown_only = host->arg(call, "knockdown_only"),
                 .can_impale = host->arg(call, "impaling")};

    if (blow.damage < 0) {
        host->refuse(call, "damage cannot be below 0; `campaign heal` restores Health");
        return;
    }
    take_blow(call, host->arg(call, "character"), blow);
}

void stand_up(CampaignCall *call, CampaignId who)
{
    host->set(call, who, "knocked_down", false);
    if (is_knocked_out(call, who))
        host->tell(call, "stand",
                   "%s is no longer knocked down, but is still out of the fight (Health %s)",
                   host->name(call, who), health_text(call, who));
    else
        host->tell(call, "stand", "%s gets up%s", host->name(call, who),
                   is_mounted(call, who) ? " and remounts" : "");
}

void run_stand(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    if (!host->get(call, who, "knocked_down"))
        host->refuse(call, "%s is not knocked down", host->name(call, who));
    stand_up(call, who);
    if (is_mounted(call, who) && !is_knocked_out(call, who))
        host->say(call, "To fight on without the mount: `campaign set %s mount_movement=0`",
                  host->name_word(call, who));
}
