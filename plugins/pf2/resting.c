/* A night's rest, long-term rest, Refocus and Focus Points. */
#include "pf2.h"

/* How well someone sleeps. */
typedef struct {
    int64_t percent;    /* of an ordinary night's healing */
    int64_t conditions; /* how far drained and doomed fall */
    bool armoured;
} Sleep;

static const Sleep ordinary_night = {.percent = 100, .conditions = 1};

static void lower(CampaignCall *call, CampaignId who, const char *condition, int64_t by)
{
    host->add(call, who, condition, -campaign_min(by, host->get(call, who, condition)));
}

static void end_wounded_if_healed(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "hp") >= host->get(call, who, "hp_max"))
        lower(call, who, "wounded", INT64_MAX);
}

/* Gives all that a night does but the counters, and returns the hit points regained. */
static int64_t sleep_through(CampaignCall *call, CampaignId who, Sleep sleep)
{
    int64_t ordinary = campaign_max(bounded(call, who, "con"), 1) * level_of(call, who);
    int64_t healing = campaign_max(ordinary * sleep.percent / 100, 1) *
                      (100 + feat_bonus(call, who, "rest_percent")) / 100;
    int64_t regained =
        host->rule(call, "rest.night.heals_first") ? regain_hit_points(call, who, healing) : 0;
    bool fatigued = sleep.armoured || host->get(call, who, "hungry");

    lower(call, who, "drained", sleep.conditions + feat_bonus(call, who, "drained"));
    lower(call, who, "doomed", sleep.conditions);
    if (!host->rule(call, "rest.night.heals_first"))
        regained = regain_hit_points(call, who, healing);
    if (host->rule(call, "rest.night.ends_wounded"))
        end_wounded_if_healed(call, who);
    if (fatigued != (bool)host->get(call, who, "fatigued"))
        host->set(call, who, "fatigued", fatigued);
    host->add(call, who, "focus",
              host->get(call, who, "focus_max") - host->get(call, who, "focus"));
    return regained;
}

static void tell_sleep(CampaignCall *call, CampaignId who, const char *how, int64_t regained,
                       Conditions before)
{
    const char *gain = host->counted(call, regained, "hit point", "hit points");

    host->tell(call, "rest", "%s %s (%s)", host->name(call, who),
               host->joined(call, how, " and regains ", regained > 0 ? gain : ""),
               recovery_text(call, who, before));
}

/* The earliest time at which a night's rest may end. */
static CampaignTime next_night(CampaignCall *call, CampaignId who)
{
    if (!host->has(call, who, "last_night"))
        return host->now(call);
    return host->after(call, host->get(call, who, "last_night"),
                       host->rule_text(call, "rest.night.once_in"), 1);
}

/* The interval is checked here, since only now is it known when the rest ends. */
static void end_night(CampaignCall *call, CampaignId who)
{
    Conditions before = conditions_of(call, who);
    Sleep sleep = ordinary_night;

    if (host->now(call) < next_night(call, who))
        host->limit(call,
                    "%s rested too recently, and the next night may not end before %s; use "
                    "`campaign advance` first, with --for if they are away",
                    host->name(call, who), host->date_text(call, next_night(call, who)));
    if (host->arg(call, "unsheltered"))
        sleep.percent /= 2;
    sleep.armoured = host->arg(call, "armoured");
    host->set(call, who, "last_night", host->now(call));
    tell_sleep(call, who, "sleeps", sleep_through(call, who, sleep), before);
}

static const char *focus_text(CampaignCall *call, CampaignId who)
{
    return host->format(call, "Focus Points %" PRId64 "/%" PRId64, host->get(call, who, "focus"),
                        host->get(call, who, "focus_max"));
}

/* For someone with no Focus Point to regain it is ten minutes' rest, which can end wounded. */
static void end_refocus(CampaignCall *call, CampaignId who)
{
    Conditions before = conditions_of(call, who);

    end_wounded_if_healed(call, who);
    if (host->get(call, who, "focus") >= host->get(call, who, "focus_max")) {
        host->tell(call, "rest", "%s takes a break (%s)", host->name(call, who),
                   recovery_text(call, who, before));
        return;
    }
    host->add(call, who, "focus", 1);
    host->tell(call, "rest", "%s refocuses (%s, %s)", host->name(call, who), focus_text(call, who),
               recovery_text(call, who, before));
}

void rest_begin(CampaignCall *call, CampaignId who, const char *rest)
{
    if (!campaign_same(rest, "night") &&
        (host->arg(call, "unsheltered") || host->arg(call, "armoured")))
        host->refuse(call, "--unsheltered and --armoured are for a night's rest; leave them out");
    need_not_dying(call, who);
}

void rest_end(CampaignCall *call, CampaignId who, const char *rest)
{
    if (campaign_same(rest, "night"))
        end_night(call, who);
    else if (campaign_same(rest, "refocus"))
        end_refocus(call, who);
}

/* `last_night` is not set, so that a party can take a night's rest just after its downtime. */
void rest_in_downtime(CampaignCall *call, CampaignId who, bool all_day)
{
    const char *before = condition_text(call, who);
    Conditions conditions = conditions_of(call, who);
    Sleep sleep = ordinary_night;

    if (host->get(call, who, "dying") > 0)
        return;
    if (all_day) {
        sleep.percent = host->rule(call, "rest.long_term.percent");
        sleep.conditions = host->rule(call, "rest.long_term.conditions");
    } else if (!host->rule(call, "downtime.nights") || host->now(call) < next_night(call, who)) {
        return;
    }

    int64_t regained = sleep_through(call, who, sleep);
    if (!campaign_same(before, condition_text(call, who)))
        tell_sleep(call, who, all_day ? "rests all day" : "sleeps", regained, conditions);
    host->refill(call, who, "night");
}

void focus_spend(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    if (host->get(call, who, "focus_max") == 0)
        host->refuse(call, "%s has no focus pool; give one with `campaign set %s focus_max=1`",
                     host->name(call, who), host->name_word(call, who));
    else if (host->get(call, who, "focus") == 0)
        host->refuse(call, "%s has no Focus Points left; `campaign rest refocus %s` regains one",
                     host->name(call, who), host->name_word(call, who));
    host->add(call, who, "focus", -1);
    host->tell(call, "focus.spend", "%s casts a focus spell (%s)", host->name(call, who),
               focus_text(call, who));
}
