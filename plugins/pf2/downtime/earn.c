/* Earn Income. One check, after the first day, fixes the pay for every day of the job. */
#include "downtime.h"

int64_t days_income(CampaignCall *call, int64_t level, Rank rank, bool critical)
{
    /* Someone untrained can be forced into work, and the table has no column for them. */
    return level_rule(call, "income", campaign_min(level, MAX_LEVEL) + critical,
                      rank_name(rank == UNTRAINED ? TRAINED : rank));
}

static void start(CampaignCall *call, CampaignId activity, CampaignId who)
{
    Skill skill = find_skill(call, who, host->get_text(call, activity, "skill"));

    if (skill.is_defence)
        host->refuse(call, "%s is no trade; name a skill or a Lore", skill_label(call, skill));
    need_rank(call, who, skill, TRAINED, "Earn Income");
    need_assurance_for(call, activity, skill);
    host->set_text(call, activity, "skill", skill.name);
    if (!host->has(call, activity, "days"))
        host->set(call, activity, "days", host->rule(call, "earn.days"));
}

/* Rolls for the job and sets its pay. False if it ends there. */
static bool settle_pay(CampaignCall *call, CampaignId activity, CampaignId who)
{
    int64_t task = host->get(call, activity, "task");
    Check check =
        check_for(call, activity, host->get_text(call, activity, "skill"), level_dc(call, task));
    bool professional = check.skill.is_lore && has_feat(call, who, "experienced_professional");
    int64_t pay = level_rule(call, "income", task, "failure");

    roll_check(call, who, &check);
    if (check.degree == CRITICAL_FAILURE && !professional) {
        host->finish(call, activity, "%s is dismissed with no pay: %s", host->name(call, who),
                     check_text(call, &check));
        return false;
    }
    if (check.degree >= SUCCESS)
        pay = days_income(call, task, check.skill.rank, check.degree == CRITICAL_SUCCESS);
    else if (check.degree == FAILURE && professional && check.skill.rank >= EXPERT)
        pay *= 2;
    host->set(call, activity, "pay", pay);
    host->tell(call, "earn", "%s will earn %s a day: %s%s", host->name(call, who),
               price_text(call, pay), check_text(call, &check),
               check.degree == CRITICAL_FAILURE ? ", softened by Experienced Professional" : "");
    return true;
}

static const char *totals_text(CampaignCall *call, CampaignId activity, CampaignId who)
{
    return host->format(call, "%s has earned %s in %s", host->name(call, who),
                        price_text(call, host->get(call, activity, "earned")),
                        days_text(call, activity));
}

static void end_day(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (!host->has(call, activity, "pay") && !settle_pay(call, activity, who))
        return;

    int64_t pay = host->get(call, activity, "pay");
    receive_copper(call, who, pay, host->get(call, activity, "earned"));
    host->add(call, activity, "earned", pay);
    if (days_are_up(call, activity))
        host->finish(call, activity, "%s, and the job is done", totals_text(call, activity, who));
    else
        host->tell(call, "earn.day", "%s", "");
}

static void stop(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (host->get(call, activity, "days_done") > 0)
        host->tell(call, "earn.totals", "%s", totals_text(call, activity, who));
}

const Activity earn_income = {"earn", start, end_day, stop};
