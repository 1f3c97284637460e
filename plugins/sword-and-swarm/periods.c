/*
 * Keeps a running activity in step with the house rule that gives its period. The time already
 * spent counts, so the present period ends a new length after it began, or at once if that is past.
 */
#include "swarm.h"

void begin_period(CampaignCall *call, CampaignId activity, const char *length)
{
    CampaignTime end = host->after(call, host->now(call), length, 1);

    host->set(call, activity, "period_seconds", end - host->now(call));
    host->schedule(call, activity, end);
}

/*
 * The start of the present period. An absence or another rest puts off both the start and the end,
 * so it is worked out from the timer. False for a rest under way since data version 1, which kept
 * only its end; the rest after it takes the new length.
 */
static bool find_start(CampaignCall *call, CampaignId activity, CampaignTime *start)
{
    const char *every = host->get_text(call, activity, "every");

    if (*every)
        *start = host->after(call, host->get(call, activity, "anchor"), every,
                             host->get(call, activity, "period"));
    else
        *start = host->get(call, activity, "due") - host->get(call, activity, "period_seconds");
    return *every || host->has(call, activity, "period_seconds");
}

void follow_period(CampaignCall *call, CampaignId activity, const char *length)
{
    CampaignId who = host->get(call, activity, "owner");
    CampaignTime free_from =
        host->has(call, who, "away_until") ? host->get(call, who, "away_until") : host->now(call);
    CampaignTime due = host->get(call, activity, "due");
    CampaignTime start;
    CampaignTime end;

    if (!find_start(call, activity, &start))
        return;
    end = campaign_max(host->after(call, start, length, 1), free_from);
    if (end == due)
        return;
    host->set(call, activity, "period_seconds", end - start);
    host->schedule(call, activity, end);
    host->tell(call, "downtime.period", "%s's downtime (%s) is next due on %s",
               host->name(call, who), host->name(call, activity), host->date_text(call, end));
}
