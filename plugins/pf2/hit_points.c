/* The maximum of hit points, what moves it, and damage. Falling to 0 is in dying.c. */
#include "pf2.h"

/* A character's own `class_hp` or `ancestry_hp`, else that of their class or ancestry. */
static int64_t hit_points_from(CampaignCall *call, CampaignId who, const char *source)
{
    const char *own = host->format(call, "%s_hp", source);

    if (host->has(call, who, own))
        return bounded(call, who, own);
    return host->rule(call,
                      host->format(call, "%s.%s.hp", source, host->get_text(call, who, source)));
}

void hit_points_derive(CampaignCall *call, CampaignId who)
{
    int64_t level = level_of(call, who);
    int64_t from_class = hit_points_from(call, who, "class");
    /* An NPC without a class has the hit points of their stat block, Constitution and all. */
    int64_t each_level = from_class + (from_class > 0 ? bounded(call, who, "con") : 0) +
                         bounded(call, who, "hp_per_level") + feat_bonus(call, who, "hp_per_level");
    int64_t full = hit_points_from(call, who, "ancestry") + level * each_level +
                   bounded(call, who, "hp_bonus");

    host->set(call, who, "hp_full", full);
    host->set(call, who, "hp_max", campaign_max(full - level * bounded(call, who, "drained"), 0));
}

static const char *const conditions[] = {"dying", "wounded", "drained", "doomed", "fatigued", NULL};

const char *condition_text(CampaignCall *call, CampaignId who)
{
    const char *text = host->format(call, "HP %" PRId64 "/%" PRId64, host->get(call, who, "hp"),
                                    host->get(call, who, "hp_max"));

    CAMPAIGN_EACH_TEXT (condition, conditions)
        if (host->get(call, who, *condition) > 0 && !campaign_same(*condition, "fatigued"))
            text = host->format(call, "%s, %s %" PRId64, text, *condition,
                                host->get(call, who, *condition));
    return host->joined(call, text, ", ", host->get(call, who, "fatigued") ? "fatigued" : "");
}

Conditions conditions_of(CampaignCall *call, CampaignId who)
{
    Conditions present = 0;

    for (unsigned i = 0; conditions[i]; i++)
        if (host->get(call, who, conditions[i]) > 0)
            present |= 1U << i;
    return present;
}

const char *recovery_text(CampaignCall *call, CampaignId who, Conditions before)
{
    Conditions gone = before & ~conditions_of(call, who);
    const char *ended = "";

    for (unsigned i = 0; conditions[i]; i++)
        if (gone & 1U << i)
            ended = host->joined(call, ended, " or ", conditions[i]);
    return host->joined(call, condition_text(call, who), ", no longer ", ended);
}

int64_t regain_hit_points(CampaignCall *call, CampaignId who, int64_t amount)
{
    int64_t room = host->get(call, who, "hp_max") - host->get(call, who, "hp");
    int64_t regained = campaign_max(campaign_min(amount, room), 0);

    host->add(call, who, "hp", regained);
    return regained;
}

/* A higher maximum is no healing, so it does not wake someone who is at 0. */
void follow_maximum(CampaignCall *call, CampaignId who, int64_t rise)
{
    if (host->rule(call, "hp.rise_with_maximum") && host->get(call, who, "hp") > 0 &&
        regain_hit_points(call, who, rise) > 0)
        host->tell(call, "hp.rise", "%s's hit points rise with the maximum (%s)",
                   host->name(call, who), condition_text(call, who));
}

void become_drained(CampaignCall *call, CampaignId who, int64_t rise)
{
    int64_t lost =
        campaign_min(clamp(rise, 0, 100) * level_of(call, who), host->get(call, who, "hp"));

    if (lost <= 0)
        return;
    host->add(call, who, "hp", -lost);
    if (host->get(call, who, "hp") == 0)
        host->set_text(call, who, "blow", "ordinary");
    host->tell(call, "drained", "%s loses %s to being drained (%s)", host->name(call, who),
               host->counted(call, lost, "hit point", "hit points"), condition_text(call, who));
}

static const char *kind_of_blow(CampaignCall *call, CampaignId who, int64_t amount)
{
    int64_t massive = host->get(call, who, "hp_max") * host->rule(call, "dying.massive_percent");

    if (massive > 0 && amount * 100 >= massive)
        return "massive";
    if (host->arg(call, "nonlethal") && host->get(call, who, "dying") == 0)
        return "nonlethal";
    return host->arg(call, "critical") ? "critical" : "ordinary";
}

void take_damage(CampaignCall *call, CampaignId who, int64_t amount)
{
    int64_t absorbed = campaign_min(amount, host->get(call, who, "hp_temp"));

    host->add(call, who, "hp_temp", -absorbed);
    host->add(call, who, "hp", -campaign_min(amount - absorbed, host->get(call, who, "hp")));
    if (absorbed > 0)
        host->say(call, "%s's temporary hit points take %s (%s left)", host->name(call, who),
                  host->number_text(call, absorbed),
                  host->number_text(call, host->get(call, who, "hp_temp")));
    if (amount > absorbed && host->get(call, who, "hp") == 0)
        host->set_text(call, who, "blow", kind_of_blow(call, who, amount));
}
