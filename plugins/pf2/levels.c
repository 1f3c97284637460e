/*
 * Levelling up, and what a level grants. Each feat, skill increase and set of boosts is a `choice`
 * record, named for what it is, which waits in `todo` until `choose` settles it.
 */
#include "pf2.h"

int64_t levels_earned(CampaignCall *call, CampaignId who)
{
    if (!by_xp(call))
        return 0;
    return campaign_min(host->get(call, who, "xp") / host->rule(call, "xp.per_level"),
                        MAX_LEVEL - host->get(call, who, "level"));
}

/* Whether a level is in the class's own list for a grant, or else in the common one. */
static bool is_granted(CampaignCall *call, CampaignId who, const char *grant, int64_t level)
{
    const char *own = host->format(call, "class.%s.%s", host->get_text(call, who, "class"), grant);
    const char *list = host->rule_text(
        call, host->has_rule(call, own) ? own : host->format(call, "grant.%s", grant));
    const char *wanted = host->format(call, "%" PRId64, level);

    for (size_t length; *list; list += length + (list[length] != '\0')) {
        length = strspn(list, "0123456789");
        if (length == strlen(wanted) && campaign_starts_with(list, wanted))
            return true;
    }
    return false;
}

/* Hit points follow from the `changed` hook. */
void level_up(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level") + 1;
    int64_t xp = host->get(call, who, "xp");
    int64_t price = by_xp(call) ? host->rule(call, "xp.per_level") : 0;

    if (level > MAX_LEVEL)
        host->refuse(call, "%s cannot rise past level %d", host->name(call, who), MAX_LEVEL);
    else if (xp < price)
        host->limit(call, "%s has %s XP, and a level takes %s; award more first",
                    host->name(call, who), host->number_text(call, xp),
                    host->number_text(call, price));
    if (xp >= price)
        host->add(call, who, "xp", -price);
    /* With set(), unlike add(), undo refuses to take this level back while a later one stands. */
    host->set(call, who, "level", level);
    CAMPAIGN_EACH_TEXT (grant, host->rule_rows(call, "grant"))
        if (host->has(call, who, "class") && is_granted(call, who, *grant, level))
            host->set(call, host->create(call, "choice", who, host->words(call, *grant)), "level",
                      level);
    host->tell(call, "level.up", "%s reaches level %" PRId64 " (maximum HP %s, XP %s)",
               host->name(call, who), level,
               host->number_text(call, host->get(call, who, "hp_max")),
               host->number_text(call, host->get(call, who, "xp")));
    host->put(call, "level", level);
}

/* Takes the oldest waiting choice of a name off the sheet, and gives the level that granted it. */
static int64_t take_choice(CampaignCall *call, CampaignId who, const char *name)
{
    CampaignId choice = host->find(call, "choice", who, name);

    if (!choice) {
        host->limit(call, "%s has no %s to choose; `campaign todo` lists what waits",
                    host->name(call, who), name);
        return host->get(call, who, "level");
    }

    int64_t level = host->get(call, choice, "level");
    host->remove(call, choice);
    return level;
}

void choose_feat(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *choice =
        host->format(call, "%s feat", host->words(call, host->arg_text(call, "kind")));
    const char *name = host->arg_text(call, "feat");
    const char *key = host->format(call, "feat.%s", slug(call, name));

    if (!*slug(call, name))
        host->refuse(call, "'%s' is no feat's name; give one with letters in it", name);
    else if (host->get(call, who, key))
        host->refuse(call, "%s has %s already; to take it again, add to its name, as in '%s 2'",
                     host->name(call, who), name, name);

    int64_t level = take_choice(call, who, choice);
    host->set(call, who, key, true);
    host->tell(call, "choose.feat", "%s takes %s as level %" PRId64 "'s %s", host->name(call, who),
               name, level, choice);
}

static void need_level(CampaignCall *call, CampaignId who, Rank rank, int64_t level)
{
    int64_t least = host->rule(call, host->format(call, "rank.%s.from_level", rank_name(rank)));

    if (level < least)
        host->limit(call,
                    "%s needs level %" PRId64 ", and %s's increase is of level %" PRId64
                    "; choose another skill",
                    rank_name(rank), least, host->name(call, who), level);
}

void choose_skill(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    Skill skill = find_skill(call, who, host->arg_text(call, "skill"));
    int64_t level = take_choice(call, who, "skill increase");

    if (skill.is_defence)
        host->refuse(call, "%s rises with the class, not by a skill increase; use `campaign set`",
                     skill_label(call, skill));
    else if (skill.rank == LEGENDARY)
        host->refuse(call, "%s is legendary in %s already; choose another skill",
                     host->name(call, who), skill_label(call, skill));
    need_level(call, who, skill.rank + 1, level);
    host->add(call, who, skill.key, 1);
    host->tell(call, "choose.skill", "%s becomes %s in %s", host->name(call, who),
               rank_name(skill.rank + 1), skill_label(call, skill));
}

/* Takes "str" or "strength". It refuses anything else. */
static const char *find_attribute(CampaignCall *call, const char *typed)
{
    CAMPAIGN_EACH_TEXT (attribute, attributes)
        if (campaign_same(typed, *attribute) ||
            campaign_same(typed, host->key(call, "%s", host->label(call, *attribute))))
            return *attribute;
    host->refuse(call, "there is no attribute '%s'; they are str, dex, con, int, wis and cha",
                 typed);
    return attributes[0];
}

/* Boosts an attribute, and gives "Strength +4" or "Strength +4 (partial)". */
static const char *boost(CampaignCall *call, CampaignId who, const char *attribute)
{
    const char *partial = host->format(call, "partial.%s", attribute);
    bool halfway = host->get(call, who, attribute) >= host->rule(call, "boosts.partial_from") &&
                   !host->get(call, who, partial);

    if (halfway) {
        host->set(call, who, partial, true);
    } else {
        host->unset(call, who, partial);
        host->add(call, who, attribute, 1);
    }
    return host->format(call, "%s %+" PRId64 "%s", host->label(call, attribute),
                        host->get(call, who, attribute), halfway ? " (partial)" : "");
}

void choose_boosts(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *chosen[ATTRIBUTE_COUNT + 1] = {NULL};
    const char *text = "";
    int count = 0;

    take_choice(call, who, "attribute boosts");
    CAMPAIGN_EACH_TEXT (typed, host->arg_texts(call, "attributes")) {
        const char *attribute = find_attribute(call, *typed);

        if (campaign_among(attribute, chosen)) {
            host->refuse(call, "%s is named twice; each boost goes to a different attribute",
                         attribute);
            return;
        }
        chosen[count++] = attribute;
        text = host->joined(call, text, ", ", boost(call, who, attribute));
    }
    if (count != host->rule(call, "boosts.count"))
        host->limit(call, "the boosts go to %" PRId64 " attributes, not %d; name that many",
                    host->rule(call, "boosts.count"), count);
    host->tell(call, "choose.boosts", "%s's boosts give %s", host->name(call, who), text);
}

void choose_skip(CampaignCall *call)
{
    bool skipped = false;

    CAMPAIGN_EACH_ID (who, host->arg_ids(call, "characters")) {
        const CampaignId *choices = host->records(call, "choice", *who);

        CAMPAIGN_EACH_ID (choice, choices)
            host->remove(call, *choice);
        if (*choices)
            host->tell(call, "choose.skip", "%s's %s left to the player's own sheet",
                       host->name(call, *who),
                       host->counted(call, count_of(choices), "choice is", "choices are"));
        skipped = skipped || *choices;
    }
    if (!skipped)
        host->refuse(call, "no choices wait; `campaign todo` lists what does");
}

/* The command that settles a choice. One that a house rule invented can only be skipped. */
static const char *choice_command(CampaignCall *call, CampaignId who, const char *name)
{
    const char *word = host->name_word(call, who);
    const char *last = strrchr(name, ' ');

    if (campaign_same(name, "skill increase"))
        return host->format(call, "choose skill %s SKILL", word);
    if (campaign_same(name, "attribute boosts"))
        return host->format(call, "choose boosts %s ATTRIBUTE...", word);
    if (last && campaign_same(last, " feat"))
        return host->format(call, "choose feat %s %s NAME", word,
                            host->key(call, "%.*s", (int)(last - name), name));
    return host->format(call, "choose skip %s", word);
}

void levels_todo(CampaignCall *call, CampaignId who)
{
    int64_t level = host->get(call, who, "level");

    if (levels_earned(call, who) > 0)
        host->todo(call, who, host->format(call, "level up %s", host->name_word(call, who)),
                   "%s is level %" PRId64 " and has the XP for level %" PRId64,
                   host->name(call, who), level, level + levels_earned(call, who));
    CAMPAIGN_EACH_ID (choice, host->records(call, "choice", who)) {
        const char *name = host->get_text(call, *choice, "name");

        host->todo(call, who, choice_command(call, who, name),
                   "%s has level %" PRId64 "'s %s to choose", host->name(call, who),
                   host->get(call, *choice, "level"), name);
    }
}
