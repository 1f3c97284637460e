/* Subsist: a check each day, for food and shelter that cost nothing. */
#include "downtime.h"

static const char *place_rule(CampaignCall *call, CampaignId activity, const char *column)
{
    return host->format(call, "place.%s.%s", host->get_text(call, activity, "place"), column);
}

static void start(CampaignCall *call, CampaignId activity, CampaignId who)
{
    const char *usual = host->rule_text(call, place_rule(call, activity, "skill"));

    if (!host->has(call, activity, "place") && !host->has(call, activity, "dc"))
        host->refuse(call, "subsist needs a place or a DC, as in place=forest or dc=15");
    if (!host->has(call, activity, "skill"))
        host->set_text(call, activity, "skill", *usual ? usual : "survival");
    need_assurance_for(call, activity,
                       find_skill(call, who, host->get_text(call, activity, "skill")));
}

static int64_t penalties(CampaignCall *call, CampaignId activity, CampaignId who)
{
    bool set_back = host->has(call, who, "subsist_penalty_until") &&
                    host->now(call) <= host->get(call, who, "subsist_penalty_until");

    return (set_back ? host->rule(call, "subsist.setback") : 0) +
           (host->get(call, activity, "explored") ? host->rule(call, "subsist.after_exploring")
                                                  : 0);
}

/* Feeds the character or not, and gives the words for it. */
static const char *provide(CampaignCall *call, CampaignId activity, CampaignId who, Degree degree)
{
    static const char *const outcomes[] = {
        [CRITICAL_FAILURE] = "finds no food, is fatigued, and will find it harder for a while",
        [FAILURE] = "goes hungry, and is fatigued",
        [SUCCESS] = "finds food and shelter",
        [CRITICAL_SUCCESS] = "lives comfortably, or provides for two",
    };

    if (degree >= SUCCESS) {
        host->add(call, activity, "days_fed", 1);
        host->unset(call, who, "hungry");
        living_provided(call, who, degree == SUCCESS ? "subsistence" : "comfortable");
    } else {
        host->set(call, who, "hungry", true);
        host->set(call, who, "fatigued", true);
    }
    if (degree == CRITICAL_FAILURE)
        host->set(
            call, who, "subsist_penalty_until",
            host->after(call, host->now(call), host->rule_text(call, "subsist.setback_lasts"), 1));
    return outcomes[degree];
}

static const char *totals_text(CampaignCall *call, CampaignId activity, CampaignId who)
{
    return host->format(call, "%s found food and shelter on %s of %s", host->name(call, who),
                        host->number_text(call, host->get(call, activity, "days_fed")),
                        days_text(call, activity));
}

/* A day that only goes on as the last did is not told, so that a long stay is quiet. */
static void end_day(CampaignCall *call, CampaignId activity, CampaignId who)
{
    Check check = check_for(call, activity, host->get_text(call, activity, "skill"),
                            host->rule(call, place_rule(call, activity, "dc")));
    bool was_hungry = host->get(call, who, "hungry");

    check.bonus += penalties(call, activity, who);
    roll_check(call, who, &check);

    const char *outcome = provide(call, activity, who, check.degree);
    if (host->get(call, activity, "days_done") == 1 || check.degree == CRITICAL_FAILURE ||
        was_hungry != (check.degree < SUCCESS))
        host->tell(call, "subsist", "%s %s: %s", host->name(call, who), outcome,
                   check_text(call, &check));
    else
        host->tell(call, "subsist.day", "%s", "");
    if (days_are_up(call, activity))
        host->finish(call, activity, "%s", totals_text(call, activity, who));
}

static void stop(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (host->get(call, activity, "days_done") > 0)
        host->tell(call, "subsist.totals", "%s", totals_text(call, activity, who));
}

const Activity subsisting = {"subsist", start, end_day, stop};

void hunger_changed(CampaignCall *call, CampaignId who)
{
    host->set(call, who, "fatigued", host->get(call, who, "hungry"));
}

/* Hunger is not listed while they Subsist, since the next day may end it. */
void subsist_todo(CampaignCall *call, CampaignId who)
{
    CampaignId activity = host->records(call, "activity", who)[0];

    if (host->get(call, who, "hungry") &&
        !(activity && campaign_same(host->get_text(call, activity, "name"), "subsist")))
        host->todo(call, who, host->format(call, "set %s hungry=no", host->name_word(call, who)),
                   "%s is fatigued until fed and sheltered", host->name(call, who));
}
