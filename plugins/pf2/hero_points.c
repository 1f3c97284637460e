/* Hero Points, which come and go with the game session. Heroic recovery is in dying.c. */
#include "pf2.h"

static const char *points_text(CampaignCall *call, int64_t points)
{
    return host->counted(call, points, "Hero Point", "Hero Points");
}

static int64_t starting_points(CampaignCall *call)
{
    return campaign_min(host->rule(call, "hero_points.at_start"),
                        host->rule(call, "hero_points.most"));
}

/* A hero who is added during a game session of the whole party is at it, without joining. */
void hero_points_create(CampaignCall *call, CampaignId who)
{
    const CampaignId *sessions = host->records(call, "session", 0);
    bool playing = *sessions && host->get(call, sessions[count_of(sessions) - 1], "everyone") &&
                   !host->get(call, who, "npc");

    if (!host->has(call, who, "hero_points"))
        host->set(call, who, "hero_points", playing ? starting_points(call) : 0);
}

void hero_points_join(CampaignCall *call, CampaignId session, CampaignId who)
{
    int64_t points = starting_points(call);
    int64_t lacking = points - host->get(call, who, "hero_points");

    (void)session;
    if (lacking <= 0 || host->get(call, who, "npc"))
        return;
    host->add(call, who, "hero_points", lacking);
    host->tell(call, "hero.start", "%s starts with %s", host->name(call, who),
               points_text(call, points));
}

void hero_points_start(CampaignCall *call, CampaignId session)
{
    CAMPAIGN_EACH_ID (who, host->characters(call, session))
        hero_points_join(call, session, *who);
}

void hero_points_end(CampaignCall *call, CampaignId session)
{
    if (host->rule(call, "hero_points.carry_over"))
        return;
    CAMPAIGN_EACH_ID (who, host->characters(call, session)) {
        int64_t points = host->get(call, *who, "hero_points");

        if (points == 0)
            continue;
        host->add(call, *who, "hero_points", -points);
        host->tell(call, "hero.end", "%s loses %s unspent", host->name(call, *who),
                   points_text(call, points));
    }
}

/* Among several, one who can hold no more is passed over. */
void hero_grant(CampaignCall *call)
{
    const CampaignId *characters = host->arg_ids(call, "characters");
    int64_t most = host->rule(call, "hero_points.most");

    CAMPAIGN_EACH_ID (who, characters) {
        if (host->get(call, *who, "hero_points") < most) {
            host->add(call, *who, "hero_points", 1);
            host->tell(call, "hero.grant", "%s gains a Hero Point (now %" PRId64 ")",
                       host->name(call, *who), host->get(call, *who, "hero_points"));
        } else if (characters[1]) {
            /* With name(), the next character's event would mention this one. */
            host->say(call, "%s has %s already", host->get_text(call, *who, "name"),
                      points_text(call, most));
        } else {
            host->refuse(call, "%s has %s, which is the most; give it to someone else",
                         host->name(call, *who), points_text(call, most));
        }
    }
}

void hero_spend(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    if (host->get(call, who, "hero_points") == 0)
        host->refuse(call, "%s has no Hero Points; the game master gives one with `hero grant`",
                     host->name(call, who));
    host->add(call, who, "hero_points", -1);
    host->tell(call, "hero.spend", "%s spends a Hero Point to reroll (now %" PRId64 ")",
               host->name(call, who), host->get(call, who, "hero_points"));
}
