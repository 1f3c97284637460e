/* Getting knocked out, recovery checks, heroic recovery and death. */
#include "pf2.h"

/* The dying value at which a character dies. */
static int64_t fatal_value(CampaignCall *call, CampaignId who)
{
    return host->rule(call, "dying.kills_at") + feat_bonus(call, who, "dying") -
           host->get(call, who, "doomed");
}

void die_at_limit(CampaignCall *call, CampaignId who)
{
    int64_t dying = host->get(call, who, "dying");
    int64_t doomed = host->get(call, who, "doomed");

    if (dying < fatal_value(call, who) || !is_active(call, who))
        return;
    host->kill(call, who,
               host->joined(call, dying ? host->format(call, "dying %" PRId64, dying) : "", " and ",
                            doomed ? host->format(call, "doomed %" PRId64, doomed) : ""));
}

static void end_dying(CampaignCall *call, CampaignId who)
{
    host->add(call, who, "dying", -host->get(call, who, "dying"));
}

/* Dying ends, hit points stay at 0, and wounded stays as it was. */
static void recover_heroically(CampaignCall *call, CampaignId who)
{
    int64_t points = host->get(call, who, "hero_points");

    host->add(call, who, "hero_points", -points);
    end_dying(call, who);
    host->tell(call, "hero.recover", "%s spends %s on a heroic recovery, and is stable (%s)",
               host->name(call, who), host->counted(call, points, "Hero Point", "Hero Points"),
               condition_text(call, who));
}

/*
 * Raises dying, and tells `cause` with it. Death follows from the `changed` hook. Whether to spend
 * Hero Points is the player's choice, so they are spent only if the command has --hero.
 */
static void worsen(CampaignCall *call, CampaignId who, int64_t rise, const char *cause)
{
    int64_t dying = host->get(call, who, "dying");
    int64_t points = host->get(call, who, "hero_points");
    bool fatal = dying + rise >= fatal_value(call, who);

    if (fatal && points > 0 && host->arg(call, "hero")) {
        host->tell(call, "dying", "%s %s, and would die", host->name(call, who), cause);
        recover_heroically(call, who);
        return;
    }
    host->add(call, who, "dying", rise);
    host->tell(call, "dying", "%s %s, and is dying %" PRId64, host->name(call, who), cause,
               dying + rise);
    if (fatal && points > 0)
        host->say(call, "%s has %s: for a heroic recovery, `campaign undo`, then %s",
                  host->name(call, who), host->counted(call, points, "Hero Point", "Hero Points"),
                  dying > 0
                      ? host->format(call, "`campaign hero recover %s`", host->name_word(call, who))
                      : "give the damage again with --hero");
}

void settle_blow(CampaignCall *call, CampaignId who)
{
    const char *blow = host->get_text(call, who, "blow");
    int64_t rise = campaign_same(blow, "critical") ? 2 : 1;

    host->unset(call, who, "blow");
    if (!*blow || !is_active(call, who))
        return;
    if (campaign_same(blow, "massive"))
        host->kill(call, who, "massive damage");
    else if (campaign_same(blow, "nonlethal"))
        host->tell(call, "unconscious", "%s is unconscious, but not dying", host->name(call, who));
    else if (host->get(call, who, "dying") > 0)
        worsen(call, who, rise, "is hurt while down");
    else
        worsen(call, who, rise + host->get(call, who, "wounded"), "is knocked out");
}

void revive(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "dying") == 0 || !is_active(call, who))
        return;
    end_dying(call, who);
    host->add(call, who, "wounded", 1);
    host->tell(call, "revive", "%s comes round (%s)", host->name(call, who),
               condition_text(call, who));
}

void dying_status_changed(CampaignCall *call, CampaignId who)
{
    if (campaign_same(host->get_text(call, who, "status"), "dead"))
        host->add(call, who, "doomed", -host->get(call, who, "doomed"));
    else if (is_active(call, who))
        end_dying(call, who);
}

void need_not_dying(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "dying") > 0)
        host->limit(call, "%s is dying; heal them, or roll `campaign recovery %s`",
                    host->name(call, who), host->name_word(call, who));
}

static bool need_dying(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "dying") == 0)
        host->refuse(call, "%s is not dying, so there is nothing to recover from",
                     host->name(call, who));
    return !host->failed(call);
}

static void improve(CampaignCall *call, CampaignId who, int64_t fall, const char *cause)
{
    if (host->get(call, who, "dying") > fall) {
        host->add(call, who, "dying", -fall);
        host->tell(call, "dying", "%s %s, and is dying %" PRId64, host->name(call, who), cause,
                   host->get(call, who, "dying"));
        return;
    }
    end_dying(call, who);
    host->add(call, who, "wounded", 1);
    host->tell(call, "stable", "%s %s, and is stable (%s)", host->name(call, who), cause,
               condition_text(call, who));
}

void run_recovery(CampaignCall *call)
{
    static const int change[] = {
        [CRITICAL_FAILURE] = 2, [FAILURE] = 1, [SUCCESS] = -1, [CRITICAL_SUCCESS] = -2};
    CampaignId who = host->arg(call, "character");

    if (!need_dying(call, who))
        return;

    int64_t dc = host->rule(call, "dying.recovery_dc") + host->get(call, who, "dying") +
                 feat_bonus(call, who, "recovery_dc");
    int64_t face = host->roll(call, 1, 20, "the recovery check", NULL);
    Degree degree = degree_of(face, face, dc);
    const char *cause =
        host->format(call, "rolls a %s against DC %" PRId64, degree_name(degree), dc);

    if (change[degree] > 0)
        worsen(call, who, change[degree], cause);
    else
        improve(call, who, -change[degree], cause);
    host->put(call, "dc", dc);
    host->put(call, "degree", degree);
    host->put(call, "dying", host->get(call, who, "dying"));
}

void hero_recover(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    if (need_dying(call, who) && host->get(call, who, "hero_points") == 0)
        host->refuse(call, "%s has no Hero Points; roll `campaign recovery %s`",
                     host->name(call, who), host->name_word(call, who));
    recover_heroically(call, who);
}

/* A beaten foe waits for nobody's decision. */
void dying_todo(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "npc"))
        return;
    if (host->get(call, who, "dying") > 0)
        host->todo(call, who, host->format(call, "recovery %s", host->name_word(call, who)),
                   "%s is dying, and makes a recovery check each turn", host->name(call, who));
    else if (host->get(call, who, "hp") == 0 && host->get(call, who, "hp_max") > 0)
        host->todo(call, who, host->format(call, "heal %s 1", host->name_word(call, who)),
                   "%s is unconscious, and wakes with 1 hit point after 10 minutes or more",
                   host->name(call, who));
}
