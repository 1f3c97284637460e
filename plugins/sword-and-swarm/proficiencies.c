/* Proficiencies, and the traits that open more of them. */
#include "swarm.h"

const char *proficiency_rule(CampaignCall *call, const char *proficiency, const char *column)
{
    return host->key(call, "proficiency.%s.%s", proficiency, column);
}

const char *proficiency_label(CampaignCall *call, const char *proficiency)
{
    return host->label(call, host->key(call, "proficiency.%s", proficiency));
}

/* "" where the character has no such Proficiency. */
static const char *attribute_for(CampaignCall *call, CampaignId who, const char *proficiency)
{
    const char *by_trait =
        host->get_text(call, who, host->key(call, "attribute_for.%s", proficiency));

    return *by_trait ? by_trait
                     : host->rule_text(call, proficiency_rule(call, proficiency, "attribute"));
}

const char *need_proficiency(CampaignCall *call, CampaignId who, const char *proficiency)
{
    const char *attribute = attribute_for(call, who, proficiency);

    if (*attribute)
        return attribute;
    if (host->need_row(call, "proficiency", proficiency))
        host->refuse(call, "the Proficiency %s has no attribute; the house rule %s gives it one",
                     proficiency, proficiency_rule(call, proficiency, "attribute"));
    return NULL;
}

static void keep_to_most_ranks(CampaignCall *call, CampaignId who, const char *proficiency,
                               int64_t ranks)
{
    int64_t most = host->rule(call, "ranks.max");

    if (ranks > most)
        host->refuse(call, "%s would have %s in %s; a Proficiency stops at %" PRId64,
                     host->name(call, who), host->counted(call, ranks, "rank", "ranks"),
                     proficiency_label(call, proficiency), most);
}

void validate_ranks(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (name, host->family(call, who, "proficiency"))
        keep_to_most_ranks(call, who, *name,
                           host->get(call, who, host->key(call, "proficiency.%s", *name)));
}

void run_train(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *proficiency = host->arg_text(call, "proficiency");
    const char *key = host->key(call, "proficiency.%s", proficiency);
    int64_t ranks = host->arg_within(call, "ranks", 1, INT64_MAX, 1);
    int64_t price = ranks * host->rule(call, "ranks.cost");
    int64_t points = host->get(call, who, "advancement_points");

    if (!need_proficiency(call, who, proficiency))
        return;
    keep_to_most_ranks(call, who, proficiency, host->get(call, who, key) + ranks);
    if (price > points)
        host->refuse(call, "that takes %s, and %s has %" PRId64 "; %s",
                     host->counted(call, price, "Advancement Point", "Advancement Points"),
                     host->name(call, who), points,
                     how_to_gain(call, who, "more come with each level"));
    host->add(call, who, "advancement_points", -price);
    host->add(call, who, key, ranks);
    host->tell(call, "train", "%s trains %s to rank %" PRId64 " (%s left)", host->name(call, who),
               proficiency_label(call, proficiency), host->get(call, who, key),
               host->counted(call, points - price, "Advancement Point", "Advancement Points"));
    host->put(call, "ranks", host->get(call, who, key));
    host->put(call, "advancement_points", points - price);
}

/* These return their part of the sentence that tells the trait. */

static const char *raise_by_trait(CampaignCall *call, CampaignId who, const char *row)
{
    const char *key = host->rule_text(call, host->key(call, "trait.%s.raises", row));
    int64_t amount = host->rule(call, host->key(call, "trait.%s.by", row));
    bool star = campaign_same(key, "star");

    if (!*key)
        return "";
    if (star)
        raise_full_star(call, who, amount);
    else
        host->add(call, who, key, amount);
    return host->format(call, ", with %+" PRId64 " %s (now %s)", amount, host->label(call, key),
                        star ? star_text(call, who)
                             : host->number_text(call, host->get(call, who, key)));
}

static const char *open_proficiency(CampaignCall *call, CampaignId who, const char *proficiency,
                                    const char *attribute)
{
    const char *key = host->key(call, "proficiency.%s", proficiency);
    int64_t lacking = host->rule(call, "ranks.from_trait") - host->get(call, who, key);

    if (names_attribute(proficiency))
        host->refuse(call, "%s is an attribute; give the Proficiency another name", proficiency);
    if (*attribute && need_primary(call, attribute))
        host->set_text(call, who, host->key(call, "attribute_for.%s", proficiency), attribute);
    if (!*attribute_for(call, who, proficiency))
        host->refuse(call, "the new Proficiency %s needs an attribute; give --attribute",
                     proficiency);
    if (lacking > 0)
        host->add(call, who, key, lacking);
    return host->format(call, ", with %s at rank %" PRId64, proficiency_label(call, proficiency),
                        host->get(call, who, key));
}

void run_trait_add(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *trait = host->arg_text(call, "trait");
    const char *proficiency = host->arg_text(call, "proficiency");
    const char *attribute = host->arg_text(call, "attribute");
    const char *raised;
    const char *opened;

    if (*attribute && !*proficiency)
        host->refuse(call, "--attribute belongs to a Proficiency; give --proficiency too");
    if (host->find(call, "trait", who, trait))
        host->limit(call, "%s has the trait %s already", host->name(call, who), trait);
    host->create(call, "trait", who, trait);
    raised = raise_by_trait(call, who, host->key(call, "%s", trait));
    opened = *proficiency ? open_proficiency(call, who, proficiency, attribute) : "";
    host->tell(call, "trait", "%s gains the trait %s%s%s", host->name(call, who), trait, raised,
               opened);
}
