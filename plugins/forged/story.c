/*
 * The usual lengths of FORGED's stories. They are advice, so one that ends at another length gets
 * a note and no refusal. The core pays the XP, by the rules arc.KIND.xp and arc.KIND.pays.
 */
#include "forged.h"

static bool is_arc_of_kind(CampaignCall *call, CampaignId arc, const char *kind)
{
    return campaign_same(host->get_text(call, arc, "arc_kind"), kind);
}

static void note_length_of_line(CampaignCall *call, CampaignId line)
{
    int64_t fewest = host->rule(call, "line.fewest_adventures");
    int64_t most = host->rule(call, "line.most_adventures");
    int64_t adventures = 0;

    CAMPAIGN_EACH_ID (part, host->records(call, "arc", 0))
        adventures +=
            host->get(call, *part, "parent") == line && is_arc_of_kind(call, *part, "adventure");
    if (adventures < fewest || adventures > most)
        host->say(call,
                  "A Campaign Line usually has %" PRId64 " to %" PRId64
                  " adventures; this one had %" PRId64,
                  fewest, most, adventures);
}

/* A point in the campaign. The clock may stand still for many game sessions, so the time is not
 * enough; records are numbered in the order in which they were made. */
typedef struct {
    CampaignId record;
    CampaignTime time;
    int64_t session; /* the number of the game session that it lies in, where known; else 0 */
} Beginning;

/* Adventures are often added long before they are played, so a first beat is the better sign. */
static Beginning beginning_of(CampaignCall *call, CampaignId arc)
{
    CAMPAIGN_EACH_ID (note, host->records(call, "note", 0)) {
        const char *kind = host->get_text(call, *note, "note_kind");

        if (host->get(call, *note, "about") == arc && !campaign_same(kind, "note") &&
            !campaign_same(kind, "lore"))
            return (Beginning){*note, host->get(call, *note, "time"),
                               host->get(call, *note, "session")};
    }
    return (Beginning){arc, host->get(call, arc, "started"), 0};
}

static bool was_played_since(CampaignCall *call, CampaignId session, Beginning beginning)
{
    CampaignTime ended = host->get(call, session, "ended");

    if (!host->has(call, session, "ended") ||
        host->get(call, session, "number") == beginning.session)
        return true;
    /* A newer record is not enough either, since an imported game session lies in the past. */
    return ended > beginning.time || (ended == beginning.time && session > beginning.record);
}

static bool attended_by_any(CampaignCall *call, CampaignId session, const CampaignId *heroes)
{
    CAMPAIGN_EACH_ID (present, host->characters(call, session)) {
        CAMPAIGN_EACH_ID (hero, heroes) {
            if (*hero == *present)
                return true;
        }
    }
    return false;
}

/* Another party's game sessions do not count. */
static void note_length_of_adventure(CampaignCall *call, CampaignId arc, const CampaignId *heroes)
{
    Beginning beginning = beginning_of(call, arc);
    int64_t most = host->rule(call, "adventure.most_sessions");
    int64_t sessions = 0;

    CAMPAIGN_EACH_ID (session, host->records(call, "session", 0))
        sessions +=
            was_played_since(call, *session, beginning) && attended_by_any(call, *session, heroes);
    if (sessions > most)
        host->say(call,
                  "An Adventure Companion usually takes 1 to %" PRId64
                  " game sessions; this one was open for %" PRId64,
                  most, sessions);
}

void note_length_of_story(CampaignCall *call, CampaignId arc, const CampaignId *heroes)
{
    if (is_arc_of_kind(call, arc, "campaign_line"))
        note_length_of_line(call, arc);
    else if (is_arc_of_kind(call, arc, "adventure"))
        note_length_of_adventure(call, arc, heroes);
}
