/*
 * The timers of the two downtime activities, `rest` and `train`. Each repeats by a duration that a
 * house rule gives, and follows that rule if it is changed meanwhile.
 */
#include "forged.h"

static bool is_training(CampaignCall *call, CampaignId activity)
{
    return campaign_same(host->get_text(call, activity, "name"), "train");
}

static const char *period_by_rule(CampaignCall *call, CampaignId activity)
{
    return host->rule_text(call,
                           is_training(call, activity) ? "train.period" : "rest.week.duration");
}

/* This is no refusal, since a wound or Hero Points may come before the first period ends. */
static void note_nothing_to_do(CampaignCall *call, CampaignId activity)
{
    CampaignId hero = host->get(call, activity, "owner");
    const char *period = period_by_rule(call, activity);

    if (is_training(call, activity) && host->get(call, hero, "hero_points") == 0)
        host->say(call, "%s has no Hero Points to train with, and stops after %s unless some come",
                  host->name(call, hero), period);
    if (!is_training(call, activity) &&
        host->get(call, hero, "health") >= host->get(call, hero, "health_max"))
        host->say(call, "%s is at full Health already, and stops resting after %s",
                  host->name(call, hero), period);
}

void start_activity(CampaignCall *call, CampaignId activity)
{
    if (is_training(call, activity))
        need_trainable(call, activity);
    /* What a queue or a routine begins has nobody at the table to warn. */
    if (!host->get(call, activity, "core:planned"))
        note_nothing_to_do(call, activity);
    host->repeat(call, activity, period_by_rule(call, activity));
}

void activity_due(CampaignCall *call, CampaignId activity)
{
    if (host->has(call, activity, "changed_period")) {
        host->unset(call, activity, "changed_period");
        host->repeat(call, activity, period_by_rule(call, activity));
    }
    if (is_training(call, activity))
        training_due(call, activity);
    else
        end_week_of_rest(call, host->get(call, activity, "owner"), "week");
}

/*
 * The period under way keeps its beginning and takes the new length, so no time is lost; if it has
 * lasted that long already, it ends now. A repeating timer can only count from the present, so this
 * one period runs on a single timer, with its length kept in `changed_period`.
 */
static void follow_period(CampaignCall *call, CampaignId activity)
{
    const char *period = period_by_rule(call, activity);
    const char *before = host->get_text(
        call, activity, host->has(call, activity, "changed_period") ? "changed_period" : "every");
    CampaignTime began;
    CampaignTime ends;

    if (!*before || campaign_same(before, period))
        return;
    began = host->after(call, host->get(call, activity, "due"), before, -1);
    ends = host->after(call, began, period, 1);
    host->set_text(call, activity, "changed_period", period);
    if (ends > host->now(call))
        host->schedule(call, activity, ends);
    else
        activity_due(call, activity);
}

void follow_periods(CampaignCall *call, CampaignId hero)
{
    static const char *const ours[] = {"rest", "train", NULL};

    CAMPAIGN_EACH_ID (activity, host->records(call, "activity", hero)) {
        if (campaign_among(host->get_text(call, *activity, "name"), ours))
            follow_period(call, *activity);
    }
}
