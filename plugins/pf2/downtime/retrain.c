/* Retraining. A feat or a skill increase is swapped on the sheet; the rest goes to `todo`. */
#include "downtime.h"

static bool is_feat(const char *key)
{
    return campaign_starts_with(key, "feat.");
}

/* The key of what is to be given up. A bare name is a feat if the character has that feat. */
static const char *given_up(CampaignCall *call, CampaignId who, const char *typed)
{
    static const char *const fixed[] = {"ancestry", "heritage", "background", "class", NULL};

    if (campaign_among(typed, fixed) || campaign_among(typed, attributes) ||
        campaign_among(typed, defences)) {
        host->refuse(call, "%s cannot be retrained; name a feat or a skill", typed);
        return "";
    }
    if (is_feat(typed) || campaign_among(slug(call, typed), host->family(call, who, "feat")))
        return host->format(call, "feat.%s",
                            slug(call, is_feat(typed) ? strchr(typed, '.') : typed));
    return find_skill(call, who, typed).key;
}

/* The key of what is to be gained, which is of the same sort as `from`. */
static const char *gained(CampaignCall *call, CampaignId who, const char *typed, const char *from)
{
    bool is_skill = campaign_starts_with(typed, "skill.") || campaign_starts_with(typed, "lore.") ||
                    campaign_among(typed, host->rule_rows(call, "skill"));

    if (campaign_among(typed, defences) || (is_feat(from) ? is_skill : is_feat(typed)))
        host->refuse(call, "a feat is retrained into a feat, and a skill into a skill");
    if (is_feat(from))
        return host->format(call, "feat.%s",
                            slug(call, is_feat(typed) ? strchr(typed, '.') : typed));
    return find_skill(call, who, typed).key;
}

/* Why the swap cannot be made as the sheet stands; NULL if it can. */
static const char *obstacle(CampaignCall *call, CampaignId activity, CampaignId who)
{
    const char *from = host->get_text(call, activity, "from");
    const char *to = host->get_text(call, activity, "to");

    if (host->get(call, who, from) == 0)
        return host->format(call, "%s has no %s to give up", host->name(call, who), from);
    if (is_feat(to) && host->get(call, who, to))
        return host->format(call, "%s has %s already", host->name(call, who), to);
    if (host->get(call, who, to) >= host->get(call, who, from))
        return host->format(call, "the new rank in %s would exceed the rank given up in %s", to,
                            from);
    return NULL;
}

static void plan_swap(CampaignCall *call, CampaignId activity, CampaignId who)
{
    const char *from = given_up(call, who, host->get_text(call, activity, "from"));

    host->set_text(call, activity, "to",
                   gained(call, who, host->get_text(call, activity, "to"), from));
    host->set_text(call, activity, "from", from);

    const char *why = host->failed(call) ? NULL : obstacle(call, activity, who);
    if (why)
        host->refuse(call, "%s; choose another", why);
}

static void start(CampaignCall *call, CampaignId activity, CampaignId who)
{
    const char *rule = host->get(call, activity, "major") ? "retrain.major" : "retrain.minor";
    CampaignTime now = host->now(call);
    CampaignTime day = host->after(call, now, "1d", 1) - now;
    CampaignTime length = host->after(call, now, host->rule_text(call, rule), 1) - now;

    if (host->has(call, activity, "from") != host->has(call, activity, "to"))
        host->refuse(call, "give both from= and to=, as in from=skill.stealth to=skill.medicine");
    else if (host->has(call, activity, "from"))
        plan_swap(call, activity, who);
    else if (!host->has(call, activity, "subject"))
        host->refuse(call, "nothing is named to retrain; give it a from and a to, or a name");
    if (!host->has(call, activity, "days"))
        host->set(call, activity, "days", campaign_max((length + day - 1) / day, 1));
}

/* Makes the swap, and gives the sentence. */
static const char *swap(CampaignCall *call, CampaignId activity, CampaignId who)
{
    const char *from = host->get_text(call, activity, "from");
    const char *to = host->get_text(call, activity, "to");

    if (is_feat(from)) {
        host->unset(call, who, from);
        host->set(call, who, to, true);
        return host->format(call, "%s has retrained %s into %s", host->name(call, who),
                            host->label(call, from), host->label(call, to));
    }
    host->add(call, who, from, -1);
    host->add(call, who, to, 1);

    Skill lowered = find_skill(call, who, from);
    Skill raised = find_skill(call, who, to);
    return host->format(call, "%s has retrained, and is %s in %s and %s in %s",
                        host->name(call, who), rank_name(raised.rank), skill_label(call, raised),
                        rank_name(lowered.rank), skill_label(call, lowered));
}

static void end_day(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (!days_are_up(call, activity))
        return;

    bool swaps = host->has(call, activity, "from");
    const char *why = swaps ? obstacle(call, activity, who) : NULL;
    if (swaps && !why) {
        host->finish(call, activity, "%s", swap(call, activity, who));
        return;
    }

    const char *what =
        host->joined(call, "has retrained", " ", host->get_text(call, activity, "subject"));
    host->todo(call, who, NULL, "%s %s; change their sheet to match", host->name(call, who), what);
    host->finish(call, activity, "%s %s%s%s", host->name(call, who), what, why ? ", but " : "",
                 why ? why : "");
}

const Activity retraining = {"retrain", start, end_day, NULL};
