/* Resting & Healing, by the rest or as a downtime activity. */
#include "swarm.h"

enum { MOST_COMFORT = 999 };

typedef struct {
    CampaignId who;
    const char *kind; /* short, long or bed */
    bool bloodied;
    int64_t comfort;
    const char *attribute; /* the one to mend first, or "" */
} Rest;

static int64_t missing_star(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "star_max") - host->get(call, who, "star");
}

static int64_t damage_to(CampaignCall *call, CampaignId who, const char *attribute)
{
    return host->get(call, who, host->key(call, "damaged.%s", attribute));
}

/* NULL where none is damaged. */
static const char *next_to_mend(CampaignCall *call, CampaignId who)
{
    int64_t sign = host->rule_is(call, "rest.bed.mends", "most_damaged") ? 1 : -1;
    const char *chosen = NULL;

    CAMPAIGN_EACH_TEXT (attribute, attributes) {
        int64_t damage = damage_to(call, who, *attribute);

        if (damage > 0 && (!chosen || sign * damage > sign * damage_to(call, who, chosen)))
            chosen = *attribute;
    }
    return chosen;
}

static void mend_attributes(CampaignCall *call, const Rest *rest)
{
    for (int64_t left = host->rule(call, "rest.bed.attribute_points"); left > 0; left--) {
        bool as_named = *rest->attribute && damage_to(call, rest->who, rest->attribute) > 0;
        const char *attribute = as_named ? rest->attribute : next_to_mend(call, rest->who);

        if (!attribute)
            return;
        host->add(call, rest->who, host->key(call, "damaged.%s", attribute), -1);
        host->tell(call, "mend", "%s regains 1 %s (now %" PRId64 "/%" PRId64 ")",
                   host->name(call, rest->who), host->label(call, attribute),
                   after_damage(call, rest->who, attribute), host->get(call, rest->who, attribute));
    }
}

/* The Star that a rest is worth; `remark` gains what the sentence should add. */
static int64_t star_for(CampaignCall *call, const Rest *rest, const char **remark)
{
    CampaignId who = rest->who;
    bool rolls_anyway = host->rule(call, "rests.needless_dice");
    bool hurt = missing_star(call, who) > 0;
    int64_t night = host->rule(call, "rest.long.star") + rest->comfort;
    Outcome outcome;

    if (rest->bloodied && !campaign_same(rest->kind, "bed")) {
        *remark = ": the bloodied need a bed rest";
        return 0;
    }
    if (campaign_same(rest->kind, "long"))
        return night;
    if (campaign_same(rest->kind, "bed") && !rest->bloodied)
        return night * host->rule(call, "rest.bed.long_rests");
    if (!hurt && !rolls_anyway)
        return 0;
    if (campaign_same(rest->kind, "bed"))
        return host->evaluate(call, host->rule_text(call, "rest.bed.star"), who,
                              host->format(call, "%s's bed rest", host->name(call, who)));
    if (host->get(call, who, "effective.mallet") <= 0 && !rolls_anyway)
        return 0;
    outcome = roll_test(call, (Test){.who = who, .ability = "mallet"});
    *remark = host->format(call, ": Mallet test %s", outcome.working);
    return outcome.success ? host->rule(call, "rest.short.star") : 0;
}

static void take_rest(CampaignCall *call, const Rest *rest)
{
    CampaignId who = rest->who;
    int64_t missing = missing_star(call, who);
    const char *remark = "";
    int64_t gain = clamp(star_for(call, rest, &remark), 0, missing);
    const char *regained = gain > 0 ? host->number_text(call, gain) : "no";

    host->add(call, who, "star", gain);
    host->tell(call, "rest", "%s takes a %s rest%s%s", host->name(call, who), rest->kind,
               missing > 0 ? host->format(call, " and regains %s Star (now %s)", regained,
                                          star_text(call, who))
                           : "",
               remark);
    if (!campaign_same(rest->kind, "short"))
        end_lockouts(call, who);
    if (campaign_same(rest->kind, "bed"))
        mend_attributes(call, rest);
}

/* `record` holds how the rest began: the character, or the activity. */
static bool rests_bloodied(CampaignCall *call, CampaignId who, CampaignId record)
{
    if (host->rule_is(call, "rests.state_at", "end"))
        return host->get(call, who, "bloodied");
    return host->get(call, record, "began_bloodied");
}

static void check_conditions(CampaignCall *call, const char *kind)
{
    int64_t comfort = host->arg_within(call, "comfort", 0, MOST_COMFORT, 0);
    const char *attribute = host->arg_text(call, "attribute");

    if (comfort > 0 && campaign_same(kind, "short"))
        host->refuse(call, "comfort adds nothing to a short rest; leave out --comfort");
    if (*attribute && !names_attribute(attribute))
        host->refuse(call,
                     "'%s' is no attribute; name mallet, key, runes, coronet, boots or shield",
                     attribute);
    if (*attribute && !campaign_same(kind, "bed"))
        host->refuse(call, "only a bed rest mends an attribute; leave out --attribute");
    if (host->arg(call, "dangerous") && !host->arg(call, "sheltered"))
        host->limit(call, "nobody can rest in a dangerous place without shelter; add --sheltered "
                          "once they have it");
}

static void begin_long_rest(CampaignCall *call, CampaignId who)
{
    const char *interval = host->rule_text(call, "rest.long.interval");

    if (host->has(call, who, "last_long_rest")) {
        CampaignTime next = host->after(call, host->get(call, who, "last_long_rest"), interval, 1);

        if (host->now(call) < next)
            host->limit(call, "%s began a long rest less than %s ago; the next may begin on %s",
                        host->name(call, who), interval, host->date_text(call, next));
    }
    host->set(call, who, "last_long_rest", host->now(call));
}

void begin_rest(CampaignCall *call, CampaignId who, const char *rest)
{
    check_conditions(call, rest);
    if (campaign_same(rest, "long"))
        begin_long_rest(call, who);
    if (host->get(call, who, "bloodied"))
        host->set(call, who, "began_bloodied", true);
}

void end_rest(CampaignCall *call, CampaignId who, const char *rest)
{
    Rest taken = {who, rest, rests_bloodied(call, who, who), host->arg(call, "comfort"),
                  host->arg_text(call, "attribute")};

    host->unset(call, who, "began_bloodied");
    take_rest(call, &taken);
}

static bool is_whole(CampaignCall *call, CampaignId who)
{
    return missing_star(call, who) <= 0 && !next_to_mend(call, who);
}

const char *resting_period_rule(CampaignCall *call, CampaignId activity)
{
    return host->get(call, activity, "in_bed") ? "rest.bed.duration" : "rests.downtime_day";
}

void rest_on(CampaignCall *call, CampaignId activity)
{
    CampaignId who = host->get(call, activity, "owner");
    bool bloodied = host->get(call, who, "bloodied");

    host->set(call, activity, "in_bed", bloodied || next_to_mend(call, who));
    host->set(call, activity, "began_bloodied", bloodied);
    begin_period(call, activity, host->rule_text(call, resting_period_rule(call, activity)));
}

void resting_due(CampaignCall *call, CampaignId activity)
{
    CampaignId who = host->get(call, activity, "owner");
    Rest rest = {who, host->get(call, activity, "in_bed") ? "bed" : "long",
                 rests_bloodied(call, who, activity), host->get(call, activity, "comfort"), ""};

    host->refill(call, who, rest.kind);
    take_rest(call, &rest);
    if (is_whole(call, who))
        settle_recovery(call, who);
    else
        rest_on(call, activity);
}

void settle_recovery(CampaignCall *call, CampaignId who)
{
    CampaignId activity = host->find(call, "activity", who, "rest");

    if (activity && is_whole(call, who))
        host->halt(call, activity, "%s is whole again and stops resting", host->name(call, who));
}
