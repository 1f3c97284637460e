/* Arc points, and what they buy: schools, levels with their picks, attributes and skills. */
#include "plugins/song-of-swords/sheet/character.h"

#include <inttypes.h>

/* What a level lets a character choose. */
typedef struct {
    const char *kind;    /* of the record that names it */
    const char *pending; /* the value that counts those not yet named */
    const char *word;    /* after "pick" */
    const char *one;
    const char *many;
} Pick;

static const Pick talent = {"talent", "talents_pending", "talent", "Talent", "Talents"};
static const Pick maneuver = {"superior_maneuver", "superior_maneuvers_pending", "maneuver",
                              "Superior Maneuver", "Superior Maneuvers"};

void school_award(CampaignCall *call, CampaignId who, int64_t amount)
{
    host->add(call, who, "arc_points", amount);
    host->add(call, who, "arc_earned", amount);
}

/* Returns the words that end the event's sentence. */
static const char *spend_arc(CampaignCall *call, CampaignId who, int64_t cost, const char *what)
{
    int64_t held = host->get(call, who, "arc_points");

    if (cost > held)
        host->refuse(call, "%s costs %s Arc and %s has %s; award more with `campaign xp award`",
                     what, host->number_text(call, cost), host->name(call, who),
                     host->number_text(call, held));
    host->add(call, who, "arc_points", -cost);
    return host->format(call, "for %s Arc (%s left)", host->number_text(call, cost),
                        host->number_text(call, held - cost));
}

void school_check_proficiencies(CampaignCall *call, CampaignId who)
{
    const char *school = host->get_text(call, who, "school");
    int64_t taught = cell(call, "school", school, "proficiencies");
    int64_t held = 0;

    CAMPAIGN_EACH_TEXT (type, host->family(call, who, "proficiency"))
        held += is_proficient(call, who, *type);
    if (has_cell(call, "school", school, "proficiencies") && held > taught)
        host->limit(call, "the %s school teaches %s and %s would have %" PRId64 "; drop one",
                    host->words(call, school),
                    host->counted(call, taught, "proficiency", "proficiencies"),
                    host->name(call, who), held);
}

/* Takes a school's fee, where the house rule asks for one. Returns the words that end the event's
 * sentence. */
static const char *pay_fee(CampaignCall *call, CampaignId who, const char *school)
{
    int64_t gold = cell(call, "school", school, "gold");

    if (gold == 0 || !host->rule(call, "school_join.costs_gold"))
        return "";
    if (host->pay(call, who, gold, "gp"))
        return host->format(call, " and %s gp", host->number_text(call, gold));
    host->limit(call,
                "the %s school also costs %s gp, which %s lacks; add it with `campaign coins add`",
                host->words(call, school), host->number_text(call, gold), host->name(call, who));
    return ", and its fee is waived";
}

void run_school_join(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *school = key_arg(call, "school");
    const char *title = host->format(call, "the %s school", host->words(call, school));

    if (!host->need_row(call, "school", school))
        return;
    if (campaign_same(host->get_text(call, who, "school"), school))
        host->refuse(call, "%s is already of %s; `campaign level up` buys its levels",
                     host->name(call, who), title);

    const char *price = spend_arc(call, who, cell(call, "school", school, "cost"), title);
    const char *fee = pay_fee(call, who, school);

    host->set_text(call, who, "school", school);
    host->tell(call, "school.join", "%s joins %s %s%s", host->name(call, who), title, price, fee);
}

static int64_t earned(CampaignCall *call, const Pick *pick, int64_t level)
{
    int64_t every = host->rule(call, host->format(call, "%s.every", pick->kind));

    /* Talents begin with the first level; a Superior Maneuver ends its run of levels. */
    return pick == &talent ? (level + every - 1) / every : level / every;
}

static void derive_pending(CampaignCall *call, CampaignId who, const Pick *pick, int64_t level)
{
    int64_t named = count_ids(host->records(call, pick->kind, who));

    host->set(call, who, pick->pending, campaign_max(0, earned(call, pick, level) - named));
}

void school_derive(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "school_level");

    derive_pending(call, who, &talent, level);
    derive_pending(call, who, &maneuver, level);
    host->set(call, who, "mastery", level >= host->rule(call, "mastery.level"));
}

static int64_t cost_of_levels(CampaignCall *call, int64_t from, int64_t to)
{
    int64_t cost = 0;

    for (int64_t level = from + 1; level <= to && !host->failed(call); level++) {
        const char *row = host->format(call, "%" PRId64, level);

        if (!has_cell(call, "level", row, "cost"))
            host->refuse(call,
                         "the schools end at level %" PRId64
                         "; the house rule level.%s.cost would add another",
                         level - 1, row);
        cost += cell(call, "level", row, "cost");
    }
    return cost;
}

static const char *add_gain(CampaignCall *call, const char *gains, const Pick *pick, int64_t from,
                            int64_t to)
{
    int64_t count = earned(call, pick, to) - earned(call, pick, from);

    return count == 0
               ? gains
               : host->joined(call, gains, ", ", host->counted(call, count, pick->one, pick->many));
}

void school_level_up(CampaignCall *call, CampaignId who)
{
    int64_t from = host->get(call, who, "school_level");
    int64_t to = host->given(call, "to") ? host->arg(call, "to") : from + 1;
    int64_t mastery = host->rule(call, "mastery.level");
    const char *level = host->format(call, "school level %" PRId64, to);

    if (to <= from) {
        host->refuse(call, "%s is already at school level %" PRId64 "; name a higher one",
                     host->name(call, who), from);
        return;
    }

    const char *bought =
        to == from + 1
            ? level
            : host->format(call, "going from school level %" PRId64 " to %" PRId64, from, to);
    const char *price = spend_arc(call, who, cost_of_levels(call, from, to), bought);
    const char *gains = add_gain(call, add_gain(call, "", &talent, from, to), &maneuver, from, to);

    if (from < mastery && to >= mastery)
        gains = host->joined(call, gains, ", ", "Mastery");
    host->add(call, who, "school_level", to - from);
    host->tell(call, "level.up", "%s reaches %s %s%s%s", host->name(call, who), level, price,
               *gains != '\0' ? " and gains " : "", gains);
    host->put(call, "level", to);
}

void run_improve(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *key = key_arg(call, "key");
    int64_t cost = host->arg_within(call, "cost", 0, 1000000, 0);

    if (!is_attribute(key) &&
        (!campaign_starts_with(key, "skill.") || campaign_same(key, "skill."))) {
        host->refuse(call,
                     "'%s' cannot be improved; name str, agi, end, hlt, wil, wit, int, per or "
                     "skill.NAME",
                     key);
        return;
    }

    const char *price = spend_arc(call, who, cost, host->label(call, key));

    host->add(call, who, key, 1);
    host->tell(call, "improve", "%s improves %s to %" PRId64 " %s", host->name(call, who),
               host->label(call, key), host->get(call, who, key), price);
}

static void name_pick(CampaignCall *call, const Pick *pick)
{
    CampaignId who = host->arg(call, "character");
    const char *name = host->arg_text(call, "name");

    if (host->find(call, pick->kind, who, name) != 0)
        host->limit(call, "%s already has %s; pick another", host->name(call, who), name);
    if (host->get(call, who, pick->pending) == 0)
        host->limit(call, "%s has no %s to pick; `campaign level up` earns them",
                    host->name(call, who), pick->one);
    host->create(call, pick->kind, who, name);
    host->tell(call, "pick", "%s takes the %s %s", host->name(call, who), pick->one, name);
}

void run_pick_talent(CampaignCall *call)
{
    name_pick(call, &talent);
}

void run_pick_maneuver(CampaignCall *call)
{
    name_pick(call, &maneuver);
}

void run_pick_remove(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *name = host->arg_text(call, "name");
    const Pick *pick = host->find(call, talent.kind, who, name) != 0 ? &talent : &maneuver;
    CampaignId record = host->find(call, pick->kind, who, name);

    if (record == 0) {
        host->refuse(call, "%s has no Talent or Superior Maneuver '%s'; `campaign show` lists them",
                     host->name(call, who), name);
        return;
    }
    name = host->name(call, record);
    host->remove(call, record);
    host->tell(call, "pick.remove", "%s gives up the %s %s", host->name(call, who), pick->one,
               name);
}

static void report_pick(CampaignCall *call, CampaignId who, const Pick *pick)
{
    int64_t pending = host->get(call, who, pick->pending);

    if (pending > 0)
        host->todo(call, who,
                   host->format(call, "pick %s %s NAME", pick->word, host->name_word(call, who)),
                   "%s has %s to pick", host->name(call, who),
                   host->counted(call, pending, pick->one, pick->many));
}

void school_todo(CampaignCall *call, CampaignId who)
{
    /* An NPC may be made at a high level for one fight, and nobody wants to name all their picks.
     */
    if (host->get(call, who, "npc"))
        return;
    report_pick(call, who, &talent);
    report_pick(call, who, &maneuver);
}
