/* Experience: awards, deeds, and the milestones that pay once in a life. */
#include "forged.h"

/* XP that has become Hero Points cannot be taken back, so a correction leaves it owed. */
void award_xp(CampaignCall *call, CampaignId hero, int64_t amount)
{
    int64_t xp = host->get(call, hero, "xp");
    int64_t lacking = campaign_max(0, -amount - xp);

    if (lacking > 0) {
        if (!host->given(call, "corrects"))
            host->limit(call,
                        "%s has only %s XP that is not turned in; with --corrects ENTRY the "
                        "rest is owed",
                        host->name(call, hero), host->number_text(call, xp));
        host->add(call, hero, "xp_owed", lacking);
        host->say(call, "%s had turned in %s of that XP, which later awards pay off first",
                  host->name(call, hero), host->number_text(call, lacking));
    }
    host->add(call, hero, "xp", amount + lacking);
}

void settle_xp_owed(CampaignCall *call, CampaignId hero)
{
    int64_t paid = campaign_min(host->get(call, hero, "xp"), host->get(call, hero, "xp_owed"));

    if (paid <= 0)
        return;
    host->add(call, hero, "xp", -paid);
    host->add(call, hero, "xp_owed", -paid);
    host->tell(call, "xp.repay", "%s pays off %s XP owed (now %s)", host->name(call, hero),
               host->number_text(call, paid), host->number_text(call, host->get(call, hero, "xp")));
}

/* Holds XP to the range that two rules give. The game calls it a guideline, so --force passes. */
static void keep_within(CampaignCall *call, const char *what, int64_t amount, const char *min_rule,
                        const char *max_rule)
{
    int64_t min = host->rule(call, min_rule);
    int64_t max = host->has_rule(call, max_rule) ? host->rule(call, max_rule) : INT64_MAX;
    const char *range = host->number_text(call, min);

    if (amount < 0)
        host->refuse(call, "%s cannot cost XP; use `campaign xp award` to take some back", what);
    if ((amount >= min && amount <= max) || !host->rule(call, "deeds.ranges_bind"))
        return;
    if (max == INT64_MAX)
        range = host->format(call, "at least %s", range);
    else if (max > min)
        range = host->format(call, "%s to %s", range, host->number_text(call, max));
    host->limit(call, "%s earns %s XP, not %s", what, range, host->number_text(call, amount));
}

/* A deed's XP as it is worked out, and how. */
typedef struct {
    const char *name;
    int64_t xp;
    const char *working;
} Deed;

/* `merit` is "style" or "fame", and counts if the command has that flag. */
static void multiply(CampaignCall *call, Deed *deed, const char *merit)
{
    int64_t factor = host->rule(call, host->key(call, "deeds.%s_factor", merit));

    if (!host->arg(call, merit))
        return;
    /* An amount too large to multiply is far past what the host takes, and it will say so. */
    deed->xp = campaign_min(deed->xp, INT64_MAX / 2 / factor) * factor;
    deed->working = host->format(call, "%s, x%" PRId64 " for %s", deed->working, factor, merit);
}

static void add_leadership(CampaignCall *call, Deed *deed)
{
    int64_t xp = host->arg(call, "leadership");

    if (!host->given(call, "leadership"))
        return;
    keep_within(call, "leadership", xp, "deeds.leadership_min", "deeds.leadership_max");
    deed->xp += xp;
    deed->working =
        host->format(call, "%s, +%s for leadership", deed->working, host->number_text(call, xp));
}

static void need_merit(CampaignCall *call, const Deed *deed, const char *merit)
{
    if (host->arg(call, merit) &&
        !host->rule(call, host->key(call, "deed.%s.%s", deed->name, merit)))
        host->limit(call, "%s adds nothing to the deed %s; leave out --%s", merit, deed->name,
                    merit);
}

/* " (proud)" for the personal trait that --trait names, else "". */
static const char *affirmed_trait(CampaignCall *call, const char *deed)
{
    const char *trait = host->arg_text(call, "trait");
    const char *key = host->key(call, "trait.%s", trait);

    if (!*trait)
        return "";
    if (!campaign_same(deed, "trait"))
        host->refuse(call, "--trait belongs to the deed trait, not %s; leave it out", deed);
    CAMPAIGN_EACH_ID (hero, host->arg_ids(call, "characters")) {
        if (!host->get(call, *hero, key))
            host->limit(call, "%s has no such personal trait; `campaign set %s %s=yes` gives it",
                        host->name(call, *hero), host->name_word(call, *hero), key);
    }
    return host->format(call, " (%s)", host->words(call, trait));
}

static Deed appraise_deed(CampaignCall *call, const char *name)
{
    const char *min_rule = host->key(call, "deed.%s.min", name);
    bool leadership_first = host->rule_is(call, "deeds.leadership_added", "first");
    Deed deed = {name, host->rule(call, min_rule), ""};

    if (host->given(call, "amount"))
        deed.xp = host->arg(call, "amount");
    keep_within(call, host->format(call, "the deed %s", name), deed.xp, min_rule,
                host->key(call, "deed.%s.max", name));
    need_merit(call, &deed, "style");
    need_merit(call, &deed, "leadership");
    deed.working = host->format(call, "a deed: %s%s %s", host->words(call, name),
                                affirmed_trait(call, name), host->number_text(call, deed.xp));
    if (leadership_first)
        add_leadership(call, &deed);
    multiply(call, &deed, "style");
    multiply(call, &deed, "fame");
    if (!leadership_first)
        add_leadership(call, &deed);
    return deed;
}

void run_xp_deed(CampaignCall *call)
{
    const char *name = host->arg_text(call, "deed");
    Deed deed;

    if (!host->need_row(call, "deed", name))
        return;
    deed = appraise_deed(call, name);
    CAMPAIGN_EACH_ID (hero, host->arg_ids(call, "characters"))
        host->award(call, *hero, deed.xp, deed.working);
    host->put(call, "amount", deed.xp);
}

static int64_t bubbles_for(CampaignCall *call, const char *milestone)
{
    return host->rule(call, host->key(call, "milestone.%s.bubbles", milestone));
}

static const char *wound_for(CampaignCall *call, const char *milestone)
{
    return host->rule_text(call, host->key(call, "milestone.%s.wound", milestone));
}

static bool has_bubbles_for(CampaignCall *call, CampaignId hero, const char *milestone)
{
    int64_t needed = bubbles_for(call, milestone);

    return needed > 0 && (most_bubbles(call, hero, "heroic") >= needed ||
                          most_bubbles(call, hero, "mastery") >= needed);
}

static bool has_wound_for(CampaignCall *call, CampaignId hero, const char *milestone)
{
    const char *wound = wound_for(call, milestone);

    return *wound && host->get(call, hero, host->key(call, "wounds.%s", wound)) > 0;
}

void use_up_milestones(CampaignCall *call, CampaignId hero)
{
    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "milestone")) {
        if (has_bubbles_for(call, hero, *row) || has_wound_for(call, hero, *row))
            host->set(call, hero, host->key(call, "milestone.%s", *row), true);
    }
}

static void reach_milestone(CampaignCall *call, CampaignId hero, const char *milestone)
{
    const char *key = host->key(call, "milestone.%s", milestone);
    int64_t xp = host->rule(call, host->key(call, "milestone.%s.xp", milestone));
    const char *wound = wound_for(call, milestone);

    if (host->get(call, hero, key))
        return;
    host->set(call, hero, key, true);
    host->add(call, hero, "xp", xp);
    host->tell(call, "milestone", "%s gains %s XP for %s (now %s)", host->name(call, hero),
               host->number_text(call, xp),
               *wound ? host->format(call, "surviving a first %s wound", wound)
                      : host->format(
                            call, "first reaching %s",
                            host->counted(call, bubbles_for(call, milestone), "bubble", "bubbles")),
               host->number_text(call, host->get(call, hero, "xp")));
}

void settle_milestones(CampaignCall *call, CampaignId hero)
{
    bool survived_when_taken = host->rule_is(call, "milestones.wound_survived", "taken");

    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "milestone")) {
        if (has_bubbles_for(call, hero, *row) ||
            (survived_when_taken && has_wound_for(call, hero, *row)))
            reach_milestone(call, hero, *row);
    }
}

void bubbles_changed(CampaignCall *call, CampaignId hero, int64_t bubbles)
{
    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "milestone")) {
        int64_t needed = bubbles_for(call, *row);

        if (needed > 0 && bubbles >= needed)
            reach_milestone(call, hero, *row);
    }
}

void wound_healed(CampaignCall *call, CampaignId hero, const char *wound)
{
    CAMPAIGN_EACH_TEXT (row, host->rule_rows(call, "milestone")) {
        if (campaign_same(wound_for(call, *row), wound))
            reach_milestone(call, hero, *row);
    }
}
