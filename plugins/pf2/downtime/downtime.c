/* What all downtime shares: the day's timer, the night's rest and the check. Long-term rest is
 * nothing more than that, and so is here too. */
#include "downtime.h"

bool days_are_up(CampaignCall *call, CampaignId activity)
{
    return host->has(call, activity, "days") &&
           host->get(call, activity, "days_done") >= host->get(call, activity, "days");
}

int64_t days_left(CampaignCall *call, CampaignId activity)
{
    if (!host->has(call, activity, "days"))
        return 0;
    return campaign_max(host->get(call, activity, "days") - host->get(call, activity, "days_done"),
                        1);
}

const char *days_text(CampaignCall *call, CampaignId activity)
{
    return host->counted(call, host->get(call, activity, "days_done"), "day", "days");
}

Check check_for(CampaignCall *call, CampaignId activity, const char *skill, int64_t usual_dc)
{
    return (Check){
        .skill = find_skill(call, host->get(call, activity, "owner"), skill),
        .dc = host->has(call, activity, "dc") ? host->get(call, activity, "dc") : usual_dc,
        .bonus = host->get(call, activity, "bonus"),
        .assurance = host->get(call, activity, "assurance"),
    };
}

void need_assurance_for(CampaignCall *call, CampaignId activity, Skill skill)
{
    if (host->get(call, activity, "assurance"))
        need_assurance(call, host->get(call, activity, "owner"), skill);
}

static bool has_recovered(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "hp") >= host->get(call, who, "hp_max") &&
           host->get(call, who, "drained") == 0 && host->get(call, who, "doomed") == 0;
}

/* Given `days` are all spent, since they may be for something that is on no sheet. */
static void end_day_of_rest(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (days_are_up(call, activity))
        host->finish(call, activity, "%s has rested for %s (%s)", host->name(call, who),
                     days_text(call, activity), condition_text(call, who));
    else if (!host->has(call, activity, "days") && has_recovered(call, who))
        host->halt(call, activity, "%s has recovered, after %s of rest", host->name(call, who),
                   days_text(call, activity));
}

static const Activity long_term_rest = {.name = "rest", .end_day = end_day_of_rest};

/* NULL for an activity that is not this rule set's. */
static const Activity *kind_of(CampaignCall *call, CampaignId activity)
{
    static const Activity *const kinds[] = {&earn_income, &crafting,       &subsisting,
                                            &retraining,  &long_term_rest, NULL};
    const Activity *const *kind = kinds;

    while (*kind && !campaign_same((*kind)->name, host->get_text(call, activity, "name")))
        kind++;
    return *kind;
}

void activity_start(CampaignCall *call, CampaignId activity)
{
    const Activity *kind = kind_of(call, activity);
    CampaignId who = host->get(call, activity, "owner");

    if (!kind)
        return;
    need_not_dying(call, who);
    if (kind->start)
        kind->start(call, activity, who);
    host->repeat(call, activity, "1d");
}

void activity_stop(CampaignCall *call, CampaignId activity)
{
    const Activity *kind = kind_of(call, activity);

    if (kind && kind->stop)
        kind->stop(call, activity, host->get(call, activity, "owner"));
}

void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends)
{
    const Activity *kind = kind_of(call, activity);

    if (!kind)
        return;

    int64_t days = kind == &crafting ? craft_days_left(call, activity) : days_left(call, activity);
    if (days > 0)
        *ends = host->step_time(call, (CampaignId[]){activity, 0}, days);
}

void activity_due(CampaignCall *call, CampaignId activity)
{
    const Activity *kind = kind_of(call, activity);
    CampaignId who = host->get(call, activity, "owner");

    if (!kind)
        return;
    rest_in_downtime(call, who, kind == &long_term_rest);
    host->add(call, activity, "days_done", 1);
    kind->end_day(call, activity, who);
    living_settle(call, who);
}
